/* Which cells of a world hang together: all that can be reached by steps to a neighbour, from room
 * to room too, without passing a wall. Checks of design use it to find what is walled off. It lives
 * in an arena, and takes memory only for the rooms that it enters. */
#pragma once

#include "wuplay/world.h"

typedef struct Flood Flood;

Flood *flood_new(Arena *arena, const World *world);
/* Adds a place, whatever is in it, and all that can be reached from there. */
void flood_from(Flood *flood, Place start);

bool flood_has_room(const Flood *flood, int room);
bool flood_has(const Flood *flood, Place place);
