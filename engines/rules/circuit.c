#include "rules/circuit_board.h"

#include <string.h>

enum { SLOW_FLIP_TICKS = 50, FAST_FLIP_TICKS = 10 };

static int banks_for(int parts)
{
    return (parts + BANK_SIZE - 1) / BANK_SIZE;
}

Circuit *circuit_new(Run *run)
{
    const World *world = run->world;
    Circuit *circuit = ARENA_NEW(run->arena, Circuit, 1);
    circuit->first_lever = ARENA_NEW(run->arena, int, world->room_count + 1);
    int cells = 0;
    for (int i = 0, levers = 0; i < world->room_count; i++) {
        const Room *room = &world->rooms[i];
        int parts = 0;
        for (const Tile *tile = room->tiles; tile < room->tiles + room_area(room); tile++) {
            parts += kind_is_part(&world->palette[tile->id]);
            levers += kind_is_lever(&world->palette[tile->id]);
        }
        circuit->first_lever[i + 1] = levers;
        circuit->most_banks = max_int(circuit->most_banks, banks_for(parts));
        cells = max_int(cells, room_area(room));
    }
    circuit->run = run;
    circuit->tile_size = world->schema->tile_size;
    circuit->wiring = wiring_new(run->arena, world);
    circuit->standing.tiles = ARENA_NEW(run->arena, Tile, cells);
    circuit->banks = ARENA_NEW(run->arena, Bank, circuit->most_banks);
    circuit->blasts = ARENA_NEW(run->arena, Point, circuit->most_banks * BANK_SIZE);
    return circuit;
}

size_t circuit_memory_size(const Circuit *circuit)
{
    int levers = circuit->first_lever[circuit->run->world->room_count];
    return sizeof(CircuitMemory) +
           (size_t)(circuit->most_banks + banks_for(levers)) * sizeof(PartSet);
}

const Room *circuit_room(const Circuit *circuit)
{
    return &circuit->standing;
}

unsigned circuit_revision(const Circuit *circuit)
{
    return circuit->revision;
}

bool circuit_needs_crowd(const Circuit *circuit)
{
    return circuit->has.buttons || circuit->has.tripwires || circuit->has.doors;
}

/* A net is live at once when anything drives it. A door passes that on to the doors it touches. */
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
        drive(circuit, part->pins[__builtin_ctz(pins)].net, change);
}

int circuit_live_pins(const Part *part)
{
    int count = 0;
    for (unsigned pins = part->reads; pins; pins &= pins - 1)
        count += part->pins[__builtin_ctz(pins)].net->live_drivers > 0;
    return count;
}

void circuit_flip(Circuit *circuit, int bank, PartSet parts)
{
    Bank *flipped = &circuit->banks[bank];
    circuit->memory->bits[bank] = flipped->known ^= parts;
    circuit->needs_joining |= (parts & flipped->wires) != 0;
    while (parts) {
        const Part *part = circuit_take(circuit, bank, &parts);
        bool is_set = part_is_set(circuit, part);
        if (part->drives) {
            drive_pins(circuit, part, is_set ? 1 : -1);
        } else {
            int cell = room_index(&circuit->standing, part->cell);
            circuit->standing.tiles[cell] = is_set ? (Tile){0} : circuit->wiring->room->tiles[cell];
            circuit->revision++;
        }
    }
}

void circuit_flip_part(Circuit *circuit, const Part *part)
{
    circuit_flip(circuit, (int)(bank_of(circuit, part) - circuit->banks), set_of(circuit, part));
}

static void join_nets(Circuit *circuit)
{
    circuit->needs_joining = false;
    wiring_join(circuit->wiring, circuit->standing.tiles);
    for (int i = 0; i < circuit->bank_count; i++) {
        Bank *bank = &circuit->banks[i];
        bank->unsure = bank->gates | bank->outputs;
        for (PartSet set = bank->known; set;)
            drive_pins(circuit, circuit_take(circuit, i, &set), 1);
    }
}

void circuit_mend(Circuit *circuit)
{
    if (circuit->needs_joining)
        join_nets(circuit);
}

static void sort_part(Circuit *circuit, const Part *part)
{
    const TileKind *kind = part->kind;
    Bank *bank = bank_of(circuit, part);
    PartSet self = set_of(circuit, part);
    bank->gates |= kind->role == ROLE_GATE ? self : 0;
    bank->outputs |= kind_is_output(kind) ? self : 0;
    bank->wires |= kind->role == ROLE_WIRE ? self : 0;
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
        has->beam_columns |= line_bit(part->cell.x);
        has->beam_rows |= line_bit(part->cell.y);
    }
    if (kind_is(kind, ROLE_INPUT, INPUT_SLOW_ALTERNATOR))
        has->clock_period = SLOW_FLIP_TICKS;
    if (kind_is(kind, ROLE_INPUT, INPUT_FAST_ALTERNATOR))
        has->clock_period = max_int(has->clock_period, FAST_FLIP_TICKS);
}

/* Lists a room's parts with every bit clear, and leaves the memory alone. */
static void load_room(Circuit *circuit, const Room *room)
{
    Tile *tiles = circuit->standing.tiles;
    circuit->standing = *room;
    circuit->revision++;
    circuit->standing.tiles = memcpy(tiles, room->tiles, (size_t)room_area(room) * sizeof(Tile));

    Wiring *wiring = circuit->wiring;
    wiring_list_parts(wiring, room);
    circuit->bank_count = banks_for(wiring->part_count);
    memset(circuit->banks, 0, (size_t)circuit->bank_count * sizeof(Bank));
    circuit->has = (Fittings){.clock_period = 1};
    for (int i = 0; i < wiring->part_count; i++) {
        sort_part(circuit, &wiring->parts[i]);
        note_fitting(&circuit->has, &wiring->parts[i], circuit->tile_size);
    }
    join_nets(circuit);
}

void circuit_catch_up(Circuit *circuit)
{
    const Room *room = &circuit->run->world->rooms[circuit->memory->room];
    if (circuit->wiring->room != room)
        load_room(circuit, room);
    circuit->blast_count = 0;
    for (int i = 0; i < circuit->bank_count; i++) {
        PartSet differing = circuit->banks[i].known ^ circuit->memory->bits[i];
        circuit->banks[i].unsure |= differing;
        circuit_flip(circuit, i, differing);
    }
    circuit_mend(circuit);
}

void circuit_enter(Circuit *circuit, int room, Box hero)
{
    *circuit->memory = (CircuitMemory){.room = room};
    memset(circuit->memory->bits, 0, (size_t)circuit->most_banks * sizeof(PartSet));
    circuit_catch_up(circuit);
    circuit_restore_levers(circuit);
    circuit_open_doors(circuit, hero);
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
        const Part *gate = circuit_take(circuit, index, &unsure);
        if (answer_of(gate) != part_is_set(circuit, gate))
            changing |= set_of(circuit, gate);
    }
    bank->unsure &= ~bank->gates;
    return changing;
}

/* Every gate decides before any of them changes, so their order never matters. */
void circuit_tick(Circuit *circuit)
{
    int clock = circuit->memory->clock + 1;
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

void circuit_sense(Circuit *circuit, const Crowd *crowd)
{
    if (circuit->has.buttons || circuit->has.tripwires)
        circuit_feel(circuit, crowd);
    circuit_work_outputs(circuit, crowd);
}

static bool wire_is_live(const Wiring *wiring, Point cell)
{
    for (unsigned arms = wiring_sides(wiring, cell); arms; arms &= arms - 1) {
        if (wiring_net(wiring, cell, __builtin_ctz(arms))->live_drivers > 0)
            return true;
    }
    return false;
}

bool circuit_is_live(const Circuit *circuit, Point cell)
{
    if (room_kind_at(circuit->run->world, &circuit->standing, cell)->role == ROLE_WIRE)
        return wire_is_live(circuit->wiring, cell);
    const Part *part = wiring_part_at(circuit->wiring, cell);
    return part && (part->drives ? part_is_set(circuit, part) : circuit_live_pins(part) > 0);
}
