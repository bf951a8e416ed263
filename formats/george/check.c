#include "george/check.h"

#include "base/flood.h"
#include "base/reader.h"
#include "base/text.h"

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
                       cages, plural(cages), feelers, plural(feelers));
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

/* A map's rows follow its size, its start and its number of diamonds, a line for each number. */
Spot george_locate(const World *world, Place place)
{
    enum { LINES_BEFORE_ROWS = 5 };
    const Room *room = &world->rooms[place.room];
    const Source *source = &room->sources[0];
    if (room->written.start >= source->bytes.size)
        return spot_of_room(world, room);
    Reader reader = reader_open(source, NULL);
    reader.next = source->bytes.data + room->written.start;
    for (int i = 0; i < LINES_BEFORE_ROWS; i++)
        reader_next_filled_line(&reader);
    for (int y = 0; y <= place.cell.y; y++)
        reader_next_line(&reader);
    reader.at = text_skip(reader.at, reader.end, place.cell.x);
    return spot_in_text(source, reader_offset(&reader));
}

static void check_walled_off(const World *world, int map, Flood *flood, Diagnostics *diagnostics)
{
    const Room *room = &world->rooms[map];
    const Thing *start = room_find_thing(world, room, ROLE_START);
    if (!start)
        return;
    flood_from(flood, (Place){map, start->at});
    for (int i = 0; i < room_area(room); i++) {
        const TileKind *kind = room_kind(world, room, i);
        bool needed = kind->role == ROLE_ITEM || kind->role == ROLE_CAGE || kind->role == ROLE_EXIT;
        Point cell = room_cell(room, i);
        Place place = {map, cell};
        if (needed && !flood_has(flood, place))
            report_warning(diagnostics, spot_with_cell(george_locate(world, place), cell),
                           "map %s's %s at %d,%d is walled off from the start", room->name,
                           kind->name, cell.x, cell.y);
    }
}

void george_check(const World *world, Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    Flood *flood = flood_new(arena, world);
    for (int map = 0; map < world->room_count; map++)
        check_walled_off(world, map, flood, diagnostics);
    arena_free(arena);
}
