/* Teleport gates: cells from which whoever enters is moved to another. */
#pragma once

#include "wuplay/world.h"

/* Lives in the arena that it was made in. */
typedef struct Teleports {
    const Room *room;
    int *far_ends; /* for each cell: 1 + the index of the cell that it leads to, or 0 */
} Teleports;

/* From the room's links in ROLE_TELEPORT, which lead back too unless they are "one-way". Where two
 * gates share a cell, the first counts. */
Teleports teleports_new(Arena *arena, const World *world, const Room *room);
/* Whether there is a gate in a cell of the room, and where it leads. */
bool teleport_from(const Teleports *teleports, Point cell, Point *far_end);
