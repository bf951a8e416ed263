/* Sets of a map's cells, and how far George gets through them. They hold a row in a word, so that
 * the solver can ask this of every state. */
#pragma once

#include "rules/grid.h"

enum { MOST_ROWS = 24 };

/* Row y of the map is rows[y + 1], between a blank row above and one below. */
typedef struct Region {
    RowBits rows[MOST_ROWS + 2];
} Region;

/* Adds the neighbours of those of its cells that are open. Returns whether it grew. */
bool region_spread(Region *region, const Region *open, int height);
/* The same until it grows no more. */
void region_flood(Region *region, const Region *open, int height);
bool regions_meet(const Region *a, const Region *b, int height);

static inline void region_add(Region *region, Point cell)
{
    region->rows[cell.y + 1] |= column_bit(cell.x);
}

static inline bool region_has(const Region *region, Point cell)
{
    return region->rows[cell.y + 1] & column_bit(cell.x);
}
