/* The edits of rooms.h that add rooms. */
#include "base/text.h"
#include "editor/model/own_tiles.h"
#include "editor/model/room_list.h"
#include "editor/model/rooms.h"
#include "editor/model/whole_room.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Whether an exit names a missing room so. A new room must not take that exit by chance. */
static bool is_awaited(const World *world, const char *name)
{
    for (int i = 0; i < world->room_count * DIRECTION_COUNT; i++) {
        const Exit *way_out = &world->rooms[i / DIRECTION_COUNT].exits[i % DIRECTION_COUNT];
        if (way_out->room == NO_ROOM && way_out->name && text_compare(way_out->name, name) == 0)
            return true;
    }
    return false;
}

static const char *free_name(Draft *draft, int after)
{
    const World *world = &draft->world;
    if (!world_has_part(world, PART_NAME))
        return "";
    long number = rooms_go_by_name(world) ? strtol(world->rooms[after].name, NULL, 10) : after + 1;
    for (number = number > 0 && number < MAX_ROOMS ? number + 1 : 2;; number++) {
        const char *name = arena_printf(draft->arena, world->schema->name_format, (int)number);
        if (world_find_room(world, name) == NO_ROOM && !is_awaited(world, name))
            return name;
    }
}

/* Moves a room that is not on the map yet to the nearest free place. */
static bool find_place(const World *world, Room *room)
{
    const Schema *schema = world->schema;
    Point wanted = room->place;
    int nearest = INT_MAX;
    for (Point place = {0, 0}; place.y < schema->map_size.y; place.y += schema->size_step.y) {
        for (place.x = 0; place.x < schema->map_size.x; place.x += schema->size_step.x) {
            int distance = point_distance(place, wanted);
            if (distance < nearest && map_is_free(world, box_at(place, room->size), NO_ROOM)) {
                nearest = distance;
                room->place = place;
            }
        }
    }
    return nearest < INT_MAX;
}

/* Adds a room with no exits after the present one, and goes there. `before` gets the new index of
 * the room that was present. */
static bool insert(Draft *draft, Room room, int *before)
{
    World *world = &draft->world;
    if (world->room_count >= world->schema->max_rooms)
        return draft_refuse(draft, "A level of this game has at most %d room%s.",
                            world->schema->max_rooms, plural(world->schema->max_rooms));
    if (world_has_part(world, PART_PLACE) && !find_place(world, &room))
        return draft_refuse(draft, "The map has no space for that room.");
    int after = clamp(draft->room, 0, own_room_count(world) - 1);
    bool keeps_name = !rooms_go_by_name(world) && world_find_room(world, room.name) == NO_ROOM;
    room.name = keeps_name ? room.name : free_name(draft, after);
    for (int i = 0; i < EXIT_COUNT; i++)
        room.exits[i] = exit_to(world, NO_ROOM);

    draft_change_world(draft);
    draft->room = world->room_count;
    *ARENA_PUSH(draft->arena, world->rooms, world->room_count) = room;
    if (rooms_go_by_name(world))
        sort_room_in(draft);
    else
        relocate_room(draft, draft->room, after + 1);
    tidy_rooms(draft);
    *before = after + (after >= draft->room);
    return true;
}

static bool insert_in_chain(Draft *draft, Room room)
{
    World *world = &draft->world;
    int before = 0;
    if (!insert(draft, room, &before))
        return false;
    if (world_has_part(world, PART_NEXT_EXIT)) {
        Exit *into = &world->rooms[before].exits[EXIT_NEXT];
        world->rooms[draft->room].exits[EXIT_NEXT] = exit_to(world, into->room);
        *into = exit_to(world, draft->room);
    }
    return true;
}

static Point place_beside(const Room *room, Point size, Direction side)
{
    const Point offsets[] = {[UP] = {0, -size.y},
                             [RIGHT] = {room->size.x, 0},
                             [DOWN] = {0, room->size.y},
                             [LEFT] = {-size.x, 0}};
    return point_add(room->place, offsets[side]);
}

static Room empty_room(Draft *draft, Direction side)
{
    const World *world = &draft->world;
    const Room *like = draft_room(draft);
    bool is_on_map = world_has_part(world, PART_PLACE);
    Room room = *like;
    room.size = is_on_map ? world->schema->min_size : like->size;
    room.place = is_on_map ? place_beside(like, room.size, side) : like->place;
    room.tiles = ARENA_NEW(draft->arena, Tile, room_area(&room));
    room.title = room.info = NULL;
    room.written = (Span){0};
    memset(room.sources, 0, sizeof room.sources);
    /* room_is_same tells new rooms apart by this address. */
    room.sources[ROOM_SOURCES - 1].bytes = bytes_of(arena_copy_string(draft->arena, ""));

    room.things = arena_copy_list(draft->arena, like->things, like->thing_count, sizeof(Thing));
    for (int i = room.thing_count - 1; i >= 0; i--) {
        room.things[i].written = (Span){0};
        if (!thing_is_needed(world, &room, room.things[i].kind))
            room_remove_thing(&room, i);
    }
    return room;
}

bool edit_add_room(Draft *draft)
{
    return insert_in_chain(draft, empty_room(draft, RIGHT));
}

bool edit_add_neighbour(Draft *draft, Direction side)
{
    World *world = &draft->world;
    Room room = empty_room(draft, side);
    if (world_has_part(world, PART_PLACE) &&
        !map_is_free(world, box_at(room.place, room.size), NO_ROOM))
        return draft_refuse(draft, "The map has no space on that side.");
    int before = 0;
    if (!insert(draft, room, &before))
        return false;
    if (world_has_part(world, PART_SIDE_EXITS)) {
        world->rooms[before].exits[side] = exit_to(world, draft->room);
        world->rooms[draft->room].exits[turn_back(side)] = exit_to(world, before);
    }
    return true;
}

/* A tile that the palette lacks is added to it, with its picture if that is its level's own. Gives
 * its entry, or empty space if the level can define no more. */
static int adopt_tile(Draft *draft, const World *from, int id)
{
    World *world = &draft->world;
    const TileKind *kind = &from->palette[id];
    if (tile_is_own(world, id)) {
        if (edit_define_tile(draft, kind->name, kind->traits) == NO_TILE)
            return 0;
    } else {
        TileKind *palette = draft_change_palette(draft);
        *ARENA_PUSH(draft->arena, palette, world->palette_size) = *kind;
        world->palette = palette;
    }
    bool is_missing =
        kind->art && !is_borrowed(kind->art) && !world_find_asset(world, ASSET_ART, kind->art);
    const Asset *picture = is_missing ? world_find_asset(from, ASSET_ART, kind->art) : NULL;
    if (picture) {
        world->assets =
            arena_copy_list(draft->arena, world->assets, world->asset_count, sizeof(Asset));
        Asset *copy = ARENA_PUSH(draft->arena, world->assets, world->asset_count);
        *copy = *picture;
        copy->source.shown = NULL;
    }
    return world->palette_size - 1;
}

static Room translated(Draft *draft, Room room, const World *from)
{
    const TileKind *palette = from->palette;
    room.tiles = arena_copy_list(draft->arena, room.tiles, room_area(&room), sizeof(Tile));
    for (Tile *tile = room.tiles; tile < room.tiles + room_area(&room); tile++) {
        const TileKind *kind = &palette[tile->id];
        if (!tile_translate(&draft->world, palette, tile))
            tile->id = (uint16_t)adopt_tile(draft, from, tile->id);
        else if (tile_is_own(&draft->world, tile->id) &&
                 draft->world.palette[tile->id].traits != kind->traits)
            draft_refuse(draft, "'%s' has the traits that this level gives it.", kind->name);
    }
    return room;
}

bool edit_insert_room(Draft *draft, const Clip *clip)
{
    Room room = translated(draft, clip->room, &(World){.palette = clip->palette});
    if (world_has_part(&draft->world, PART_PLACE))
        room.place = place_beside(draft_room(draft), room.size, RIGHT);
    return insert_in_chain(draft, room);
}

/* Exits among the appended rooms lead to their copies. */
static void copy_exits(World *world, const World *from, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        Room *copy = &world->rooms[world_find_room(world, names[i])];
        for (int exit = 0; exit < EXIT_COUNT; exit++) {
            int target = from->rooms[i].exits[exit].room;
            if (target != NO_ROOM && target < count)
                copy->exits[exit] = exit_to(world, world_find_room(world, names[target]));
        }
    }
}

int edit_append(Draft *draft, Level *level)
{
    World *world = &draft->world;
    const World *from = level->world;
    draft_keep(draft, level);
    const char **names = ARENA_NEW(draft->arena, const char *, from->room_count);
    int stayed = draft->room;
    int count = 0;
    draft->room = max_int(0, own_room_count(world) - 1);
    const char *last = draft_room(draft)->name;
    for (int before = 0; count < own_room_count(from); names[count++] = draft_room(draft)->name) {
        if (!insert(draft, translated(draft, from->rooms[count], from), &before))
            break;
    }
    draft->room = count > 0 ? world_find_room(world, names[0]) : stayed;
    copy_exits(world, from, names, count);

    Exit *end = &world->rooms[world_find_room(world, last)].exits[EXIT_NEXT];
    if (world_has_part(world, PART_NEXT_EXIT) && from->first_room < count && end->room == NO_ROOM)
        *end = exit_to(world, world_find_room(world, names[from->first_room]));
    return count;
}
