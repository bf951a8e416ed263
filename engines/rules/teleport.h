/* Teleports: cells from which whatever enters is moved to another. Arriving triggers anything but
 * the teleport that is there. */
#pragma once

#include "rules/grid.h"
#include "rules/numbers.h"
#include "rules/signal.h"

typedef struct Teleport {
    Point cell, far_end;
} Teleport;

/* Lives in the arena that it was made in. */
typedef struct Teleports {
    Teleport *ends;
    int count;
} Teleports;

/* From the room's links in ROLE_TELEPORT, which lead back too unless they are one-way, and from the
 * tiles whose number exactly two have. Where two ends share a cell, the first counts. */
Teleports teleports_new(Arena *arena, const World *world, const Room *room);
/* The end in a cell, or NULL. */
const Teleport *teleport_at(const Teleports *teleports, Point cell);
/* Sends an occupant, or with NOBODY the loose thing, from an end to the far one. */
void teleport_send(const Teleport *end, Grid *grid, int who);

/* Whether neither end has a dead signal, unless the other has a live one. */
bool teleport_is_on(const Teleport *end, const Circuit *circuit);
/* For ends that all lead back: each that is on sends what is in it, as soon as the far one is free.
 * `arrivals` is part of the state, with an entry for each end, so that nothing is sent back. */
void teleports_tick(const Teleports *teleports, uint16_t *arrivals, Grid *grid,
                    const Circuit *circuit);
