#include "rules/distance.h"

/* A way into a cell from another room. Exits may be one-way, so these are not just neighbours. */
typedef struct Doorway {
    Place from;
    int next; /* 1 + the next doorway into the same cell, or 0 */
} Doorway;

struct Distances {
    const World *world;
    int *first_cell; /* of each room, in the arrays below */
    bool *blocked;
    int *first_doorway; /* counted like Doorway.next */
    uint16_t *steps;
    Doorway *doorways;
    int doorway_count;
    Place *queue;
    int queued;
    Place only_goal; /* NO_ROOM unless the last measuring had exactly one */
};

static int index_of(const Distances *distances, Place place)
{
    return distances->first_cell[place.room] +
           room_index(&distances->world->rooms[place.room], place.cell);
}

static void add_doorways(Distances *distances, Arena *arena, Place from)
{
    const Room *room = &distances->world->rooms[from.room];
    for (Direction way = UP; way < DIRECTION_COUNT; way++) {
        if (room_contains(room, point_step(from.cell, way)))
            continue;
        Place to = world_step(distances->world, from, way);
        if (to.room == NO_ROOM)
            continue;
        int *first = &distances->first_doorway[index_of(distances, to)];
        *ARENA_PUSH(arena, distances->doorways, distances->doorway_count) = (Doorway){from, *first};
        *first = distances->doorway_count;
    }
}

Distances *distances_new(Arena *arena, const World *world, Obstacle *is_obstacle)
{
    Distances *distances = ARENA_NEW(arena, Distances, 1);
    distances->world = world;
    distances->only_goal.room = NO_ROOM;
    distances->first_cell = ARENA_NEW(arena, int, world->room_count + 1);
    for (int i = 0; i < world->room_count; i++)
        distances->first_cell[i + 1] = distances->first_cell[i] + room_area(&world->rooms[i]);

    int cells = distances->first_cell[world->room_count];
    distances->blocked = ARENA_NEW(arena, bool, cells);
    distances->first_doorway = ARENA_NEW(arena, int, cells);
    distances->steps = ARENA_NEW(arena, uint16_t, cells);
    distances->queue = ARENA_NEW(arena, Place, cells);
    for (int number = 0; number < world->room_count; number++) {
        const Room *room = &world->rooms[number];
        for (int i = 0; i < room_area(room); i++) {
            bool blocked = is_obstacle(room_kind(world, room, i));
            distances->blocked[distances->first_cell[number] + i] = blocked;
            if (!blocked)
                add_doorways(distances, arena, (Place){number, room_cell(room, i)});
        }
    }
    return distances;
}

/* A goal itself may be an obstacle, such as an exit behind a wall that moves. */
static void reach(Distances *distances, Place place, int steps)
{
    if (!room_contains(&distances->world->rooms[place.room], place.cell))
        return;
    int index = index_of(distances, place);
    if (steps < distances->steps[index] && (steps == 0 || !distances->blocked[index])) {
        distances->steps[index] = (uint16_t)steps;
        distances->queue[distances->queued++] = place;
    }
}

void distances_measure(Distances *distances, const Place *goals, int goal_count)
{
    for (int i = 0; i < distances->first_cell[distances->world->room_count]; i++)
        distances->steps[i] = DISTANCE_UNREACHABLE;
    distances->only_goal = goal_count == 1 ? goals[0] : (Place){.room = NO_ROOM};
    distances->queued = 0;
    for (int i = 0; i < goal_count; i++)
        reach(distances, goals[i], 0);

    for (int done = 0; done < distances->queued; done++) {
        Place place = distances->queue[done];
        int index = index_of(distances, place);
        int steps = distances->steps[index] + 1;
        for (Direction way = UP; way < DIRECTION_COUNT; way++)
            reach(distances, (Place){place.room, point_step(place.cell, way)}, steps);
        for (int i = distances->first_doorway[index]; i; i = distances->doorways[i - 1].next)
            reach(distances, distances->doorways[i - 1].from, steps);
    }
}

int distance_between(Distances *distances, Place from, Place goal)
{
    Place last = distances->only_goal;
    if (last.room != goal.room || !point_equal(last.cell, goal.cell))
        distances_measure(distances, &goal, 1);
    return distance_from(distances, from);
}

int distance_from(const Distances *distances, Place from)
{
    Point size = distances->world->rooms[from.room].size;
    from.cell = (Point){clamp(from.cell.x, 0, size.x - 1), clamp(from.cell.y, 0, size.y - 1)};
    return distances->steps[index_of(distances, from)];
}
