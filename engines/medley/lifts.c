/* Pieces and movers. Each is a platform to the pixel, and takes one cell of the grid. */
#include "medley/state.h"
#include "rules/carry.h"

static Point cell_of(const Lift *lift, const Journey *journey, Box box)
{
    return lift->is_piece ? piece_cell(&journey->piece, &lift->course)
                          : point_cell(box_centre(box), MEDLEY_CELL);
}

static Box box_of(const Lift *lift, const Journey *journey)
{
    if (!lift->is_piece)
        return mover_platform(&lift->mover, journey->clock).box;
    int lag = journey->piece.heading * journey->piece.wait * MEDLEY_CELL / PIECE_TICKS;
    return box_moved(box_of_cell(piece_cell(&journey->piece, &lift->course), MEDLEY_CELL),
                     point_scale(lift->course.stride, -lag));
}

static void note_cell(Medley *medley, int index)
{
    Point cell = medley->grid->occupants[first_lift(medley->plan) + index].cell;
    if (grid_contains(medley->grid, cell))
        medley->lift_in[cell.y][cell.x] = index;
}

void medley_place_lifts(Medley *medley)
{
    const Plan *plan = medley->plan;
    for (int i = 0; i < plan->lift_count; i++) {
        const Lift *lift = &plan->lifts[i];
        Box box = box_of(lift, &medley->journeys[i]);
        grid_place(medley->grid, first_lift(plan) + i, OCCUPANT_PLATFORM,
                   cell_of(lift, &medley->journeys[i], box));
        medley->grid->occupants[first_lift(plan) + i].box = box;
        medley->platforms[i] = (Platform){box, .one_way = lift->mover.track.one_way};
        note_cell(medley, i);
    }
}

/* Takes a journey one tick further, as if nothing were in the way. Returns false if it stays. */
static bool advance(const Medley *medley, const Lift *lift, Journey *journey)
{
    Signal signal = circuit_signal(medley->circuit, lift->home);
    if (!lift->is_piece) {
        journey->clock = mover_advance(&lift->mover, journey->clock, signal);
        return signal != SIGNAL_DEAD;
    }
    if (lift->own_switch && circuit_is_live(medley->circuit, *lift->own_switch))
        signal = SIGNAL_LIVE;
    piece_follow(&journey->piece, &lift->course, signal);
    bool moves = journey->piece.heading != 0;
    piece_tick(&journey->piece, &lift->course, PIECE_TICKS);
    return moves;
}

/* Two that touch may have their cells two apart, as a piece takes its next cell at once. */
static bool meets_another(const Medley *medley, int index, Point cell, Box box)
{
    enum { REACH = 2 };
    for (Point near = {0, cell.y - REACH}; near.y <= cell.y + REACH; near.y++) {
        for (near.x = cell.x - REACH; near.x <= cell.x + REACH; near.x++) {
            if (!grid_has(medley->grid, PLANE_PLATFORM, near))
                continue;
            int other = medley->lift_in[near.y][near.x];
            if (other != index &&
                (point_equal(near, cell) || box_overlaps(box, medley->platforms[other].box)))
                return true;
        }
    }
    return false;
}

/* At something that cannot be moved, a piece waits and a mover turns round. In the first pass
 * it does nothing, and returns false, if its step is to the right or down. */
static bool move_lift(Medley *medley, int index, bool is_first_pass)
{
    const Lift *lift = &medley->plan->lifts[index];
    int who = first_lift(medley->plan) + index;
    Occupant *occupant = &medley->grid->occupants[who];
    Platform *platform = &medley->platforms[index];
    Journey *journey = &medley->journeys[index];
    Journey next = *journey;
    platform->motion = (Point){0, 0};
    if (!advance(medley, lift, &next))
        return true;
    Box box = box_of(lift, &next);
    Point cell = cell_of(lift, &next, box);
    Point by = point_sub(cell, occupant->cell);
    Point motion = point_sub(box_corner(box), box_corner(platform->box));
    if (motion.x + motion.y > 0 && is_first_pass)
        return false;
    if ((motion.x + motion.y != 0 && meets_another(medley, index, cell, box)) ||
        (by.x + by.y != 0 &&
         !carry_on_platform(medley->grid, who, platform->one_way, by, PIECE_TICKS))) {
        if (!lift->is_piece)
            journey->clock = mover_turn_round(&lift->mover, journey->clock);
        return true;
    }
    *journey = next;
    note_cell(medley, index);
    platform->motion = motion;
    platform->box = occupant->box = box;
    return true;
}

/* Of several that go the same way the leading one goes first, so that no rider is moved twice. */
void medley_move_lifts(Medley *medley)
{
    int count = 0;
    for (int i = 0; i < medley->plan->lift_count; i++) {
        if (!move_lift(medley, i, true))
            medley->later_lifts[count++] = i;
    }
    while (count > 0)
        move_lift(medley, medley->later_lifts[--count], false);
}
