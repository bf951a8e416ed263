/* What a screen is made of: its tiles, its colours, and the things that `%!` lines place. */
#pragma once

#include "wuplay/world.h"

enum {
    SCREEN_WIDTH = 32,
    SCREEN_HEIGHT = 16,
    SCREEN_GRAPHICS = 9,
    SCREEN_COLOURS = 16,
    SONGS = 12,
    CODE_LENGTH = 4,
    TITLE_LENGTH = 32,
};

typedef enum ScreenThing {
    THING_START,
    THING_HORIZONTAL,
    THING_VERTICAL,
    THING_ARROW,
    THING_ROPE,
    THING_KINDS,
} ScreenThing;

extern const ThingKind jsw_thing_kinds[THING_KINDS];

/* A world without screens. A tile's id in its palette is the digit that the file writes. */
World *jsw_world_new(Arena *arena);
/* A screen with empty graphics, whose first thing is its start. */
Room *jsw_add_screen(World *world, const char *code);
