/* The files of a plain scene, for tests to change. */
#pragma once

#include "scene/format.h"
#include "scene/schema.h"
#include "support/support.h"

#define SKY_ROW "0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0\n"
#define FLOOR_ROW "1|1|1|1|1|1|1|1|1|1|1|1|1|1|1|1|1|1|1|2\n"
#define FOUR_SKY_ROWS SKY_ROW SKY_ROW SKY_ROW SKY_ROW
#define LAYOUT FOUR_SKY_ROWS FOUR_SKY_ROWS FOUR_SKY_ROWS SKY_ROW FLOOR_ROW
#define ENDS "s1|12\ne18|12\n"

/* The arguments of FILES for one scene's folder. */
#define SCENE(folder, objs) folder "/layout.txt", LAYOUT, folder "/objs.txt", objs

static inline Loaded load_scene(const char *layout, const char *objs)
{
    return load_files(&scene_format, FILES("L/01/layout.txt", layout, "L/01/objs.txt", objs));
}

static inline Room *room_named(const World *world, const char *name)
{
    int room = world_find_room(world, name);
    assert_int_not_equal(room, NO_ROOM);
    return &world->rooms[room];
}

/* The name of the room that follows, or "". */
static inline const char *next_of(const World *world, const char *name)
{
    int next = room_named(world, name)->exits[EXIT_NEXT].room;
    return next == NO_ROOM ? "" : world->rooms[next].name;
}
