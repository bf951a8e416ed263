/* All of a level's rooms in one picture. */
#pragma once

#include "wuplay/world.h"

enum { ATLAS_LONGEST_SIDE = 8192 };

/* Between rooms that have no place of their own. Side exits need less within a row. */
enum { ATLAS_GAP = 40, ATLAS_SIDE_GAP = 14 };

/* A point on a run's path. */
typedef struct Footprint {
    int room;
    Point at;   /* in the room's pixels */
    bool death; /* the hero died here */
} Footprint;

/* Where each room lies, in the world's pixels: by its place on the map, by its exits, or in order.
 * Rooms never overlap, and the top left of the whole is 0,0. */
Box *atlas_layout(Arena *arena, const World *world);

/* With names, links and the path, scaled to fit ATLAS_LONGEST_SIDE. If `shaded` is not NULL, it has
 * a flag for each cell of each room. */
Bytes atlas_png(Arena *arena, const World *world, const char *title, const Footprint *path,
                int path_length, bool *const *shaded);
