#include "play/leads.h"

#include "rules/numbers.h"
#include "rules/wiring.h"

/* A room that is all circuit would otherwise have inputs times outputs of them. */
enum { MOST_CIRCUIT_STEPS = 1 << 18 };

static void add_lead(Links *leads, int room, Point from, Point to)
{
    *ARENA_PUSH(leads->arena, leads->items, leads->count) = (Link){{room, from}, {room, to}};
}

static void add_numbered(Links *leads, const World *world, int room)
{
    Links all = {leads->arena};
    if (world->schema->list_links)
        world->schema->list_links(world, &all);
    for (int i = 0; i < all.count; i++) {
        if (all.items[i].from.room == room)
            *ARENA_PUSH(leads->arena, leads->items, leads->count) = all.items[i];
    }
}

static void add_gates(Links *leads, const World *world, int number)
{
    const Room *room = &world->rooms[number];
    for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
        if (!thing_kind(world, thing)->is_link)
            continue;
        add_lead(leads, number, thing->at, thing->to);
        if (!thing->values[TELEPORT_ONE_WAY])
            add_lead(leads, number, thing->to, thing->at);
    }
}

typedef struct Tracer {
    Wiring *wiring;
    int *queue, *reached_from; /* for each part: the input that got to it last, from 1 */
    int steps;
} Tracer;

/* Goes through gates, and stops at the first output on each way. */
static void trace_input(Tracer *tracer, int input, Links *leads, int room)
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
                    add_lead(leads, room, parts[input].cell, reached->cell);
            }
        }
    }
}

static void add_circuit(Links *leads, const World *world, int number)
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
            trace_input(&tracer, i, leads, number);
    }
    arena_free(arena);
}

Links leads_of_room(Arena *arena, const World *world, int room)
{
    Links leads = {arena};
    add_numbered(&leads, world, room);
    add_gates(&leads, world, room);
    add_circuit(&leads, world, room);
    return leads;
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
