#include "rules/teleport.h"

static void add_gate(Teleports *teleports, Point from, Point to)
{
    int *far_end = &teleports->far_ends[room_index(teleports->room, from)];
    if (*far_end == 0)
        *far_end = 1 + room_index(teleports->room, to);
}

Teleports teleports_new(Arena *arena, const World *world, const Room *room)
{
    Teleports teleports = {room, ARENA_NEW(arena, int, room_area(room))};
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *link = &room->things[i];
        if (thing_kind(world, link)->role != ROLE_TELEPORT)
            continue;
        add_gate(&teleports, link->at, link->to);
        if (!thing_value(world, link, "one-way"))
            add_gate(&teleports, link->to, link->at);
    }
    return teleports;
}

bool teleport_from(const Teleports *teleports, Point cell, Point *far_end)
{
    int found = teleports->far_ends[room_index(teleports->room, cell)];
    if (found)
        *far_end = room_cell(teleports->room, found - 1);
    return found;
}
