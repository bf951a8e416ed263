/* Loose things with TRAIT_FALLS drop, and roll off what is round.
 *
 * The rule is a scan from the bottom right, leftwards along each row and then up a row. A thing
 * drops one cell if that is vacant. Otherwise it rolls diagonally down to the left, or else to the
 * right, if what it rests on is round that way and both cells on that side are vacant. */
#pragma once

#include "rules/grid.h"

/* From one scan to the next. */
enum { BEAT_TICKS = 2 };

/* Returns whether anything moved. */
bool boulder_scan(Grid *grid);
/* The step by which the last scan brought something into this cell; 0,0 if it brought none. */
Point boulder_step_into(const Grid *grid, Point cell);
/* Whether the last scan brought something down on top of an occupant. */
bool boulder_has_struck(const Grid *grid, int who);
