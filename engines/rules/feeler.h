/* A blind creature that keeps a wall on its left. Empty cells, tiles with TRAIT_DIGGABLE and cages
 * are open to it, whoever is in them. It blocks nothing, so it is no part of the Cave. */
#pragma once

#include "rules/cave.h"

/* The one property of a thing in ROLE_FEELER: a Direction, or boxed in. */
enum { FEELER_HEADING };
enum { FEELER_BOXED_IN = DIRECTION_COUNT };

typedef struct Feeler {
    uint8_t x, y;
    uint8_t heading; /* a Direction, or FEELER_BOXED_IN */
} Feeler;

/* Moves it one cell, unless it is boxed in. Returns whether that took it into a cage. */
bool feeler_move(Feeler *feeler, const Cave *cave);

static inline Point feeler_cell(const Feeler *feeler)
{
    return (Point){feeler->x, feeler->y};
}
