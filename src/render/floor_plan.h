/* The plan of a level whose rooms are joined by their sides. Its exits need not fit a flat map, so
 * the plan keeps as many neighbours together as it can, those in a row first. */
#pragma once

#include "wuplay/world.h"

/* For each room, a bit 1 << Direction for each side by which the hero might leave it. */
const uint8_t *floor_plan_open_sides(Arena *arena, const World *world);
/* How many slots wide the smallest square is that holds so many rooms. */
int floor_plan_square_side(int rooms);
/* A slot of an endless grid for each room, and never the same one twice. */
Point *floor_plan_slots(Arena *arena, const World *world);
