/* Finds where the hero can be stuck alive: he can neither win nor get back to the way that is
 * known, except by losing a life or restarting. */
#pragma once

#include "solver/exploration.h"

typedef struct Trap {
    Place place;   /* where he comes to rest */
    bool is_proof; /* everything that he can do there was tried */
} Trap;

typedef struct Traps {
    Trap *items;
    int count;
} Traps;

/* One for each region. `goes_on` is asked between the places that it tries. */
Traps find_traps(Arena *arena, const Play *from, const Exploration *exploration, const Script *way,
                 bool (*goes_on)(void *context), void *context);
