/* The beams of lasers and tripwires. They are traced back from whatever might be in their way, so
 * a beam that nothing is near costs nothing. */
#include "rules/circuit_board.h"

enum { BEAM_WIDTH = 4 };

static bool is_open(const Circuit *circuit, Point cell)
{
    return room_contains(&circuit->standing, cell) &&
           !(room_kind_at(circuit->run->world, &circuit->standing, cell)->traits & TRAIT_SOLID);
}

/* The first cell that is not open, going from `cell` itself. */
static Point first_closed(const Circuit *circuit, Point cell, Direction direction)
{
    while (is_open(circuit, cell))
        cell = point_step(cell, direction);
    return cell;
}

/* A beam leaves by the first open side. Without one, it has no length whichever way it points. */
static Direction aim_of(const Circuit *circuit, Point source)
{
    Direction aim = DOWN;
    while (aim != LEFT && !is_open(circuit, point_step(source, aim)))
        aim = turn_left(aim);
    return aim;
}

/* The band that runs `length` pixels from the middle of a cell's side. */
static Box band_from(const Circuit *circuit, Point cell, Direction aim, int length)
{
    Box box = box_of_cell(cell, circuit->tile_size);
    int inset = (circuit->tile_size - BEAM_WIDTH) / 2;
    if (aim == UP || aim == DOWN)
        return (Box){box.x + inset, aim == UP ? box.y - length : box.y + box.h, BEAM_WIDTH, length};
    return (Box){aim == LEFT ? box.x - length : box.x + box.w, box.y + inset, length, BEAM_WIDTH};
}

/* From a side of one box to the facing side of another; below 0 if they overlap. */
static int gap_towards(Box from, Direction aim, Box to)
{
    if (aim == UP || aim == DOWN)
        return aim == UP ? from.y - to.y - to.h : to.y - from.y - from.h;
    return aim == LEFT ? from.x - to.x - to.w : to.x - from.x - from.w;
}

Box circuit_beam(const Circuit *circuit, const Part *source, const Crowd *crowd)
{
    Direction aim = aim_of(circuit, source->cell);
    Box from = box_of_cell(source->cell, circuit->tile_size);
    Point wall = first_closed(circuit, point_step(source->cell, aim), aim);
    int length = gap_towards(from, aim, box_of_cell(wall, circuit->tile_size));
    for (int i = 0; i < crowd->solid_count; i++) {
        if (box_overlaps(crowd->solids[i], band_from(circuit, source->cell, aim, length)))
            length = max_int(0, gap_towards(from, aim, crowd->solids[i]));
    }
    return band_from(circuit, source->cell, aim, length);
}

static bool beam_touches(const Circuit *circuit, const Part *source, Box box, const Crowd *crowd)
{
    Box beam = circuit_beam(circuit, source, crowd);
    return beam.w > 0 && beam.h > 0 && box_overlaps(beam, box);
}

/* Looks each way from each of the cells, and gives the next part in sight, or NULL at the end. */
static const Part *next_in_sight(const Circuit *circuit, Box cells, int *looks)
{
    while (*looks < cells.w * cells.h * DIRECTION_COUNT) {
        Direction look = (Direction)(*looks % DIRECTION_COUNT);
        int index = (*looks)++ / DIRECTION_COUNT;
        Point cell = {cells.x + index % cells.w, cells.y + index / cells.w};
        const Part *part = wiring_part_at(circuit->wiring, first_closed(circuit, cell, look));
        if (part)
            return part;
    }
    return NULL;
}

/* Most boxes share no row or column with the source of any beam. */
static Box cells_to_search(const Circuit *circuit, Box box)
{
    Box cells = cells_under(circuit, box);
    bool in_line = false;
    for (int x = cells.x; x < cells.x + cells.w; x++)
        in_line |= (circuit->has.beam_columns & line_bit(x)) != 0;
    for (int y = cells.y; y < cells.y + cells.h; y++)
        in_line |= (circuit->has.beam_rows & line_bit(y)) != 0;
    return in_line ? cells : (Box){0};
}

/* A solid ends the beam that it breaks, so solids are left out of a tripwire's reach. */
void circuit_trip_wires(Circuit *circuit, Box box)
{
    Box cells = cells_to_search(circuit, box);
    int looks = 0;
    for (const Part *part; (part = next_in_sight(circuit, cells, &looks));) {
        if (kind_is(part->kind, ROLE_INPUT, INPUT_TRIPWIRE) &&
            beam_touches(circuit, part, box, &(Crowd){0}))
            bank_of(circuit, part)->pending |= set_of(circuit, part);
    }
}

bool circuit_laser_hits(const Circuit *circuit, Box box, const Crowd *crowd)
{
    if (!circuit->has.lasers)
        return false;
    Box cells = cells_to_search(circuit, box);
    int looks = 0;
    for (const Part *part; (part = next_in_sight(circuit, cells, &looks));) {
        if (part->kind->role == ROLE_LASER && circuit_live_pins(part) > 0 &&
            beam_touches(circuit, part, box, crowd))
            return true;
    }
    return false;
}
