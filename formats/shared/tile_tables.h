/* Builds a palette from short tables. */
#pragma once

#include "wuplay/tile.h"

/* The members of a TileKind that do not follow from its place in a family. */
typedef struct TileSketch {
    const char *name, *label, *art;
    unsigned traits, style;
    int pace;
} TileSketch;

/* A family of tiles in one role. Their variants count from 0, and their ids from `first`. */
typedef struct Family {
    int first;
    Role role;
    const TileSketch *sketches;
    int count;
} Family;

/* The styles that turn a picture that points up. */
extern const unsigned turned_to[DIRECTION_COUNT];

TileKind kind_of_sketch(TileSketch sketch, Role role, int variant);
void add_families(TileKind *palette, const Family *families, int count);
/* In a family of four that starts facing up or down, the other two mirror each other. */
int mirror_of_turn(int first_id, int turn);
/* Makes each entry's code its id. */
void number_tiles(TileKind *palette, int count);

/* The tiles from a code on, which the editor shows under one heading. */
typedef struct TileGroup {
    int first;
    const char *heading;
} TileGroup;

/* The groups come with the highest code first, and end with the one for 0. */
const char *heading_in(const TileGroup *groups, const TileKind *kind);
