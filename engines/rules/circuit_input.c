/* Levers, buttons and tripwires. */
#include "rules/circuit_board.h"

enum { BUTTON_MARGIN = 4, BUTTON_HEIGHT = 6 };

bool circuit_flip_lever(Circuit *circuit, Point cell)
{
    const Part *part = wiring_part_at(circuit->wiring, cell);
    if (!part || !(kind_is_lever(part->kind) || part->kind->role == ROLE_SWITCH))
        return false;
    circuit_flip(circuit, (int)(bank_of(circuit, part) - circuit->banks), set_of(circuit, part));
    return true;
}

/* A button lies on the floor of its cell. */
static Box plate_of(const Circuit *circuit, Point cell)
{
    Box box = box_of_cell(cell, circuit->tile_size);
    return (Box){box.x + BUTTON_MARGIN, box.y + box.h - BUTTON_HEIGHT, box.w - 2 * BUTTON_MARGIN,
                 BUTTON_HEIGHT};
}

static void press_buttons(Circuit *circuit, Box box)
{
    Box cells = cells_under(circuit, box);
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            const Part *part = wiring_part_at(circuit->wiring, (Point){x, y});
            if (part && kind_is(part->kind, ROLE_INPUT, INPUT_BUTTON) &&
                box_overlaps(box, plate_of(circuit, part->cell)))
                bank_of(circuit, part)->pending |= set_of(circuit, part);
        }
    }
}

static PartSet sensors_of(const Bank *bank)
{
    return bank->inputs[INPUT_BUTTON] | bank->inputs[INPUT_TRIPWIRE];
}

/* Those that have a loose thing on them, or at the end of their beam. */
static PartSet feel_loose_things(const Circuit *circuit, int bank)
{
    PartSet felt = 0;
    for (PartSet sensors = sensors_of(&circuit->banks[bank]); sensors;) {
        const Part *part = take_part(circuit, bank, &sensors);
        Point cell =
            part->kind->variant == INPUT_BUTTON ? part->cell : circuit_beam_end(circuit, part);
        felt |= grid_has(circuit->grid, PLANE_LOOSE, cell) ? set_of(circuit, part) : 0;
    }
    return felt;
}

void circuit_work_sensors(Circuit *circuit)
{
    const Grid *grid = circuit->grid;
    for (int i = 0; i < circuit->bank_count; i++)
        circuit->banks[i].pending =
            grid->keeping == KEEP_LOSSES ? 0 : feel_loose_things(circuit, i);
    for (int i = 0; i < grid->occupant_count; i++) {
        Box box = grid->occupants[i].box;
        if (circuit->has.buttons && box_overlaps(circuit->has.button_area, box))
            press_buttons(circuit, box);
        if (circuit->has.tripwires)
            circuit_trip_wires(circuit, box);
    }
    for (int i = 0; i < circuit->bank_count; i++) {
        const Bank *bank = &circuit->banks[i];
        PartSet pressed = bank->pending & ~bank->known;
        if (pressed)
            grid_emit(grid, EVENT_SWITCH, take_part(circuit, i, &pressed)->cell);
        circuit_flip(circuit, i, (bank->pending ^ bank->known) & sensors_of(bank));
    }
}
