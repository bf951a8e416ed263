#include "editor/model/rooms.h"

#include "base/text.h"
#include "editor/model/room_list.h"

#include <string.h>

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

/* Exits into it now lead to its next room. If play started in it, the room that takes its place
 * inherits its name. */
bool edit_delete_room(Draft *draft)
{
    World *world = &draft->world;
    if (!is_own_room(draft))
        return false;
    if (own_room_count(world) == 1)
        return draft_refuse(draft, "A level needs at least one room.");
    draft_change_world(draft);
    int index = draft->room;
    int last = world->room_count - 1;
    bool was_first = rooms_go_by_name(world) && index == world->first_room;
    relocate_room(draft, index, last);
    Room gone = world->rooms[--world->room_count];
    int next = gone.exits[EXIT_NEXT].room == last ? NO_ROOM : gone.exits[EXIT_NEXT].room;
    redirect_exits(world, last, next);

    bool follows = next != NO_ROOM && next < own_room_count(world);
    draft->room = follows ? next : min_int(index, own_room_count(world) - 1);
    if (was_first) {
        world->first_room = draft->room;
        set_name(draft, draft->room, gone.name);
        sort_room_in(draft);
    }
    tidy_rooms(draft);
    return true;
}

void edit_clear_level(Draft *draft)
{
    World *world = draft_change_world(draft);
    draft->room = rooms_go_by_name(world) ? world->first_room : 0;
    Room *room = &world->rooms[0];
    *room = *draft_room(draft);
    world->room_count = 1;
    draft->room = world->first_room = 0;
    for (int i = 0; i < EXIT_COUNT; i++)
        room->exits[i] = exit_to(world, NO_ROOM);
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
    for (int i = 0, count = own_room_count(world); i < count; i++) {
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
    if (to < 0 || to >= own_room_count(world))
        return draft_refuse(draft, "This is the %s room already.", by < 0 ? "first" : "last");
    Room *rooms = draft_change_world(draft)->rooms;
    const Room both[] = {rooms[from], rooms[to]};
    for (int i = 0; i < COUNT(both); i++) {
        Room *room = &rooms[i == 0 ? from : to];
        *room = both[!i];
        if (rooms_go_by_name(world) || !world_has_part(world, PART_NAME))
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
    bool by_name = rooms_go_by_name(&draft->world);
    if (by_name && draft->room == draft->world.first_room)
        return draft_refuse(draft, "Play starts in the room of this name, so it stays.");
    if (world_find_room(&draft->world, name) != NO_ROOM)
        return draft_refuse(draft, "A room has that name already.");
    if (name[0] == '.' || strpbrk(name, "/\\"))
        return draft_refuse(draft, "A name has no slashes, and no dot at its start.");
    if (!is_own_room(draft) || !format_takes_name(draft, name))
        return false;
    draft_change_world(draft);
    set_name(draft, draft->room, arena_copy_string(draft->arena, name));
    if (by_name)
        sort_room_in(draft);
    tidy_rooms(draft);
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
    Point far = point_add(cell, point_scale(step_of(side), size.x + size.y));
    Point edge = box_nearest(room_cells(&world->rooms[room]), far);
    return world_step(world, (Place){room, edge}, side).room;
}

const char *room_caption(Arena *arena, const Room *room)
{
    const char *title = room->title ? room->title + strspn(room->title, " ") : "";
    return text_printable(
        arena, bytes_of(arena_printf(arena, "%s%s%s", room->name, *title ? ": " : "", title)));
}

bool room_is_same(const Room *a, const Room *b)
{
    for (int i = 0; i < ROOM_SOURCES; i++) {
        if (a->sources[i].bytes.data != b->sources[i].bytes.data)
            return false;
    }
    return a->written.start == b->written.start;
}
