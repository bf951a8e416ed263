#include "rules/teleport.h"

Teleports teleports_new(Arena *arena, const World *world, const Room *room)
{
    Teleports teleports = {0};
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *link = &room->things[i];
        if (thing_kind(world, link)->role != ROLE_TELEPORT)
            continue;
        *ARENA_PUSH(arena, teleports.gates, teleports.count) = (Teleport){link->at, link->to};
        if (!link->values[TELEPORT_ONE_WAY])
            *ARENA_PUSH(arena, teleports.gates, teleports.count) = (Teleport){link->to, link->at};
    }
    return teleports;
}

bool teleport_from(const Teleports *teleports, Point cell, Point *far_end)
{
    for (int i = 0; i < teleports->count; i++) {
        if (point_equal(teleports->gates[i].cell, cell)) {
            *far_end = teleports->gates[i].far_end;
            return true;
        }
    }
    return false;
}
