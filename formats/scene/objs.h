/* objs.txt: a scene's start, end, balls and enemies, and the path of the scene that follows it. */
#pragma once

#include "scene/schema.h"

/* Gives the room the things and the exit's name that its source says, in the world's arena. A line
 * with a wrong field still gives a thing, so that an editor can mend it. */
void scene_read_objs(World *world, Room *room, Diagnostics *diagnostics);

/* Why objs.txt cannot hold the room's things, or NULL if it can. */
const char *scene_objs_misfit(Arena *arena, const Room *room);
/* The room's source, changed to say its things and the path `next`, which may be NULL. The result
 * lives in `arena`. */
Bytes scene_write_objs(Arena *arena, const Room *room, const char *next);
/* The path that a source's n line has, or NULL. */
const char *scene_written_next(Arena *arena, const Source *source);
