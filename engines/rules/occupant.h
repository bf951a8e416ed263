/* All that the rules know of heroes, creatures and platforms: where each is, and a table through
 * which to ask its engine to move or kill it. `who` is its place in the grid's list. */
#pragma once

#include "wuplay/geometry.h"

#include <stdint.h>

enum { NOBODY = -1 };

typedef enum OccupantKind {
    OCCUPANT_NONE,
    OCCUPANT_HERO,
    OCCUPANT_CREATURE,
    OCCUPANT_PLATFORM
} OccupantKind;

/* How something comes into a cell. */
typedef enum Manner {
    MANNER_CARRIED,
    MANNER_WALK,
    MANNER_PUSH,
    MANNER_JUMP,
    MANNER_FALL,
    MANNER_SLIDE,
    MANNER_DIG,
    MANNER_TELEPORT,
} Manner;

/* Everything takes its new cell at once. This is its last step, for drawing it on its way. */
typedef struct Glide {
    uint64_t started; /* by the grid's clock */
    int8_t dx, dy;
    uint8_t ticks;
    uint8_t manner;
    int16_t lag_x, lag_y; /* the pixels that were left of the step before */
} Glide;

typedef struct Occupant {
    OccupantKind kind;
    Box box;      /* in pixels */
    Point cell;   /* the one that it counts as being in */
    Box cells;    /* all that it takes */
    bool is_body; /* it moves by pixels, so belts and platforms carry it by pixels too */
    Glide glide;
} Occupant;

/* An engine fills in the functions that its rules need. `game` is whatever it gave the grid. */
typedef struct OccupantTable {
    bool (*can_enter)(void *game, int who, Point cell);
    /* Moves it in the state and on the grid, and triggers whatever is in the cell. */
    void (*move)(void *game, int who, Point cell, Manner manner);
    void (*kill)(void *game, int who);
    /* Whether it goes along with what it stands on. */
    bool (*rides)(void *game, int who);
    /* A loose thing has come in front of a fixed tile. May be NULL. */
    void (*meet)(void *game, Point cell);
} OccupantTable;
