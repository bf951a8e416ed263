#include "editor/model/room_list.h"

#include "base/text.h"

#include <stdlib.h>

bool world_has_part(const World *world, unsigned parts)
{
    return world->schema->parts & parts;
}

bool rooms_go_by_name(const World *world)
{
    return world_has_part(world, PART_NAME) &&
           world_has_part(world, PART_SIDE_EXITS | PART_NEXT_EXIT);
}

int own_room_count(const World *world)
{
    int count = world->room_count;
    while (count > 0 && is_borrowed(world->rooms[count - 1].name))
        count--;
    return count;
}

Exit exit_to(const World *world, int room)
{
    return room == NO_ROOM ? (Exit){NULL, NO_ROOM} : (Exit){world->rooms[room].name, room};
}

void redirect_exits(World *world, int from, int to)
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

void relocate_room(Draft *draft, int from, int to)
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
    if (rooms_go_by_name(world))
        world->first_room = index_after_move(world->first_room, from, to);
}

void sort_room_in(Draft *draft)
{
    const World *world = &draft->world;
    int place = 0;
    for (int i = 0; i < world->room_count; i++) {
        const char *name = world->rooms[i].name;
        place += !is_borrowed(name) && text_compare(name, draft_room(draft)->name) < 0;
    }
    relocate_room(draft, draft->room, place);
}

void tidy_rooms(Draft *draft)
{
    World *world = &draft->world;
    for (int i = 0; i < world->room_count; i++) {
        Room *room = &world->rooms[i];
        if (!world_has_part(world, PART_NAME) && strtol(room->name, NULL, 10) != i + 1)
            room->name = arena_printf(draft->arena, "%d", i + 1);
        for (Exit *exit = room->exits; exit < room->exits + DIRECTION_COUNT; exit++) {
            if (exit->room == NO_ROOM && exit->name)
                exit->room = world_find_room(world, exit->name);
        }
    }
    world->first_room = min_int(world->first_room, world->room_count - 1);
}
