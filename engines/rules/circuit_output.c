/* Doors, bombs and the tiles that they destroy. */
#include "rules/circuit_board.h"

/* How far a blast reaches, in half tiles. */
enum { SMALL_BLAST = 3, BIG_BLAST = 7 };

static bool is_in_doorway(const Grid *grid, Point cell)
{
    for (int i = 0; i < grid->occupant_count; i++) {
        if (box_overlaps(grid->occupants[i].box, box_of_cell(cell, grid->tile_size)))
            return true;
    }
    return grid_has(grid, PLANE_LOOSE, cell);
}

void circuit_open_doors(Circuit *circuit, Box box)
{
    for (int i = 0; i < circuit->bank_count; i++) {
        for (PartSet outputs = circuit->banks[i].outputs; outputs;) {
            const Part *part = take_part(circuit, i, &outputs);
            if (part->kind->role == ROLE_DOOR &&
                (circuit_live_pins(part) > 0 ||
                 box_overlaps(box, box_of_cell(part->cell, circuit->tile_size))))
                grid_set_fixed(circuit->grid, part->cell, 0);
        }
    }
}

/* A door that cannot close yet stays unsure, and so tries again on the next tick. */
static bool work_door(Circuit *circuit, const Part *door)
{
    Grid *grid = circuit->grid;
    bool is_open = part_is_gone(circuit, door);
    if (is_open == (circuit_live_pins(door) > 0))
        return false;
    if (is_open && is_in_doorway(grid, door->cell)) {
        bank_of(circuit, door)->unsure |= set_of(circuit, door);
        return false;
    }
    grid_set_fixed(grid, door->cell,
                   is_open ? grid->room->tiles[grid_index(grid, door->cell)].id : 0);
    return true;
}

bool circuit_destroy(Circuit *circuit, Point cell)
{
    bool removed = grid_destroy(circuit->grid, cell);
    circuit_rejoin_wires(circuit);
    return removed;
}

static int reach_of(const Circuit *circuit, Point bomb)
{
    const TileKind *kind = wiring_part_at(circuit->wiring, bomb)->kind;
    return (kind->variant == BOMB_BIG ? BIG_BLAST : SMALL_BLAST) * circuit->tile_size / 2;
}

static bool blast_reaches(const Circuit *circuit, Point bomb, Point pixel)
{
    Point gap = point_sub(pixel, cell_centre(bomb, circuit->tile_size));
    int64_t reach = reach_of(circuit, bomb);
    return (int64_t)gap.x * gap.x + (int64_t)gap.y * gap.y <= reach * reach;
}

static void explode(Circuit *circuit, const Part *bomb)
{
    grid_set_fixed(circuit->grid, bomb->cell, 0);
    circuit->blasts[circuit->blast_count++] = bomb->cell;
    int cells = reach_of(circuit, bomb->cell) / circuit->tile_size;
    for (int y = -cells; y <= cells; y++) {
        for (int x = -cells; x <= cells; x++) {
            Point cell = point_add(bomb->cell, (Point){x, y});
            if (blast_reaches(circuit, bomb->cell, cell_centre(cell, circuit->tile_size)))
                grid_destroy(circuit->grid, cell);
        }
    }
    grid_emit(circuit->grid, EVENT_EXPLODE, bomb->cell);
}

/* Wires that a blast breaks are parted only at the end, so all the bombs on a net go off. */
void circuit_sense(Circuit *circuit)
{
    if (circuit->has.buttons || circuit->has.tripwires)
        circuit_work_sensors(circuit);
    const Part *moved_door = NULL;
    circuit->blast_count = 0;
    for (int i = 0; i < circuit->bank_count; i++) {
        Bank *bank = &circuit->banks[i];
        PartSet unsure = bank->unsure & bank->outputs;
        for (bank->unsure &= ~unsure; unsure;) {
            const Part *part = take_part(circuit, i, &unsure);
            Role output = part->kind->role;
            if (output == ROLE_DOOR && work_door(circuit, part))
                moved_door = part;
            if (output == ROLE_BOMB && !part_is_gone(circuit, part) && circuit_live_pins(part) > 0)
                explode(circuit, part);
        }
    }
    if (moved_door)
        grid_emit(circuit->grid, EVENT_UNLOCK, moved_door->cell);
    circuit_rejoin_wires(circuit);
}

bool circuit_is_dangerous(const Circuit *circuit)
{
    for (int i = 0; circuit->has.lasers && i < circuit->bank_count; i++) {
        for (PartSet lasers = circuit->banks[i].lasers; lasers;) {
            if (circuit_live_pins(take_part(circuit, i, &lasers)) > 0)
                return true;
        }
    }
    return circuit->blast_count > 0;
}

bool circuit_blast_hits(const Circuit *circuit, Box box)
{
    for (int i = 0; i < circuit->blast_count; i++) {
        Point nearest = box_nearest(box, cell_centre(circuit->blasts[i], circuit->tile_size));
        if (blast_reaches(circuit, circuit->blasts[i], nearest))
            return true;
    }
    return false;
}
