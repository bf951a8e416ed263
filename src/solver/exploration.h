/* Sends the hero everywhere that he can go, for as long as he keeps getting to new cells. */
#pragma once

#include "solver/findings.h"
#include "solver/landmarks.h"

/* The first state in which he had his middle in a cell. */
typedef struct Visit {
    Place place;
    const void *state;
} Visit;

typedef struct Exploration {
    Reach reach;
    bool *has_met; /* for each landmark: he has touched it, or had what it gives */
    Visit *visits; /* in the order of the search */
    int visit_count;
    bool was_cut_short; /* while it was still getting to new cells */
} Exploration;

/* It begins with a way that is known already, and gives up after `patience` states that get to no
 * new cell, or at the search's limits. All lives in `arena`. */
Exploration explore(Arena *arena, const Play *from, const Search *search, Landmarks landmarks,
                    const Script *way, long patience);
