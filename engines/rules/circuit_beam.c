/* The beams of lasers and tripwires. They are traced back from whatever might be in their way, so
 * a beam that nothing is near costs nothing. */
#include "rules/circuit_board.h"

enum { BEAM_WIDTH = 4 };

static bool is_open(const Circuit *circuit, Point cell)
{
    return grid_contains(circuit->grid, cell) &&
           !(grid_fixed(circuit->grid, cell)->traits & TRAIT_SOLID);
}

/* The first cell that is not open or has something loose, going from `cell` itself. */
static Point first_closed(const Circuit *circuit, Point cell, Direction direction)
{
    while (is_open(circuit, cell) && !grid_has(circuit->grid, PLANE_LOOSE, cell))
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

Point circuit_beam_end(const Circuit *circuit, const Part *source)
{
    Direction aim = aim_of(circuit, source->cell);
    return first_closed(circuit, point_step(source->cell, aim), aim);
}

/* The first so many occupants are asked whether they stop it. */
static Box beam_among(const Circuit *circuit, const Part *source, int occupant_count)
{
    Direction aim = aim_of(circuit, source->cell);
    Box from = box_of_cell(source->cell, circuit->tile_size);
    Point end = circuit_beam_end(circuit, source);
    int length = gap_towards(from, aim, box_of_cell(end, circuit->tile_size));
    for (int i = 0; i < occupant_count; i++) {
        const Occupant *occupant = &circuit->grid->occupants[i];
        if (occupant->kind == OCCUPANT_PLATFORM &&
            box_overlaps(occupant->box, band_from(circuit, source->cell, aim, length)))
            length = max_int(0, gap_towards(from, aim, occupant->box));
    }
    return band_from(circuit, source->cell, aim, length);
}

Box circuit_beam(const Circuit *circuit, const Part *source)
{
    return beam_among(circuit, source, circuit->grid->occupant_count);
}

static bool beam_touches(Box beam, Box box)
{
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

/* A platform ends the beam that it breaks, so platforms are left out of a tripwire's reach. */
void circuit_trip_wires(Circuit *circuit, Box box)
{
    Box cells = cells_to_search(circuit, box);
    int looks = 0;
    for (const Part *part; (part = next_in_sight(circuit, cells, &looks));) {
        if (kind_is(part->kind, ROLE_INPUT, INPUT_TRIPWIRE) &&
            beam_touches(beam_among(circuit, part, 0), box))
            bank_of(circuit, part)->pending |= set_of(circuit, part);
    }
}

bool circuit_laser_hits(const Circuit *circuit, Box box)
{
    if (!circuit->has.lasers)
        return false;
    Box cells = cells_to_search(circuit, box);
    int looks = 0;
    for (const Part *part; (part = next_in_sight(circuit, cells, &looks));) {
        if (part->kind->role == ROLE_LASER && circuit_live_pins(part) > 0 &&
            beam_touches(circuit_beam(circuit, part), box))
            return true;
    }
    return false;
}
