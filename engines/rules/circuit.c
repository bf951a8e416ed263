#include "base/hash.h"
#include "rules/circuit_board.h"

#include <string.h>

enum { SLOW_FLIP_TICKS = 50, FAST_FLIP_TICKS = 10 };

static int banks_for(int parts)
{
    return (parts + BANK_SIZE - 1) / BANK_SIZE;
}

Circuit *circuit_new(Grid *grid)
{
    const World *world = grid->run->world;
    Arena *arena = grid->run->arena;
    Circuit *circuit = ARENA_NEW(arena, Circuit, 1);
    for (const Room *room = world->rooms; room < world->rooms + world->room_count; room++) {
        int parts = 0;
        for (int i = 0, area = room_area(room); i < area; i++)
            parts += kind_is_part(room_kind(world, room, i));
        circuit->most_banks = max_int(circuit->most_banks, banks_for(parts));
    }
    circuit->grid = grid;
    circuit->tile_size = grid->tile_size;
    circuit->wiring = wiring_new(arena, world);
    circuit->banks = ARENA_NEW(arena, Bank, circuit->most_banks);
    circuit->blasts = ARENA_NEW(arena, Point, circuit->most_banks * BANK_SIZE);
    return circuit;
}

static size_t memory_size(const Circuit *circuit)
{
    return sizeof(CircuitMemory) + (size_t)circuit->most_banks * sizeof(PartSet);
}

void circuit_lay_out(Circuit *circuit, Layout *layout)
{
    circuit->memory = layout_take(layout, memory_size(circuit));
}

bool circuit_feels_occupants(const Circuit *circuit)
{
    const Fittings *has = &circuit->has;
    return has->buttons || has->tripwires || has->doors || has->lasers;
}

/* A net is live at once when anything drives it. A door or a conveyor passes that on to its kin. */
static void drive(Circuit *circuit, Net *net, int change)
{
    bool was_live = net->live_drivers > 0;
    net->live_drivers += change;
    if (was_live == (net->live_drivers > 0))
        return;
    for (const Pin *pin = net->readers; pin; pin = pin->next_reader) {
        const Part *reader = &circuit->wiring->parts[pin->part];
        circuit->banks[pin->part / BANK_SIZE].unsure |= (PartSet)1 << pin->part % BANK_SIZE;
        if (reader->reads & 1U << PIN_INSIDE && pin != &reader->pins[PIN_INSIDE])
            drive(circuit, reader->pins[PIN_INSIDE].net, change);
    }
}

static void drive_pins(Circuit *circuit, const Part *part, int change)
{
    for (unsigned pins = part->drives; pins; pins &= pins - 1)
        drive(circuit, part->pins[first_bit(pins)].net, change);
}

int circuit_live_pins(const Part *part)
{
    int count = 0;
    for (unsigned pins = part->reads; pins; pins &= pins - 1)
        count += part->pins[first_bit(pins)].net->live_drivers > 0;
    return count;
}

void circuit_flip(Circuit *circuit, int bank, PartSet parts)
{
    circuit->memory->bits[bank] = circuit->banks[bank].known ^= parts;
    while (parts) {
        const Part *part = take_part(circuit, bank, &parts);
        drive_pins(circuit, part, part_is_on(circuit, part) ? 1 : -1);
    }
}

static void join_nets(Circuit *circuit, const uint8_t *standing)
{
    wiring_join(circuit->wiring, standing);
    for (int i = 0; i < circuit->bank_count; i++) {
        Bank *bank = &circuit->banks[i];
        bank->unsure = bank->gates | bank->outputs;
        for (PartSet set = bank->known; set;)
            drive_pins(circuit, take_part(circuit, i, &set), 1);
    }
}

void circuit_rejoin_wires(Circuit *circuit)
{
    if (circuit->grid->wires_changed)
        join_nets(circuit, circuit->grid->fixed);
    circuit->grid->wires_changed = false;
}

static void sort_part(Circuit *circuit, const Part *part)
{
    const TileKind *kind = part->kind;
    Bank *bank = bank_of(circuit, part);
    PartSet self = set_of(circuit, part);
    bank->gates |= kind->role == ROLE_GATE ? self : 0;
    bank->outputs |= kind_is_output(kind) ? self : 0;
    bank->lasers |= kind->role == ROLE_LASER ? self : 0;
    if (kind->role == ROLE_INPUT)
        bank->inputs[kind->variant] |= self;
}

static void note_fitting(Fittings *has, const Part *part, int tile_size)
{
    const TileKind *kind = part->kind;
    bool is_tripwire = kind_is(kind, ROLE_INPUT, INPUT_TRIPWIRE);
    bool is_laser = kind->role == ROLE_LASER;
    has->tripwires |= is_tripwire;
    has->lasers |= is_laser;
    if (kind_is(kind, ROLE_INPUT, INPUT_BUTTON)) {
        Box cell = box_of_cell(part->cell, tile_size);
        has->button_area = has->buttons ? box_union(has->button_area, cell) : cell;
        has->buttons = true;
    }
    has->doors |= kind_is_wired_door(kind);
    if (is_tripwire || is_laser) {
        has->beam_columns |= column_bit(part->cell.x);
        has->beam_rows |= column_bit(part->cell.y);
    }
    if (kind_is(kind, ROLE_INPUT, INPUT_SLOW_ALTERNATOR))
        has->clock_period = SLOW_FLIP_TICKS;
    if (kind_is(kind, ROLE_INPUT, INPUT_FAST_ALTERNATOR))
        has->clock_period = max_int(has->clock_period, FAST_FLIP_TICKS);
}

/* Lists a room's parts with every bit clear, and leaves the memory alone. */
static void load_room(Circuit *circuit, const Room *room)
{
    Wiring *wiring = circuit->wiring;
    wiring_list_parts(wiring, room);
    circuit->bank_count = banks_for(wiring->part_count);
    memset(circuit->banks, 0, (size_t)circuit->bank_count * sizeof(Bank));
    circuit->has = (Fittings){.clock_period = 1};
    for (int i = 0; i < wiring->part_count; i++) {
        sort_part(circuit, &wiring->parts[i]);
        note_fitting(&circuit->has, &wiring->parts[i], circuit->tile_size);
    }
    join_nets(circuit, NULL);
}

void circuit_catch_up(Circuit *circuit)
{
    const Room *room = circuit->grid->room;
    if (circuit->wiring->room != room)
        load_room(circuit, room);
    circuit->blast_count = 0;
    for (int i = 0; i < circuit->bank_count; i++) {
        PartSet differing = circuit->banks[i].known ^ circuit->memory->bits[i];
        circuit->banks[i].unsure |= differing | circuit->banks[i].outputs;
        circuit_flip(circuit, i, differing);
    }
    circuit_rejoin_wires(circuit);
}

void circuit_enter(Circuit *circuit)
{
    memset(circuit->memory, 0, memory_size(circuit));
    circuit_catch_up(circuit);
}

static bool answer_of(const Part *gate)
{
    int live = circuit_live_pins(gate);
    switch ((Gate)gate->kind->variant) {
    case GATE_AND:
        return live == 2;
    case GATE_XOR:
        return live == 1;
    case GATE_NOT:
        return live == 0;
    default:
        return live > 0;
    }
}

static PartSet gates_that_change(Circuit *circuit, int index)
{
    Bank *bank = &circuit->banks[index];
    PartSet changing = 0;
    for (PartSet unsure = bank->unsure & bank->gates; unsure;) {
        const Part *gate = take_part(circuit, index, &unsure);
        if (answer_of(gate) != part_is_on(circuit, gate))
            changing |= set_of(circuit, gate);
    }
    bank->unsure &= ~bank->gates;
    return changing;
}

/* Every gate decides before any of them changes, so their order never matters. */
void circuit_tick(Circuit *circuit)
{
    int clock = (int)circuit->memory->clock + 1;
    circuit->memory->clock = clock == circuit->has.clock_period ? 0 : clock;
    for (int i = 0; i < circuit->bank_count; i++) {
        Bank *bank = &circuit->banks[i];
        bank->pending = gates_that_change(circuit, i) |
                        (clock % SLOW_FLIP_TICKS == 0 ? bank->inputs[INPUT_SLOW_ALTERNATOR] : 0) |
                        (clock % FAST_FLIP_TICKS == 0 ? bank->inputs[INPUT_FAST_ALTERNATOR] : 0);
    }
    for (int i = 0; i < circuit->bank_count; i++) {
        if (circuit->banks[i].pending)
            circuit_flip(circuit, i, circuit->banks[i].pending);
    }
}

static bool wire_is_live(const Wiring *wiring, Point cell)
{
    for (unsigned arms = wiring_sides(wiring, cell); arms; arms &= arms - 1) {
        if (wiring_net(wiring, cell, first_bit(arms))->live_drivers > 0)
            return true;
    }
    return false;
}

bool circuit_is_live(const Circuit *circuit, Point cell)
{
    if (grid_fixed(circuit->grid, cell)->role == ROLE_WIRE)
        return wire_is_live(circuit->wiring, cell);
    const Part *part = wiring_part_at(circuit->wiring, cell);
    return part && (part->drives ? part_is_on(circuit, part) : circuit_live_pins(part) > 0);
}

Signal circuit_signal(const Circuit *circuit, Point cell)
{
    const Part *part = wiring_part_at(circuit->wiring, cell);
    if (!part || !part->is_wired)
        return SIGNAL_NONE;
    return circuit_live_pins(part) > 0 ? SIGNAL_LIVE : SIGNAL_DEAD;
}

uint64_t circuit_fingerprint(const Circuit *circuit)
{
    return hash_bytes(0, (Bytes){(const char *)circuit->memory->bits,
                                 (size_t)circuit->bank_count * sizeof(PartSet)});
}
