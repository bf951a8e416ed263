/* What can be wrong with maps that were read correctly. */
#include "george/dat.h"

int george_count_diamonds(const World *world, const Room *room)
{
    return room_count_tiles(world, room, ROLE_ITEM) + room_count_tiles(world, room, ROLE_CAGE);
}

/* GeorgeEd's three checks and its limit of diamonds. Returns whether the map can be played. */
static bool review_map(const World *world, const Room *room, Diagnostics *diagnostics)
{
    bool has_start = room_count_things(room, GEORGE_START) > 0;
    bool has_exit = room_count_tiles(world, room, ROLE_EXIT) > 0;
    int cages = room_count_tiles(world, room, ROLE_CAGE);
    int feelers = room_count_things(room, GEORGE_FEELER);
    int diamonds = george_count_diamonds(world, room);

    if (!has_start)
        report_warning(diagnostics, spot_of_room(world, room),
                       "map %s has no start, so it is skipped", room->name);
    if (!has_exit)
        report_warning(diagnostics, spot_of_room(world, room),
                       "map %s has no exit, so it is skipped", room->name);
    if (cages != feelers)
        report_warning(diagnostics, spot_of_room(world, room),
                       "map %s has %d cage%s and %d feeler%s; expected as many of each", room->name,
                       cages, cages == 1 ? "" : "s", feelers, feelers == 1 ? "" : "s");
    if (diamonds > GEORGE_MAX_DIAMONDS)
        report_warning(diagnostics, spot_of_room(world, room),
                       "map %s has %d diamonds, counting cages; GeorgeEd allows %d", room->name,
                       diamonds, GEORGE_MAX_DIAMONDS);
    return has_start && has_exit;
}

static void review_main_level(const World *world, int finished_maps, Diagnostics *diagnostics)
{
    const Room *first = &world->rooms[0];
    int teleporters = room_count_tiles(world, first, ROLE_EXIT);
    if (teleporters < 2)
        return;
    if (teleporters != world->room_count - 1)
        report_error(diagnostics, spot_of_room(world, first),
                     "map 1 has %d teleporters, which makes it a main level; expected one for each "
                     "other map, and there are %d",
                     teleporters, world->room_count - 1);
    else if (finished_maps == 1)
        report_error(diagnostics, spot_of_room(world, first),
                     "map 1 is a main level, but no other map has both a start and an exit");
}

int george_review(const World *world, Diagnostics *diagnostics)
{
    int first = 0;
    int finished = 0;
    for (int i = 0; i < world->room_count; i++) {
        if (review_map(world, &world->rooms[i], diagnostics) && finished++ == 0)
            first = i;
    }
    if (finished == 0)
        report_error(diagnostics, spot_of_room(world, &world->rooms[0]),
                     "there is nothing to play: no map has both a start and an exit");
    else if (first == 0)
        review_main_level(world, finished, diagnostics);
    return first;
}

static void spread(const World *world, const Room *room, Point cell, bool *reached)
{
    reached[room_index(room, cell)] = true;
    for (Direction way = UP; way < DIRECTION_COUNT; way++) {
        Point next = point_step(cell, way);
        if (room_contains(room, next) && !reached[room_index(room, next)] &&
            !(room_kind_at(world, room, next)->traits & TRAIT_SOLID))
            spread(world, room, next, reached);
    }
}

/* Nothing ever passes a wall, not even diagonally, so what is walled off stays so. */
static void check_walled_off(const World *world, const Room *room, Diagnostics *diagnostics)
{
    const Thing *start = room_find_thing(world, room, ROLE_START);
    if (!start)
        return;
    bool *reached = ARENA_NEW(diagnostics->arena, bool, room_area(room));
    spread(world, room, start->at, reached);
    for (int i = 0; i < room_area(room); i++) {
        const TileKind *kind = room_kind(world, room, i);
        bool needed = kind->role == ROLE_ITEM || kind->role == ROLE_CAGE || kind->role == ROLE_EXIT;
        Point cell = room_cell(room, i);
        if (needed && !reached[i])
            report_warning(diagnostics, spot_of_room(world, room),
                           "map %s's %s at %d,%d is walled off from the start", room->name,
                           kind->name, cell.x + 1, cell.y + 1);
    }
}

void george_check(const World *world, Diagnostics *diagnostics)
{
    for (int i = 0; i < world->room_count; i++)
        check_walled_off(world, &world->rooms[i], diagnostics);
}
