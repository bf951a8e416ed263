#include "rules/teleport.h"

/* What an end holds: one of these, or ARRIVED_OCCUPANT plus its number. */
enum { ARRIVED_NOTHING, ARRIVED_LOOSE, ARRIVED_OCCUPANT };

static void add_pair(Arena *arena, Teleports *teleports, Point from, Point to, bool leads_back)
{
    *ARENA_PUSH(arena, teleports->ends, teleports->count) = (Teleport){from, to};
    if (leads_back)
        *ARENA_PUSH(arena, teleports->ends, teleports->count) = (Teleport){to, from};
}

Teleports teleports_new(Arena *arena, const World *world, const Room *room)
{
    Teleports teleports = {0};
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *link = &room->things[i];
        if (thing_kind(world, link)->role == ROLE_TELEPORT)
            add_pair(arena, &teleports, link->at, link->to, !link->values[TELEPORT_ONE_WAY]);
    }
    int counts[NUMBER_COUNT] = {0};
    Point cells[NUMBER_COUNT][2] = {0};
    for (int i = 0; i < room_area(room); i++) {
        int number = tile_number(room->tiles[i]);
        if (room_kind(world, room, i)->role == ROLE_TELEPORT)
            cells[number][counts[number]++ % 2] = room_cell(room, i);
    }
    for (int number = 0; number < NUMBER_COUNT; number++) {
        if (counts[number] == 2)
            add_pair(arena, &teleports, cells[number][0], cells[number][1], true);
    }
    return teleports;
}

const Teleport *teleport_at(const Teleports *teleports, Point cell)
{
    for (int i = 0; i < teleports->count; i++) {
        if (point_equal(teleports->ends[i].cell, cell))
            return &teleports->ends[i];
    }
    return NULL;
}

void teleport_send(const Teleport *end, Grid *grid, int who)
{
    grid_emit(grid, EVENT_TELEPORT, end->cell);
    grid_emit(grid, EVENT_TELEPORT, end->far_end);
    if (who == NOBODY)
        grid_move_loose(grid, end->cell, point_sub(end->far_end, end->cell), 0, MANNER_TELEPORT);
    else
        grid_move(grid, who, end->far_end, 0, MANNER_TELEPORT);
}

bool teleport_is_on(const Teleport *end, const Circuit *circuit)
{
    return max_int(circuit_signal(circuit, end->cell), circuit_signal(circuit, end->far_end)) !=
           SIGNAL_DEAD;
}

static int content_of(const Grid *grid, Point cell)
{
    if (grid_has(grid, PLANE_LOOSE, cell))
        return ARRIVED_LOOSE;
    int who = grid_occupant_at(grid, cell);
    return who == NOBODY ? ARRIVED_NOTHING : ARRIVED_OCCUPANT + who;
}

/* One loose thing may leave an end and another come in, on the same tick. */
static bool has_just_come(const Grid *grid, Point cell)
{
    const Glide *glide = grid_fresh_glide(grid, cell);
    return glide && glide->manner != MANNER_TELEPORT;
}

/* The two ends of a pair are neighbours in the list, so `i ^ 1` is the far one. */
void teleports_tick(const Teleports *teleports, uint16_t *arrivals, Grid *grid,
                    const Circuit *circuit)
{
    for (int i = 0; i < teleports->count; i++) {
        const Teleport *end = &teleports->ends[i];
        int content = content_of(grid, end->cell);
        if (content == arrivals[i] && !(content == ARRIVED_LOOSE && has_just_come(grid, end->cell)))
            continue;
        arrivals[i] = ARRIVED_NOTHING;
        int who = content == ARRIVED_LOOSE ? NOBODY : content - ARRIVED_OCCUPANT;
        if (content == ARRIVED_NOTHING || !grid_is_vacant(grid, end->far_end) ||
            !teleport_is_on(end, circuit) ||
            (who != NOBODY && !grid_can_enter(grid, who, end->far_end)))
            continue;
        teleport_send(end, grid, who);
        arrivals[i ^ 1] = (uint16_t)content;
    }
}
