#include "rules/wiring.h"

#include <string.h>

enum {
    /* What `not` and `buffer` do when they extend no gate. */
    LONE_READS = 1 << LEFT | 1 << UP,
    LONE_DRIVES = 1 << RIGHT | 1 << DOWN,
};

/* A cell owns these terminals; its other two borders belong to its neighbours. */
enum { TOP_TERMINAL, LEFT_TERMINAL, INSIDE_TERMINAL, TERMINALS_A_CELL };

static int terminal_count(const Room *room)
{
    return (room->size.x + 1) * (room->size.y + 1) * TERMINALS_A_CELL;
}

Wiring *wiring_new(Arena *arena, const World *world)
{
    int cells = 0;
    int terminals = 0;
    for (int i = 0; i < world->room_count; i++) {
        cells = max_int(cells, room_area(&world->rooms[i]));
        terminals = max_int(terminals, terminal_count(&world->rooms[i]));
    }
    Wiring *wiring = ARENA_NEW(arena, Wiring, 1);
    *wiring = (Wiring){
        .world = world,
        .parts = ARENA_NEW(arena, Part, cells),
        .part_in_cell = ARENA_NEW(arena, int, cells),
        .wires = ARENA_NEW(arena, int, cells),
        .terminals = ARENA_NEW(arena, Net, terminals),
    };
    return wiring;
}

static bool has_two_inputs(const TileKind *kind)
{
    return kind->role == ROLE_GATE && kind->variant <= GATE_XOR;
}

static unsigned sides_with_wires(const Wiring *wiring, Point cell)
{
    unsigned sides = 0;
    for (Direction side = UP; side < DIRECTION_COUNT; side++) {
        Role role = room_kind_at(wiring->world, wiring->room, point_step(cell, side))->role;
        sides |= role == ROLE_WIRE || role == ROLE_GATE ? 1U << side : 0;
    }
    return sides;
}

static Part part_of(const Wiring *wiring, const TileKind *kind, Point cell)
{
    Part part = {kind, cell};
    if (has_two_inputs(kind)) {
        part.reads = 1U << turn_left(kind->direction) | 1U << turn_right(kind->direction);
        part.drives = 1U << kind->direction;
    } else if (kind->role == ROLE_GATE) {
        part.reads = LONE_READS;
        part.drives = LONE_DRIVES;
    } else if (kind->role == ROLE_INPUT || kind->role == ROLE_SWITCH) {
        part.drives = EVERY_SIDE;
    } else {
        part.reads = kind_is_output(kind) ? EVERY_SIDE : sides_with_wires(wiring, cell);
        if (kind->role == ROLE_DOOR || kind->traits & TRAIT_CONVEYS)
            part.reads |= 1U << PIN_INSIDE;
    }
    return part;
}

/* The row of `not` and `buffer` that a gate points into keeps its direction. */
static void extend(Wiring *wiring, const Part *gate)
{
    Direction direction = gate->kind->direction;
    Part *next = wiring_part_at(wiring, point_step(gate->cell, direction));
    while (next && next->drives == LONE_DRIVES) {
        next->reads = 1U << turn_back(direction);
        next->drives = 1U << direction;
        next = wiring_part_at(wiring, point_step(next->cell, direction));
    }
}

void wiring_list_parts(Wiring *wiring, const Room *room)
{
    wiring->room = room;
    wiring->part_count = wiring->wire_count = 0;
    for (int i = 0, area = room_area(room); i < area; i++) {
        const TileKind *kind = room_kind(wiring->world, room, i);
        bool is_part = kind_is_part(kind);
        wiring->part_in_cell[i] = is_part ? wiring->part_count : NO_PART;
        if (is_part)
            wiring->parts[wiring->part_count++] = part_of(wiring, kind, room_cell(room, i));
        if (kind->role == ROLE_WIRE)
            wiring->wires[wiring->wire_count++] = i;
    }
    /* Where several gates point into one cell, the first in reading order has it. */
    for (int i = 0; i < wiring->part_count; i++) {
        if (has_two_inputs(wiring->parts[i].kind))
            extend(wiring, &wiring->parts[i]);
    }
}

Net *wiring_net(const Wiring *wiring, Point cell, int pin)
{
    static const int owned[PIN_COUNT] = {TOP_TERMINAL, LEFT_TERMINAL, TOP_TERMINAL, LEFT_TERMINAL,
                                         INSIDE_TERMINAL};
    int owner = (cell.y + (pin == DOWN)) * (wiring->room->size.x + 1) + cell.x + (pin == RIGHT);
    Net *net = &wiring->terminals[owner * TERMINALS_A_CELL + owned[pin]];
    for (; net->joined_to; net = net->joined_to) {
        if (net->joined_to->joined_to)
            net->joined_to = net->joined_to->joined_to; /* halves the way for the next search */
    }
    return net;
}

static void join(Net *a, Net *b)
{
    if (a < b)
        b->joined_to = a;
    else if (b < a)
        a->joined_to = b;
}

static void join_wire(Wiring *wiring, Point cell, int wire)
{
    if (wire == WIRE_STRAIGHT) {
        join(wiring_net(wiring, cell, UP), wiring_net(wiring, cell, DOWN));
        join(wiring_net(wiring, cell, LEFT), wiring_net(wiring, cell, RIGHT));
        return;
    }
    unsigned arms = wire_arms(wire);
    for (int side = UP, first = __builtin_ctz(arms); side < DIRECTION_COUNT; side++) {
        if (arms & 1U << side)
            join(wiring_net(wiring, cell, first), wiring_net(wiring, cell, side));
    }
}

/* Doors that touch are one door, and conveyors in a row are one conveyor. */
static void join_insides(Wiring *wiring, const Part *part, Direction side)
{
    const Part *next = wiring_part_at(wiring, point_step(part->cell, side));
    if (next && part->reads & next->reads & 1U << PIN_INSIDE &&
        part->kind->role == next->kind->role && (side == LEFT || part->kind->role == ROLE_DOOR))
        join(wiring_net(wiring, part->cell, PIN_INSIDE),
             wiring_net(wiring, next->cell, PIN_INSIDE));
}

static bool is_driven(const Part *part)
{
    for (unsigned pins = part->reads; pins; pins &= pins - 1) {
        if (part->pins[__builtin_ctz(pins)].net->has_driver)
            return true;
    }
    return false;
}

static void note_what_is_wired(Wiring *wiring)
{
    Part *end = wiring->parts + wiring->part_count;
    for (Part *part = wiring->parts; part < end; part++) {
        if (part->reads & 1U << PIN_INSIDE && is_driven(part))
            part->pins[PIN_INSIDE].net->has_driver = true;
    }
    for (Part *part = wiring->parts; part < end; part++)
        part->is_wired = is_driven(part);
}

static void plug_in(Wiring *wiring, int index)
{
    Part *part = &wiring->parts[index];
    for (unsigned pins = part->reads | part->drives; pins; pins &= pins - 1) {
        int pin = __builtin_ctz(pins);
        Net *net = wiring_net(wiring, part->cell, pin);
        part->pins[pin] = (Pin){net, net->readers, index};
        if (part->reads & 1U << pin)
            net->readers = &part->pins[pin];
        else
            net->has_driver = true;
    }
}

void wiring_join(Wiring *wiring, const uint8_t *standing)
{
    if (wiring->part_count + wiring->wire_count == 0)
        return;
    memset(wiring->terminals, 0, (size_t)terminal_count(wiring->room) * sizeof(Net));
    for (const int *at = wiring->wires; at < wiring->wires + wiring->wire_count; at++) {
        if (!standing || standing[*at])
            join_wire(wiring, room_cell(wiring->room, *at),
                      room_kind(wiring->world, wiring->room, *at)->variant);
    }
    for (int i = 0; i < wiring->part_count; i++) {
        join_insides(wiring, &wiring->parts[i], LEFT);
        join_insides(wiring, &wiring->parts[i], UP);
    }
    for (int i = 0; i < wiring->part_count; i++)
        plug_in(wiring, i);
    if (!standing)
        note_what_is_wired(wiring);
}

unsigned wiring_sides(const Wiring *wiring, Point cell)
{
    const TileKind *kind = room_kind_at(wiring->world, wiring->room, cell);
    if (kind->role == ROLE_WIRE)
        return wire_arms(kind->variant);
    const Part *part = wiring_part_at(wiring, cell);
    return part ? (part->reads | part->drives) & EVERY_SIDE : 0;
}
