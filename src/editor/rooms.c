#include "editor/rooms.h"

#include "base/text.h"
#include "editor/shape.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const Exit no_exit = {NULL, NO_ROOM};

static bool has_part(const World *world, RoomPart part)
{
    return world->schema->parts & part;
}

/* The borrowed rooms come after them. */
static int own_rooms(const World *world)
{
    int count = world->room_count;
    while (count > 0 && is_borrowed(world->rooms[count - 1].name))
        count--;
    return count;
}

static Exit exit_to(const World *world, int room)
{
    return room == NO_ROOM ? no_exit : (Exit){world->rooms[room].name, room};
}

static void redirect_exits(World *world, int from, int to)
{
    for (Room *room = world->rooms; room < world->rooms + world->room_count; room++) {
        for (int i = 0; i < EXIT_COUNT; i++) {
            if (room->exits[i].room == from)
                room->exits[i] = exit_to(world, to);
        }
    }
}

static int index_after_move(int index, int from, int to)
{
    if (index == from)
        return to;
    index -= index > from;
    return index + (index >= to);
}

/* Moves a room within the list, and changes nothing else about the level. */
static void relocate(Draft *draft, int from, int to)
{
    World *world = &draft->world;
    Room moved = world->rooms[from];
    for (int i = from, step = sign(to - from); i != to; i += step)
        world->rooms[i] = world->rooms[i + step];
    world->rooms[to] = moved;
    for (Room *room = world->rooms; room < world->rooms + world->room_count; room++) {
        for (int i = 0; i < EXIT_COUNT; i++)
            room->exits[i].room = index_after_move(room->exits[i].room, from, to);
    }
    draft->room = index_after_move(draft->room, from, to);
    if (has_part(world, PART_NAME))
        world->first_room = index_after_move(world->first_room, from, to);
}

/* Where the present room's name belongs among the others. */
static void sort_in(Draft *draft)
{
    const World *world = &draft->world;
    int place = 0;
    for (int i = 0; i < world->room_count; i++) {
        const char *name = world->rooms[i].name;
        place += !is_borrowed(name) && text_compare(name, draft_room(draft)->name) < 0;
    }
    relocate(draft, draft->room, place);
}

/* Numbers rooms that have no names, and joins exits to a room that they named while it was gone. */
static void tidy(Draft *draft)
{
    World *world = &draft->world;
    for (int i = 0; i < world->room_count; i++) {
        Room *room = &world->rooms[i];
        if (!has_part(world, PART_NAME) && strtol(room->name, NULL, 10) != i + 1)
            room->name = arena_printf(draft->arena, "%d", i + 1);
        for (Exit *exit = room->exits; exit < room->exits + DIRECTION_COUNT; exit++) {
            if (exit->room == NO_ROOM && exit->name)
                exit->room = world_find_room(world, exit->name);
        }
    }
    world->first_room = min_int(world->first_room, world->room_count - 1);
}

static const char *free_name(Draft *draft, int after)
{
    const World *world = &draft->world;
    if (!has_part(world, PART_NAME))
        return "";
    long number = strtol(world->rooms[after].name, NULL, 10);
    for (number = number > 0 && number < MAX_ROOMS ? number + 1 : 2;; number++) {
        const char *name = arena_printf(draft->arena, world->schema->name_format, (int)number);
        if (world_find_room(world, name) == NO_ROOM)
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
            int distance = abs(place.x - wanted.x) + abs(place.y - wanted.y);
            if (distance < nearest && map_is_free(world, box_at(place, room->size), NO_ROOM)) {
                nearest = distance;
                room->place = place;
            }
        }
    }
    return nearest < INT_MAX;
}

/* Adds a room with no exits after the present one, and goes there. `before` follows that one. */
static bool insert(Draft *draft, Room room, int *before)
{
    World *world = &draft->world;
    if (world->room_count >= world->schema->max_rooms)
        return draft_refuse(draft, "A level of this game has at most %d room%s.",
                            world->schema->max_rooms, world->schema->max_rooms == 1 ? "" : "s");
    if (has_part(world, PART_PLACE) && !find_place(world, &room))
        return draft_refuse(draft, "The map has no space for that room.");
    int after = clamp(draft->room, 0, own_rooms(world) - 1);
    room.name = free_name(draft, after);
    for (int i = 0; i < EXIT_COUNT; i++)
        room.exits[i] = no_exit;

    draft_change_world(draft);
    draft->room = world->room_count;
    *ARENA_PUSH(draft->arena, world->rooms, world->room_count) = room;
    if (has_part(world, PART_NAME))
        sort_in(draft);
    else
        relocate(draft, draft->room, after + 1);
    tidy(draft);
    *before = after + (after >= draft->room);
    return true;
}

static bool insert_in_chain(Draft *draft, Room room)
{
    World *world = &draft->world;
    int before = 0;
    if (!insert(draft, room, &before))
        return false;
    if (has_part(world, PART_NEXT_EXIT)) {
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
    bool is_on_map = has_part(world, PART_PLACE);
    Room room = *like;
    room.size = is_on_map ? world->schema->min_size : like->size;
    room.place = is_on_map ? place_beside(like, room.size, side) : like->place;
    room.tiles = ARENA_NEW(draft->arena, Tile, room_area(&room));
    room.title = room.info = NULL;
    room.written = (Span){0};
    memset(room.sources, 0, sizeof room.sources);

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
    if (has_part(world, PART_PLACE) && !map_is_free(world, box_at(room.place, room.size), NO_ROOM))
        return draft_refuse(draft, "The map has no space on that side.");
    int before = 0;
    if (!insert(draft, room, &before))
        return false;
    if (has_part(world, PART_SIDE_EXITS)) {
        world->rooms[before].exits[side] = exit_to(world, draft->room);
        world->rooms[draft->room].exits[turn_back(side)] = exit_to(world, before);
    }
    return true;
}

/* A tile that the palette lacks is added to it, with its picture if that is its level's own. */
static void adopt_tile(Draft *draft, const TileKind *kind)
{
    World *world = draft_change_world(draft);
    TileKind *palette =
        arena_copy_list(draft->arena, world->palette, world->palette_size, sizeof *palette);
    *ARENA_PUSH(draft->arena, palette, world->palette_size) = *kind;
    world->palette = palette;
    if (!kind->art || is_borrowed(kind->art) || world_find_asset(world, ASSET_ART, kind->art))
        return;
    const World *from = draft->levels[draft->level_count - 1]->world;
    const Asset *picture = world_find_asset(from, ASSET_ART, kind->art);
    if (!picture)
        return;
    world->assets = arena_copy_list(draft->arena, world->assets, world->asset_count, sizeof(Asset));
    Asset *copy = ARENA_PUSH(draft->arena, world->assets, world->asset_count);
    *copy = *picture;
    copy->source.shown = NULL;
}

static Room translated(Draft *draft, Room room, const TileKind *palette)
{
    room.tiles = arena_copy_list(draft->arena, room.tiles, room_area(&room), sizeof(Tile));
    for (Tile *tile = room.tiles; tile < room.tiles + room_area(&room); tile++) {
        while (!tile_translate(&draft->world, palette, tile))
            adopt_tile(draft, &palette[tile->id]);
    }
    return room;
}

bool edit_insert_room(Draft *draft, const Clip *clip)
{
    Room room = translated(draft, clip->room, clip->palette);
    if (has_part(&draft->world, PART_PLACE))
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
    draft->room = max_int(0, own_rooms(world) - 1);
    const char *last = draft_room(draft)->name;
    for (int before = 0; count < own_rooms(from); names[count++] = draft_room(draft)->name) {
        if (!insert(draft, translated(draft, from->rooms[count], from->palette), &before))
            break;
    }
    draft->room = count > 0 ? world_find_room(world, names[0]) : stayed;
    copy_exits(world, from, names, count);

    Exit *end = &world->rooms[world_find_room(world, last)].exits[EXIT_NEXT];
    if (has_part(world, PART_NEXT_EXIT) && from->first_room < count && end->room == NO_ROOM)
        *end = exit_to(world, world_find_room(world, names[from->first_room]));
    return count;
}

static void set_name(Draft *draft, int room, const char *name)
{
    draft->world.rooms[room].name = name;
    redirect_exits(&draft->world, room, room);
}

static bool is_own_room(Draft *draft)
{
    return !is_borrowed(draft_room(draft)->name) ||
           draft_refuse(draft, "This room belongs to another level.");
}

/* What led into it on the way through the level now leads to what followed it. If play started in
 * it, that room inherits its name. */
bool edit_delete_room(Draft *draft)
{
    World *world = &draft->world;
    if (!is_own_room(draft))
        return false;
    if (own_rooms(world) == 1)
        return draft_refuse(draft, "A level needs at least one room.");
    draft_change_world(draft);
    int index = draft->room;
    int last = world->room_count - 1;
    bool was_first = has_part(world, PART_NAME) && index == world->first_room;
    relocate(draft, index, last);
    Room gone = world->rooms[--world->room_count];
    int next = gone.exits[EXIT_NEXT].room == last ? NO_ROOM : gone.exits[EXIT_NEXT].room;
    redirect_exits(world, last, next);

    bool follows = next != NO_ROOM && next < own_rooms(world);
    draft->room = follows ? next : min_int(index, own_rooms(world) - 1);
    if (was_first) {
        world->first_room = draft->room;
        set_name(draft, draft->room, gone.name);
        sort_in(draft);
    }
    tidy(draft);
    return true;
}

void edit_clear_level(Draft *draft)
{
    World *world = draft_change_world(draft);
    draft->room = has_part(world, PART_NAME) ? world->first_room : 0;
    Room *room = &world->rooms[0];
    *room = *draft_room(draft);
    world->room_count = 1;
    draft->room = world->first_room = 0;
    for (int i = 0; i < EXIT_COUNT; i++)
        room->exits[i] = no_exit;
    edit_clear(draft, room_cells(room));
}

static int swapped(int index, int a, int b)
{
    if (index == a || index == b)
        return a + b - index;
    return index;
}

/* The room played before or after this one, where next exits tell; otherwise the list's. */
static int neighbour_in_order(const World *world, int room, int by)
{
    for (int i = 0, count = own_rooms(world); i < count; i++) {
        int earlier = by < 0 ? i : room;
        int later = by < 0 ? room : i;
        if (i != room && later != world->first_room &&
            world->rooms[earlier].exits[EXIT_NEXT].room == later)
            return i;
    }
    return room + by;
}

bool edit_move_room(Draft *draft, int by)
{
    World *world = &draft->world;
    int from = draft->room;
    int to = neighbour_in_order(world, from, by);
    if (!is_own_room(draft))
        return false;
    if (to < 0 || to >= own_rooms(world))
        return draft_refuse(draft, "This is the %s room already.", by < 0 ? "first" : "last");
    Room *rooms = draft_change_world(draft)->rooms;
    const Room both[] = {rooms[from], rooms[to]};
    for (int i = 0; i < COUNT(both); i++) {
        Room *room = &rooms[i == 0 ? from : to];
        *room = both[!i];
        room->name = both[i].name;
        room->exits[EXIT_NEXT] = both[i].exits[EXIT_NEXT];
    }
    for (int i = 0; i < world->room_count * DIRECTION_COUNT; i++) {
        Exit *exit = &rooms[i / DIRECTION_COUNT].exits[i % DIRECTION_COUNT];
        if (exit->room != swapped(exit->room, from, to))
            *exit = exit_to(world, swapped(exit->room, from, to));
    }
    draft->room = to;
    return true;
}

/* Only the format knows which names it can write. */
static bool format_takes_name(Draft *draft, const char *name)
{
    Diagnostics diagnostics = {.arena = arena_new()};
    World trial = *draft_freeze(draft, diagnostics.arena);
    trial.rooms[draft->room].name = name;
    draft->game->format->save(&trial, "level", &(Files){.arena = trial.arena}, &diagnostics);
    bool is_fine = diagnostics.errors == 0 ||
                   draft_refuse(draft, "%s", diagnostics.items[diagnostics.count - 1].message);
    arena_free(diagnostics.arena);
    return is_fine;
}

bool edit_rename_room(Draft *draft, const char *name)
{
    if (strcmp(name, draft_room(draft)->name) == 0)
        return true;
    if (draft->room == draft->world.first_room)
        return draft_refuse(draft, "Play starts in the room of this name, so it stays.");
    if (world_find_room(&draft->world, name) != NO_ROOM)
        return draft_refuse(draft, "A room has that name already.");
    if (name[0] == '.' || strpbrk(name, "/\\"))
        return draft_refuse(draft, "A name has no slashes, and no dot at its start.");
    if (!is_own_room(draft) || !format_takes_name(draft, name))
        return false;
    draft_change_world(draft);
    set_name(draft, draft->room, arena_copy_string(draft->arena, name));
    sort_in(draft);
    tidy(draft);
    return true;
}

void edit_exit(Draft *draft, int exit, int target)
{
    const Exit *now = &draft_room(draft)->exits[exit];
    bool is_same = now->room == target && (target != NO_ROOM || !now->name);
    Room *room = is_same ? NULL : draft_change_room(draft);
    if (room)
        room->exits[exit] = exit_to(&draft->world, target);
}

int room_beyond(const World *world, int room, Direction side, Point cell)
{
    Point size = world->rooms[room].size;
    Point far = point_add(cell, point_scale(point_step((Point){0, 0}, side), size.x + size.y));
    Point edge = {clamp(far.x, 0, size.x - 1), clamp(far.y, 0, size.y - 1)};
    return world_step(world, (Place){room, edge}, side).room;
}
