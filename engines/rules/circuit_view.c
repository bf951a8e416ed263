/* Shows a circuit. Frame 0 of a part's art is dead and frame 1 live, or for a door shut and open.
 * Straight wires and gate extensions have further frames, which are described below. */
#include "rules/circuit_board.h"

enum {
    LASER_GLOW = 0xFF3050,
    LASER_CORE = 0xFFE8E0,
    TRIPWIRE_WHOLE = 0x38B088,
    TRIPWIRE_BROKEN = 0xFFD050,
    GLOW_WIDTH = 2,
    PULSE_PACE = 2,
};

/* How much a strand of a straight wire seems to be meant: by the neighbours that it joins, and by
 * whether it leads to any part. */
static int weight_of_strand(const Wiring *wiring, Point cell, Direction end)
{
    const Net *net = wiring_net(wiring, cell, end);
    int weight = net->has_driver || net->readers ? 2 : 0;
    for (int i = 0; i < 2; i++, end = turn_back(end))
        weight += (int)(wiring_sides(wiring, point_step(cell, end)) >> turn_back(end) & 1);
    return weight;
}

/* Most straight wires use one strand, and are easier to follow without the other. */
static int frame_of_straight(const Wiring *wiring, Point cell)
{
    int lean = weight_of_strand(wiring, cell, UP) - weight_of_strand(wiring, cell, LEFT);
    int strands = lean > 0 ? UPRIGHT_STRAND : lean < 0 ? LEVEL_STRAND : BOTH_STRANDS;
    return strands + (wiring_net(wiring, cell, UP)->live_drivers > 0) +
           2 * (wiring_net(wiring, cell, LEFT)->live_drivers > 0);
}

/* After its first two frames, a `not` or `buffer` has two for each way that it may point when it
 * extends another gate. */
static int first_frame_of(const Part *part)
{
    bool extends = part->kind->role == ROLE_GATE && part->kind->variant >= GATE_NOT &&
                   __builtin_popcount(part->drives) == 1;
    return extends ? 2 + 2 * first_bit(part->drives) : 0;
}

static void show_wire(const Circuit *circuit, View *view, int index)
{
    Point cell = room_cell(view->room, index);
    ViewTile *tile = &view->tiles[index];
    if (tile->id == 0)
        return;
    tile->live = circuit_is_live(circuit, cell);
    bool is_straight = view->world->palette[tile->id].variant == WIRE_STRAIGHT;
    tile->frame = (uint8_t)(is_straight ? frame_of_straight(circuit->wiring, cell) : tile->live);
}

/* What else a signal works is only marked live: its frames are its engine's. */
static void show_part(const Circuit *circuit, View *view, const Part *part)
{
    int index = room_index(view->room, part->cell);
    ViewTile *tile = &view->tiles[index];
    bool is_open = part->kind->role == ROLE_DOOR && part_is_gone(circuit, part);
    if (is_open)
        view_set_tile(view, part->cell, view->room->tiles[index].id);
    if (tile->id == 0)
        return;
    tile->live = circuit_is_live(circuit, part->cell);
    if (part->kind->role == ROLE_DOOR)
        tile->frame = is_open;
    else if (part->drives || kind_is_output(part->kind))
        tile->frame = (uint8_t)(first_frame_of(part) + tile->live);
}

/* Wider across its length, or narrower below 0. */
static Box widened(Box beam, int by)
{
    return beam.w < beam.h ? (Box){beam.x - by, beam.y, beam.w + 2 * by, beam.h}
                           : (Box){beam.x, beam.y - by, beam.w, beam.h + 2 * by};
}

static void show_beam(const Circuit *circuit, View *view, const Part *part)
{
    bool is_live = circuit_is_live(circuit, part->cell);
    bool is_tripwire = kind_is(part->kind, ROLE_INPUT, INPUT_TRIPWIRE);
    if (!is_tripwire && !(is_live && part->kind->role == ROLE_LASER))
        return;
    Box beam = circuit_beam(circuit, part);
    if (beam.w == 0 || beam.h == 0 || !box_overlaps(beam, view->camera))
        return;
    if (is_tripwire) {
        view_fill(view, widened(beam, -1), is_live ? TRIPWIRE_BROKEN : TRIPWIRE_WHOLE)->style =
            STYLE_GHOST;
        return;
    }
    int pulse = view->calm ? 0 : view->tick / PULSE_PACE % 2;
    view_fill(view, widened(beam, GLOW_WIDTH + pulse), LASER_GLOW)->style = STYLE_GHOST;
    view_fill(view, beam, LASER_GLOW);
    view_fill(view, widened(beam, -1), LASER_CORE);
}

void circuit_view(const Circuit *circuit, View *view)
{
    const Wiring *wiring = circuit->wiring;
    for (int i = 0; i < wiring->wire_count; i++)
        show_wire(circuit, view, wiring->wires[i]);
    for (int i = 0; i < wiring->part_count; i++) {
        show_part(circuit, view, &wiring->parts[i]);
        show_beam(circuit, view, &wiring->parts[i]);
    }
}
