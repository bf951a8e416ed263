/* A conveyor takes along what stands on it, until that is blocked. A live signal reverses it. */
#pragma once

#include "rules/signal.h"
#include "wuplay/tile.h"

typedef struct Grid Grid;

/* In this time it takes a rider one cell along. */
enum { CONVEYOR_TICKS = 8 };

/* -1 or 1 for the way in which a tile pulls when it has no signal, and 0 if it is no conveyor. */
static inline int conveyor_pull(const TileKind *kind)
{
    return kind->traits & TRAIT_CONVEYS ? step_of(kind->direction).x : 0;
}

/* The same for the tile in a cell, as its signal now has it. */
int conveyor_way(const Grid *grid, const Circuit *circuit, Point cell);
/* Moves all that stands on a conveyor by one cell, but for bodies. */
void conveyor_carry(Grid *grid, const Circuit *circuit);
/* The same for what a body stands on. The middle of its box decides, or else a foot. */
int conveyor_way_under(const Grid *grid, const Circuit *circuit, Box box);
