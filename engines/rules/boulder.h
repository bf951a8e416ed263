/* Tiles with TRAIT_FALLS drop, and roll off what is round.
 *
 * The rule is a scan from the bottom right, leftwards along each row and then up a row. A tile
 * drops one cell if that is vacant. Otherwise it rolls diagonally down to the left, or else to the
 * right, if what it rests on is round that way and both cells on that side are vacant. */
#pragma once

#include "rules/cave.h"

/* The tiles that came into a row, by the cells that they are in now. */
typedef struct Arrivals {
    RowBits dropped, rolled_left, rolled_right;
    RowBits airborne; /* those that have further to fall */
} Arrivals;

/* What one scan moved. */
typedef struct Falls {
    uint32_t rows; /* bit y: something came into row y, and `into[y]` says what */
    Arrivals into[CAVE_MAX_HEIGHT + 1];
    bool has_landing;
    Point landing; /* the last tile that came down on something firm */
} Falls;

void boulder_scan(Cave *cave, Falls *falls);

/* The step by which the scan brought a tile into this cell; 0,0 if it brought none. */
Point boulder_step_into(const Falls *falls, Point cell);

/* Whether the tile in this cell can be pushed one cell that way: only sideways, into a vacancy. */
bool boulder_can_push(const Cave *cave, Point cell, Direction way);
void boulder_push(Cave *cave, Point cell, Direction way);
