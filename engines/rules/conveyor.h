/* A conveyor takes along what stands on it, until that is blocked. A live signal reverses it. */
#pragma once

#include "rules/signal.h"
#include "wuplay/tile.h"

typedef struct Grid Grid;

/* What is in cells goes one of them in this time. */
enum { CONVEYOR_TICKS = 8 };

/* The ways in which something is pulled; it may be both. */
typedef enum Pull { PULL_NONE = 0, PULL_LEFT = 1 << LEFT, PULL_RIGHT = 1 << RIGHT } Pull;

/* Without a signal. An engine may treat it as a held key. */
static inline unsigned conveyor_pull(const TileKind *underfoot)
{
    return underfoot->traits & TRAIT_CONVEYS ? 1U << underfoot->direction : PULL_NONE;
}

/* -1 or 1 for the way in which the conveyor in a cell runs now, and 0 if there is none. */
int conveyor_way(const Grid *grid, const Circuit *circuit, Point cell);
/* Moves all that stands on a conveyor by one cell, but for bodies. */
void conveyor_carry(Grid *grid, const Circuit *circuit);
/* The way in which a body that stands with this box is taken. Its middle decides, or else a foot.
 */
int conveyor_way_under(const Grid *grid, const Circuit *circuit, Box box);
