/* A blind creature that keeps a wall on its left. Cages, what can be dug and whatever is not firm
 * are open to it, also with a hero in them. If its engine places it on the grid as a creature, it
 * holds up loose things and other feelers go round it. */
#pragma once

#include "rules/grid.h"

/* The one property of a thing in ROLE_FEELER: a Direction, or boxed in. */
enum { FEELER_HEADING };
enum { FEELER_BOXED_IN = DIRECTION_COUNT, FEELER_TICKS = 4 };

typedef struct Feeler {
    uint8_t x, y;
    uint8_t heading; /* a Direction, or FEELER_BOXED_IN */
} Feeler;

/* Moves it one cell, unless it is boxed in. Returns whether that took it into a cage. */
bool feeler_move(Feeler *feeler, const Grid *grid);

/* It has reached a cage, which becomes a diamond. */
void feeler_fill_cage(const Feeler *feeler, Grid *grid);

static inline Point feeler_cell(const Feeler *feeler)
{
    return (Point){feeler->x, feeler->y};
}
