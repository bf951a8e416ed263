/* A search's legs, and whose turn it is. The leg that is furthest gets most of the time. Those
 * before it, and those that got as far by another way, get less the further back they are. So the
 * search goes back when a leg runs dry, and also when it only seems to lead nowhere. */
#pragma once

#include "solver/leg.h"

typedef struct Rank Rank;

/* Start from `{.arena = arena}`. Many threads may look a leg up while none is added. */
typedef struct Agenda {
    Arena *arena;
    Leg **legs;
    int leg_count;
    Rank *ranks; /* the furthest first */
    int rank_count;
    Leg **index; /* by what they have achieved, without the alternatives */
    int index_size;
} Agenda;

/* The first leg that has achieved this, or NULL. */
Leg *agenda_find(const Agenda *agenda, uint64_t achieved);
Leg *agenda_add(Agenda *agenda, Leg leg);
/* NULL if every leg has run dry. With `evenly`, how far they are makes no difference. */
Leg *agenda_next(Agenda *agenda, bool evenly);
void agenda_free(Agenda *agenda);
