/* Teleport gates: cells from which whoever enters is moved to another. */
#pragma once

#include "rules/numbers.h"
#include "wuplay/world.h"

typedef struct Teleport {
    Point cell, far_end;
} Teleport;

/* Lives in the arena that it was made in. */
typedef struct Teleports {
    Teleport *gates;
    int count;
} Teleports;

/* From the room's links in ROLE_TELEPORT, which lead back too unless they are "one-way". Where two
 * gates share a cell, the first counts. */
Teleports teleports_new(Arena *arena, const World *world, const Room *room);
/* Whether there is a gate in a cell, and where it leads. */
bool teleport_from(const Teleports *teleports, Point cell, Point *far_end);
