/* The paths of n lines, such as "My Level\02": a level's folder, and a scene's folder in that.
 * Results live in the arena that is passed in. */
#pragma once

#include "wuplay/world.h"

typedef struct NextPath {
    const char *level; /* "" if it names none */
    const char *scene;
    const char *whole; /* with '/' between the two; NULL if it leaves the folder of levels */
} NextPath;

NextPath scene_parse_next(Arena *arena, const char *written);
/* What a room's n line should say in a level that is saved under this name; NULL for no line. */
const char *scene_next_for(Arena *arena, const World *world, const Room *room, const char *level);
