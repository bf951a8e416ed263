/* The tiles and things of a level that findings are about, and whether a tick makes use of one. */
#pragma once

#include "solver/solver.h"

typedef struct Landmark {
    Place place;
    const char *name; /* "blue key" */
    Role role;
    unsigned traits; /* of a tile */
    bool is_prize;   /* the hero is meant to get to it */
    bool is_lock;    /* a win is meant to need it */
    Box cells;       /* round all of a door that has several; otherwise its one */
} Landmark;

typedef struct Landmarks {
    Landmark *items; /* by room */
    int count;
} Landmarks;

Landmarks landmarks_of(Arena *arena, const World *world);
/* Whether the hero takes it, works it or goes through it on that tick, or it opens. */
bool moment_uses(const Moment *moment, const Landmark *lock);
/* "blue key", or NULL for a tile without a name. */
const char *tile_name(const TileKind *kind);
