/* The beams of lasers and tripwires. They are traced back from whatever might be in their way, so
 * a beam that nothing is near costs nothing. */
#include "rules/circuit_board.h"

enum { BEAM_WIDTH = 4 };

static bool is_open(const Circuit *circuit, Point cell)
{
    return grid_contains(circuit->grid, cell) &&
           !(grid_fixed(circuit->grid, cell)->traits & TRAIT_SOLID);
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
        return box_beyond((Box){box.x + inset, box.y, BEAM_WIDTH, box.h}, aim, length);
    return box_beyond((Box){box.x, box.y + inset, box.w, BEAM_WIDTH}, aim, length);
}

Point circuit_beam_end(const Circuit *circuit, const Part *source)
{
    Direction aim = aim_of(circuit, source->cell);
    Point first = point_step(source->cell, aim);
    return grid_contains(circuit->grid, first) ? grid_sight(circuit->grid, first, aim) : first;
}

/* A platform among the first `occupant_count` occupants cuts it short. */
static Box beam_among(const Circuit *circuit, const Part *source, int occupant_count)
{
    Direction aim = aim_of(circuit, source->cell);
    Box from = box_of_cell(source->cell, circuit->tile_size);
    Point end = circuit_beam_end(circuit, source);
    int length = box_gap(from, aim, box_of_cell(end, circuit->tile_size));
    for (int i = 0; i < occupant_count; i++) {
        const Occupant *occupant = &circuit->grid->occupants[i];
        if (occupant->kind == OCCUPANT_PLATFORM &&
            box_overlaps(occupant->box, band_from(circuit, source->cell, aim, length)))
            length = max_int(0, box_gap(from, aim, occupant->box));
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

/* Whether the beam of a tripwire, or else of a live laser, touches the box. A platform ends the
 * beam that it breaks, so platforms are left out of a tripwire's reach. */
static bool is_touched_by(const Circuit *circuit, const Part *part, Box box, bool by_tripwire)
{
    if (by_tripwire)
        return kind_is(part->kind, ROLE_INPUT, INPUT_TRIPWIRE) &&
               beam_touches(beam_among(circuit, part, 0), box);
    return part->kind->role == ROLE_LASER && circuit_live_pins(part) > 0 &&
           beam_touches(circuit_beam(circuit, part), box);
}

/* Looks from each of the box's cells along those rows and columns that have the source of a beam.
 * Tripwires that touch it are marked as pending. Returns whether a laser does. */
static inline bool trace_back(const Circuit *circuit, Box box, bool for_tripwires)
{
    Box cells = cells_under(circuit, box);
    for (Point cell = {0, cells.y}; cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++) {
            unsigned looks =
                (circuit->has.beam_rows & column_bit(cell.y) ? 1U << LEFT | 1U << RIGHT : 0) |
                (circuit->has.beam_columns & column_bit(cell.x) ? 1U << UP | 1U << DOWN : 0);
            for (; looks; looks &= looks - 1) {
                const Part *part = wiring_part_at(
                    circuit->wiring, grid_sight(circuit->grid, cell, (Direction)first_bit(looks)));
                if (!part || !is_touched_by(circuit, part, box, for_tripwires))
                    continue;
                if (!for_tripwires)
                    return true;
                bank_of(circuit, part)->pending |= set_of(circuit, part);
            }
        }
    }
    return false;
}

void circuit_trip_wires(Circuit *circuit, Box box)
{
    trace_back(circuit, box, true);
}

bool circuit_laser_hits(const Circuit *circuit, Box box)
{
    return circuit->has.lasers && trace_back(circuit, box, false);
}
