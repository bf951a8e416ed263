/* Doors, bombs and the tiles that they destroy. */
#include "rules/circuit_board.h"

/* How far a blast reaches, in half tiles. */
enum { SMALL_BLAST = 3, BIG_BLAST = 7 };

static bool crowd_touches(const Crowd *crowd, Box box)
{
    for (int i = 0; i < crowd_size(crowd); i++) {
        if (box_overlaps(crowd_box(crowd, i), box))
            return true;
    }
    return false;
}

void circuit_open_doors(Circuit *circuit, Box hero)
{
    for (int i = 0; i < circuit->bank_count; i++) {
        for (PartSet outputs = circuit->banks[i].outputs; outputs;) {
            const Part *part = circuit_take(circuit, i, &outputs);
            if (part->kind->role == ROLE_DOOR &&
                (circuit_live_pins(part) > 0 ||
                 box_overlaps(hero, box_of_cell(part->cell, circuit->tile_size))))
                circuit_flip_part(circuit, part);
        }
        circuit->banks[i].unsure |= circuit->banks[i].outputs;
    }
}

/* A door that cannot close yet stays unsure, and so tries again on the next tick. */
static bool work_door(Circuit *circuit, const Part *door, const Crowd *crowd)
{
    bool is_open = part_is_set(circuit, door);
    if (is_open == (circuit_live_pins(door) > 0))
        return false;
    if (is_open && crowd_touches(crowd, box_of_cell(door->cell, circuit->tile_size))) {
        bank_of(circuit, door)->unsure |= set_of(circuit, door);
        return false;
    }
    circuit_flip_part(circuit, door);
    return true;
}

static bool remove_tile(Circuit *circuit, Point cell)
{
    const Part *part = wiring_part_at(circuit->wiring, cell);
    if (!part || !(part->kind->traits & TRAIT_DESTROYABLE) || part_is_set(circuit, part))
        return false;
    circuit_flip_part(circuit, part);
    circuit_emit(circuit, EVENT_DIG, cell);
    return true;
}

bool circuit_destroy(Circuit *circuit, Point cell)
{
    bool removed = remove_tile(circuit, cell);
    circuit_mend(circuit);
    return removed;
}

static int reach_of(const Circuit *circuit, Point bomb)
{
    const TileKind *kind = wiring_part_at(circuit->wiring, bomb)->kind;
    return (kind->variant == BOMB_BIG ? BIG_BLAST : SMALL_BLAST) * circuit->tile_size / 2;
}

static bool blast_reaches(const Circuit *circuit, Point bomb, Point pixel)
{
    Point gap = point_sub(pixel, circuit_centre(circuit, bomb));
    int64_t reach = reach_of(circuit, bomb);
    return (int64_t)gap.x * gap.x + (int64_t)gap.y * gap.y <= reach * reach;
}

static void explode(Circuit *circuit, const Part *bomb)
{
    circuit_flip_part(circuit, bomb);
    circuit->blasts[circuit->blast_count++] = bomb->cell;
    int cells = reach_of(circuit, bomb->cell) / circuit->tile_size;
    for (int y = -cells; y <= cells; y++) {
        for (int x = -cells; x <= cells; x++) {
            Point cell = point_add(bomb->cell, (Point){x, y});
            if (blast_reaches(circuit, bomb->cell, circuit_centre(circuit, cell)))
                remove_tile(circuit, cell);
        }
    }
    circuit_emit(circuit, EVENT_EXPLODE, bomb->cell);
}

/* Wires that a blast breaks are parted only at the end, so all the bombs on a net go off. */
void circuit_work_outputs(Circuit *circuit, const Crowd *crowd)
{
    const Part *moved_door = NULL;
    circuit->blast_count = 0;
    for (int i = 0; i < circuit->bank_count; i++) {
        Bank *bank = &circuit->banks[i];
        PartSet unsure = bank->unsure & bank->outputs;
        for (bank->unsure &= ~unsure; unsure;) {
            const Part *part = circuit_take(circuit, i, &unsure);
            Role output = part->kind->role;
            if (output == ROLE_DOOR && work_door(circuit, part, crowd))
                moved_door = part;
            if (output == ROLE_BOMB && !part_is_set(circuit, part) && circuit_live_pins(part) > 0)
                explode(circuit, part);
        }
    }
    if (moved_door)
        circuit_emit(circuit, EVENT_UNLOCK, moved_door->cell);
    circuit_mend(circuit);
}

bool circuit_blast_hits(const Circuit *circuit, Box box)
{
    for (int i = 0; i < circuit->blast_count; i++) {
        Point nearest = box_nearest(box, circuit_centre(circuit, circuit->blasts[i]));
        if (blast_reaches(circuit, circuit->blasts[i], nearest))
            return true;
    }
    return false;
}
