/* How many cells lie between any place and the nearest goal, going round obstacles and from room to
 * room. It knows no gravity: engines build their estimates for the solver on it. */
#pragma once

#include "wuplay/world.h"

enum { DISTANCE_UNREACHABLE = 30000 };

typedef struct Distances Distances;

/* Whether the way is closed for good at a tile of this kind. */
typedef bool Obstacle(const TileKind *kind);

/* Lives in `arena`, and can measure again and again. */
Distances *distances_new(Arena *arena, const World *world, Obstacle *is_obstacle);
void distances_measure(Distances *distances, const Place *goals, int goal_count);
/* To one goal, measuring only if that is not what was measured last. */
int distance_between(Distances *distances, Place from, Place goal);
/* To the goals measured last. A place outside its room counts as the nearest cell inside. */
int distance_from(const Distances *distances, Place from);
