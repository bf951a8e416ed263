/* The inside of a Circuit, shared by the files that make it up. circuit.c carries signals along the
 * nets. The others join those to the room: its beams, its inputs, its outputs and its picture. */
#pragma once

#include "rules/circuit.h"
#include "rules/wiring.h"

enum { BANK_SIZE = 64 };

/* A set of the parts of one bank. */
typedef uint64_t PartSet;

/* Parts are kept in banks of 64, so that one word tells which of them need attention. */
typedef struct Bank {
    PartSet known;   /* the memory's bits, as the nets reflect them */
    PartSet unsure;  /* parts whose bit may no longer follow from what they read */
    PartSet pending; /* scratch, for changes that must all happen at once */
    PartSet gates, outputs, lasers;
    PartSet inputs[INPUT_FAST_ALTERNATOR + 1];
} Bank;

/* A part's bit says that it drives its nets. */
typedef struct CircuitMemory {
    int64_t clock; /* of the alternators */
    PartSet bits[];
} CircuitMemory;

/* What a room has, so that a tick can skip the rest. */
typedef struct Fittings {
    bool buttons, tripwires, doors, lasers;
    Box button_area;                 /* in pixels, around all the buttons */
    RowBits beam_columns, beam_rows; /* those that have a laser or a tripwire */
    int clock_period; /* 1 without alternators, so that waiting makes no new states */
} Fittings;

struct Circuit {
    Grid *grid;
    CircuitMemory *memory;
    int tile_size;
    int most_banks; /* in any room */

    Wiring *wiring;
    Bank *banks;
    int bank_count;
    Fittings has;
    Point *blasts; /* the cells of the bombs that have just gone off */
    int blast_count;
};

/* Flips the bits of these parts, and passes the change along their nets. */
void circuit_flip(Circuit *circuit, int bank, PartSet parts);
/* Works out the nets again if wires have gone or come back. */
void circuit_rejoin_wires(Circuit *circuit);
/* How many of the pins that a part reads are live. */
int circuit_live_pins(const Part *part);

/* The first half of circuit_sense: buttons and tripwires become live or dead. */
void circuit_work_sensors(Circuit *circuit);

/* The pixels of a laser's or tripwire's beam; none if it has no open side. */
Box circuit_beam(const Circuit *circuit, const Part *source);
/* The first cell that a beam cannot enter. */
Point circuit_beam_end(const Circuit *circuit, const Part *source);
/* Adds to each bank's `pending` the tripwires whose beams the box breaks. */
void circuit_trip_wires(Circuit *circuit, Box box);

/* Takes the first part out of a set, whose parts are those of that bank. */
static inline const Part *take_part(const Circuit *circuit, int bank, PartSet *parts)
{
    int first = first_bit(*parts);
    *parts &= *parts - 1;
    return &circuit->wiring->parts[bank * BANK_SIZE + first];
}

static inline Bank *bank_of(const Circuit *circuit, const Part *part)
{
    return &circuit->banks[(size_t)(part - circuit->wiring->parts) / BANK_SIZE];
}

static inline PartSet set_of(const Circuit *circuit, const Part *part)
{
    return (PartSet)1 << (size_t)(part - circuit->wiring->parts) % BANK_SIZE;
}

/* Whether a gate or an input drives its nets now. */
static inline bool part_is_on(const Circuit *circuit, const Part *part)
{
    return bank_of(circuit, part)->known & set_of(circuit, part);
}

/* The room's cells that a box of pixels touches. */
static inline Box cells_under(const Circuit *circuit, Box box)
{
    const Grid *grid = circuit->grid;
    return box_shared(terrain_cells_of(grid->terrain, box), box_at((Point){0, 0}, grid->size));
}

/* Whether a door is open, or a bomb has gone off. */
static inline bool part_is_gone(const Circuit *circuit, const Part *part)
{
    return circuit->grid->fixed[grid_index(circuit->grid, part->cell)] == 0;
}
