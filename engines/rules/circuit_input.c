/* Levers, buttons and tripwires. */
#include "rules/circuit_board.h"

#include "base/reader.h"

enum { BUTTON_MARGIN = 4, BUTTON_HEIGHT = 6 };

bool circuit_lever_is_on(const Circuit *circuit, int lever)
{
    return circuit->memory->bits[circuit->most_banks + lever / BANK_SIZE] >> lever % BANK_SIZE & 1;
}

static void remember_flip(Circuit *circuit, int lever)
{
    circuit->memory->bits[circuit->most_banks + lever / BANK_SIZE] ^= (PartSet)1
                                                                      << lever % BANK_SIZE;
}

/* Levers count through the world in reading order. */
static int lever_number(const Circuit *circuit, Place place)
{
    const World *world = circuit->run->world;
    const Room *room = &world->rooms[place.room];
    int lever = circuit->first_lever[place.room];
    for (int i = room_index(room, place.cell) - 1; i >= 0; i--)
        lever += kind_is_lever(room_kind(world, room, i));
    return lever;
}

/* A lever is written as "ROOM,X,Y", so that it is still found after the level was edited. */
void circuit_start(Circuit *circuit, void *memory, const Fields *fields)
{
    const World *world = circuit->run->world;
    circuit->memory = memory;
    Reader reader = reader_of_line(fields_get(fields, "levers"));
    for (Place place = {0}; reader_take_place(&reader, world, &place);) {
        if (place.room != NO_ROOM &&
            kind_is_lever(room_kind_at(world, &world->rooms[place.room], place.cell)))
            remember_flip(circuit, lever_number(circuit, place));
    }
}

void circuit_progress(const Circuit *circuit, Fields *fields)
{
    const World *world = circuit->run->world;
    Buffer levers = {.arena = fields->arena};
    for (int number = 1, lever = 0; number <= world->room_count; number++) {
        const Room *room = &world->rooms[number - 1];
        for (int i = 0; lever < circuit->first_lever[number]; i++) {
            if (kind_is_lever(room_kind(world, room, i)) && circuit_lever_is_on(circuit, lever++)) {
                Point cell = room_cell(room, i);
                buffer_printf(&levers, "%s%d,%d,%d", levers.size ? " " : "", number, cell.x,
                              cell.y);
            }
        }
    }
    if (levers.size > 0)
        fields_set(fields, "levers", "%s", levers.data);
}

void circuit_restore_levers(Circuit *circuit)
{
    const Wiring *wiring = circuit->wiring;
    int lever = circuit->first_lever[circuit->memory->room];
    for (const Part *part = wiring->parts; part < wiring->parts + wiring->part_count; part++) {
        if (kind_is_lever(part->kind) && circuit_lever_is_on(circuit, lever++))
            circuit_flip_part(circuit, part);
    }
}

static bool flip_lever_in(Circuit *circuit, Point cell)
{
    const Part *part = wiring_part_at(circuit->wiring, cell);
    if (!part || !kind_is_lever(part->kind))
        return false;
    circuit_flip_part(circuit, part);
    remember_flip(circuit, lever_number(circuit, (Place){circuit->memory->room, cell}));
    circuit_emit(circuit, EVENT_SWITCH, cell);
    return true;
}

/* Of two levers side by side, the one under the box's centre is meant. */
bool circuit_flip_lever(Circuit *circuit, Box box)
{
    if (flip_lever_in(circuit, point_cell(box_centre(box), circuit->tile_size)))
        return true;
    Box cells = cells_under(circuit, box);
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            if (flip_lever_in(circuit, (Point){x, y}))
                return true;
        }
    }
    return false;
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

void circuit_feel(Circuit *circuit, const Crowd *crowd)
{
    for (int i = 0; i < circuit->bank_count; i++)
        circuit->banks[i].pending = 0;
    for (int i = 0; i < crowd_size(crowd); i++) {
        if (circuit->has.buttons && box_overlaps(circuit->has.button_area, crowd_box(crowd, i)))
            press_buttons(circuit, crowd_box(crowd, i));
        if (circuit->has.tripwires)
            circuit_trip_wires(circuit, crowd_box(crowd, i));
    }
    for (int i = 0; i < circuit->bank_count; i++) {
        const Bank *bank = &circuit->banks[i];
        PartSet pressed = bank->pending & ~bank->known;
        if (pressed)
            circuit_emit(circuit, EVENT_SWITCH, circuit_take(circuit, i, &pressed)->cell);
        PartSet sensors = bank->inputs[INPUT_BUTTON] | bank->inputs[INPUT_TRIPWIRE];
        circuit_flip(circuit, i, (bank->pending ^ bank->known) & sensors);
    }
}
