/* Where the switches and teleports of one room lead. */
#pragma once

#include "wuplay/world.h"

/* From each switch to the piece that it moves, from each input to the outputs that its wires reach,
 * and from each teleport to its other end, which may be in another room. */
Links links_of_room(Arena *arena, const World *world, int room);
/* How far the piece in that cell travels, in cells; 0,0 if there is none. */
Point piece_travel(const World *world, const Room *room, Point cell);
