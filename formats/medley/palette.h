/* What Medley's levels are made of: the schema, and a palette that a level's own tiles extend. */
#pragma once

#include "medley/kinds.h"
#include "shared/circuit_tiles.h"
#include "wuplay/world.h"

/* The id of each tile, or of the first of its family. */
enum {
    MEDLEY_EMPTY,
    MEDLEY_BLOCK,
    MEDLEY_ONE_WAY,
    MEDLEY_SPIKES,
    MEDLEY_ICE,
    MEDLEY_DESTROYABLE,
    MEDLEY_EARTH,
    MEDLEY_BELT_LEFT,
    MEDLEY_BELT_RIGHT,
    MEDLEY_HEROES,
    MEDLEY_EXIT = MEDLEY_HEROES + HERO_KINDS,
    MEDLEY_BOULDER,
    MEDLEY_DIAMOND,
    MEDLEY_CAGE,
    MEDLEY_FEELERS,
    MEDLEY_KEYS = MEDLEY_FEELERS + DIRECTION_COUNT,
    MEDLEY_LOCKS = MEDLEY_KEYS + MEDLEY_KEY_COLOURS,
    MEDLEY_TELEPORT = MEDLEY_LOCKS + MEDLEY_KEY_COLOURS,
    MEDLEY_SWITCH,
    MEDLEY_PIECE,
    MEDLEY_MOVER,
    MEDLEY_CIRCUIT,
    MEDLEY_OWN_TILES = MEDLEY_CIRCUIT + CIRCUIT_TILE_COUNT,
};

enum { MEDLEY_MAX_ROOMS = 999, MEDLEY_MAX_SIDE = 64, MEDLEY_COLOURS = 8 };

/* What Room.colour may be. */
extern const char *const medley_colour_names[MEDLEY_COLOURS];

/* Whether it is the name of one of the game's own tiles, as --dump gives it. */
bool medley_has_tile(Bytes name);

/* A world without rooms. Its palette can grow with ARENA_PUSH. */
World *medley_world_new(Arena *arena);

extern const GuideText medley_guide;
