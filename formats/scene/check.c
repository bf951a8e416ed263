#include "scene/level.h"

#include "base/path.h"
#include "scene/layout.h"

static bool is_solid(const World *world, const Room *room, Point cell)
{
    return room_kind_at(world, room, cell)->traits & TRAIT_SOLID;
}

/* The usual slip: a ball is placed in blocks, but an enemy in pixels. */
static bool seems_placed_in_blocks(const Thing *enemy)
{
    return enemy->at.x < SCENE_WIDTH && enemy->at.y < SCENE_HEIGHT;
}

/* What is likely to be a mistake in a thing, or NULL. */
static const char *doubt_about(const World *world, const Room *room, const Thing *thing)
{
    if (thing->kind == THING_BALL && is_solid(world, room, thing->at))
        return "this ball is inside a block, where nobody can collect it";
    if (thing->kind != THING_ENEMY)
        return NULL;
    if (seems_placed_in_blocks(thing))
        return "this enemy is in the top left corner; its x and y count pixels, 30 to a block";
    if (is_solid(world, room, point_cell(thing->at, BLOCK_SIZE)))
        return "this enemy's centre is inside a block, where it can neither move nor fire";
    if (thing->values[ENEMY_MOVES] && thing->values[ENEMY_SPEED] == 0)
        return "this enemy is meant to move, but its speed is 0";
    return NULL;
}

static void check_things(const World *world, const Room *room, Diagnostics *diagnostics)
{
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *thing = &room->things[i];
        const char *doubt = doubt_about(world, room, thing);
        if (doubt)
            report_warning(diagnostics, spot_of_thing(world, room, thing), "%s", doubt);
    }
}

/* A level that was copied by hand still names the scenes of its original. */
static void check_exit(const World *world, const Room *room, Diagnostics *diagnostics)
{
    int next = room->exits[EXIT_NEXT].room;
    const char *name = next == NO_ROOM ? "" : world->rooms[next].name;
    int own = is_borrowed(name) ? world_find_room(world, path_name(name)) : NO_ROOM;
    if (own != NO_ROOM)
        report_warning(diagnostics, spot_of_exit(world, room, EXIT_NEXT),
                       "this leads to '%s' in another level, but this level has a scene '%s' too",
                       name, path_name(name));
}

static void check_for_an_ending(const World *world, Diagnostics *diagnostics)
{
    const Room *room = &world->rooms[world->first_room];
    for (int passed = 0; passed < world->room_count; passed++) {
        if (room->exits[EXIT_NEXT].room == NO_ROOM)
            return;
        room = &world->rooms[room->exits[EXIT_NEXT].room];
    }
    report_warning(diagnostics, spot_of_exit(world, room, EXIT_NEXT),
                   "the scenes form a loop through here, so the level can never be won");
}

void scene_check(const World *world, Diagnostics *diagnostics)
{
    for (const Room *room = world->rooms; room < world->rooms + world->room_count; room++) {
        if (!is_borrowed(room->name)) {
            check_things(world, room, diagnostics);
            check_exit(world, room, diagnostics);
        }
    }
    check_for_an_ending(world, diagnostics);
}

Spot scene_locate(const World *world, Place place)
{
    return scene_layout_spot(&world->rooms[place.room].sources[LAYOUT_FILE], place.cell);
}
