#include "play/links.h"

#include "rules/numbers.h"
#include "rules/wiring.h"

/* Without a limit, a room that is all circuit would have a link from each input to each output. */
enum { MOST_CIRCUIT_STEPS = 1 << 18 };

static void add_link(Links *links, int room, Point from, Point to)
{
    *ARENA_PUSH(links->arena, links->items, links->count) = (Link){{room, from}, {room, to}};
}

static void add_numbered(Links *links, const World *world, int room)
{
    Links all = {links->arena};
    if (world->schema->list_links)
        world->schema->list_links(world, &all);
    for (int i = 0; i < all.count; i++) {
        if (all.items[i].from.room == room)
            *ARENA_PUSH(links->arena, links->items, links->count) = all.items[i];
    }
}

static void add_teleports(Links *links, const World *world, int number)
{
    const Room *room = &world->rooms[number];
    for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
        if (!thing_kind(world, thing)->is_link)
            continue;
        add_link(links, number, thing->at, thing->to);
        if (!thing->values[TELEPORT_ONE_WAY])
            add_link(links, number, thing->to, thing->at);
    }
}

typedef struct Tracer {
    Wiring *wiring;
    int *queue, *reached_from; /* for each part: the input that got to it last, from 1 */
    int steps;
} Tracer;

/* Goes through gates, and stops at the first output on each way. */
static void trace_input(Tracer *tracer, int input, Links *links, int room)
{
    const Part *parts = tracer->wiring->parts;
    int count = 0;
    tracer->queue[count++] = input;
    for (int next = 0; next < count; next++) {
        const Part *part = &parts[tracer->queue[next]];
        for (int pin = 0; pin < DIRECTION_COUNT; pin++) {
            const Pin *reader = part->drives & 1U << pin
                                    ? wiring_net(tracer->wiring, part->cell, pin)->readers
                                    : NULL;
            for (; reader && tracer->steps++ < MOST_CIRCUIT_STEPS; reader = reader->next_reader) {
                const Part *reached = &parts[reader->part];
                if (tracer->reached_from[reader->part] == input + 1)
                    continue;
                tracer->reached_from[reader->part] = input + 1;
                if (reached->kind->role == ROLE_GATE)
                    tracer->queue[count++] = reader->part;
                else
                    add_link(links, room, parts[input].cell, reached->cell);
            }
        }
    }
}

static void add_circuit(Links *links, const World *world, int number)
{
    const Room *room = &world->rooms[number];
    if (room_count_tiles(world, room, ROLE_INPUT) + room_count_tiles(world, room, ROLE_SWITCH) == 0)
        return;
    Arena *arena = arena_new();
    Wiring *wiring = wiring_new(arena, world);
    wiring_list_parts(wiring, room);
    wiring_join(wiring, NULL);
    Tracer tracer = {wiring, ARENA_NEW(arena, int, wiring->part_count),
                     ARENA_NEW(arena, int, wiring->part_count)};
    for (int i = 0; i < wiring->part_count; i++) {
        const TileKind *kind = wiring->parts[i].kind;
        if (kind->role == ROLE_SWITCH || kind_is_lever(kind) ||
            kind_is(kind, ROLE_INPUT, INPUT_BUTTON))
            trace_input(&tracer, i, links, number);
    }
    arena_free(arena);
}

Links links_of_room(Arena *arena, const World *world, int room)
{
    Links links = {arena};
    add_numbered(&links, world, room);
    add_teleports(&links, world, room);
    add_circuit(&links, world, room);
    return links;
}

Point piece_travel(const World *world, const Room *room, Point cell)
{
    for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
        const ThingKind *kind = thing_kind(world, thing);
        if (kind->travel_of && point_equal(thing->at, cell))
            return kind->travel_of(thing);
    }
    return (Point){0, 0};
}
