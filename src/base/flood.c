#include "base/flood.h"

struct Flood {
    Arena *arena;
    const World *world;
    bool **reached; /* for each room, by rows; NULL until it is entered */
    Place *queue;
    int queued;
};

Flood *flood_new(Arena *arena, const World *world)
{
    Flood *flood = ARENA_NEW(arena, Flood, 1);
    *flood = (Flood){.arena = arena, .world = world};
    flood->reached = ARENA_NEW(arena, bool *, world->room_count);
    return flood;
}

bool flood_has_room(const Flood *flood, int room)
{
    return flood->reached[room] != NULL;
}

bool flood_has(const Flood *flood, Place place)
{
    return flood_has_room(flood, place.room) &&
           flood->reached[place.room][room_index(&flood->world->rooms[place.room], place.cell)];
}

static void reach(Flood *flood, Place place)
{
    const Room *room = &flood->world->rooms[place.room];
    if (flood_has(flood, place))
        return;
    if (!flood_has_room(flood, place.room))
        flood->reached[place.room] = ARENA_NEW(flood->arena, bool, room_area(room));
    flood->reached[place.room][room_index(room, place.cell)] = true;
    *ARENA_PUSH(flood->arena, flood->queue, flood->queued) = place;
}

void flood_from(Flood *flood, Place start)
{
    const World *world = flood->world;
    int done = flood->queued;
    for (reach(flood, start); done < flood->queued; done++) {
        for (Direction way = UP; way < DIRECTION_COUNT; way++) {
            Place next = world_step(world, flood->queue[done], way);
            if (next.room != NO_ROOM &&
                !kind_is_wall(room_kind_at(world, &world->rooms[next.room], next.cell)))
                reach(flood, next);
        }
    }
}
