/* What a screen is made of: its tiles, its colours, and the things that `%!` lines place. */
#pragma once

#include "jsw/kinds.h"
#include "wuplay/world.h"

enum {
    SCREEN_GRAPHICS = 9,
    SCREEN_COLOURS = 16,
    SONGS = 12,
    CODE_LENGTH = 4,
    TITLE_LENGTH = 32,
    NEVER_TURNS = SCREEN_WIDTH + 1, /* an end of a patrol that no column reaches */
};

/* The digits of the grid. */
typedef enum ScreenTile {
    TILE_AIR,
    TILE_WALL,
    TILE_FLOOR,
    TILE_STAIRS_RIGHT,
    TILE_STAIRS_LEFT,
    TILE_BELT_RIGHT,
    TILE_BELT_LEFT,
    TILE_ITEM,
    TILE_SCENERY,
    TILE_KILLER,
} ScreenTile;

typedef enum ScreenThing {
    THING_START,
    THING_HORIZONTAL,
    THING_VERTICAL,
    THING_ARROW,
    THING_ROPE,
    THING_1984_HORIZONTAL,
    THING_1984_VERTICAL,
    THING_1984_ARROW,
    THING_1984_ROPE,
    THING_ITEM,
    THING_MARIA,
    THING_TOILET,
    THING_KINDS,
} ScreenThing;

extern const ThingKind jsw_thing_kinds[THING_KINDS];

/* A world without screens. A tile's id in its palette is the digit that the file writes. */
World *jsw_world_new(Arena *arena);
/* A screen with empty graphics, whose first thing is its start. */
Room *jsw_add_screen(World *world, const char *code);
/* Puts a screen under the rules of 1984, and gives them to be changed from the usual ones. */
SpectrumRules *jsw_make_spectrum(Arena *arena, Room *room);
SpectrumRules jsw_usual_rules(void);

extern const GuideText jsw_guide;
