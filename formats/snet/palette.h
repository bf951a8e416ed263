/* What S-NET's worlds are made of: the schema, and a palette whose index is the file's tile id.
 * The game's document lists the tiles without numbering them, so the numbering is ours. */
#pragma once

#include "snet/kinds.h"
#include "wuplay/world.h"

/* The first id of each family. */
enum {
    SNET_EMPTY = 0,
    SNET_BLOCK = 1,
    SNET_SLOPES = 2,
    SNET_HALVES = 22,
    SNET_SPIKES = 26,
    SNET_BOUNCY = 27,
    SNET_DESTROYABLE = 28,
    SNET_ONE_WAY = 29,
    SNET_MOVERS = 30,
    SNET_WIRES = 166,
    SNET_AIR_WIRES = 176,
    SNET_DESTROYABLE_WIRES = 186,
    SNET_GATES = 196,
    SNET_NOT = 208,
    SNET_BUFFER = 209,
    SNET_INPUTS = 210,
    SNET_OUTPUTS = 215,
    SNET_POWER_UPS = 219,
    SNET_PICKUPS = 225,
    SNET_SAVEPOINT = 228,
    SNET_BOSSES = 229,
    SNET_ENEMIES = 234,
    SNET_TILE_COUNT = 256,
};

enum {
    SNET_TILE_SIZE = 40,   /* pixels */
    SNET_SCREEN = 16,      /* tiles a side */
    SNET_MAP_SCREENS = 64, /* a side */
    SNET_ROOM_SCREENS = 4, /* a side, at most */
    SNET_MAX_ROOMS = 255,
    SNET_MAX_MUSIC = 31,
};

/* Only a mover has a byte of `param`. */
static inline bool snet_is_mover(int id)
{
    return id >= SNET_MOVERS && id < SNET_WIRES;
}

/* A world without rooms. Room.colour is red, green and blue of two bits each, from the top. */
World *snet_world_new(Arena *arena);

extern const GuideText snet_guide;
