/* How one room's circuit is wired: its parts, and the nets between them. Rules run it, and checks
 * look for what it leaves unconnected. It lives in an arena, and never allocates once made.
 *
 * Each border between two cells is a terminal, and a wire joins the terminals on its arms into one
 * net. Parts that touch share a terminal, so they need no wire. But what works without a circuit
 * too, such as a conveyor, reads only wires and gates, and not a button that lies beside it. */
#pragma once

#include "rules/parts.h"
#include "wuplay/world.h"

/* A part's pins are its four sides, and the inside that touching doors or conveyors share. */
enum { PIN_INSIDE = DIRECTION_COUNT, PIN_COUNT };

enum { NO_PART = -1 };

typedef struct Part Part;
typedef struct Pin Pin;
typedef struct Net Net;

struct Net {
    Net *joined_to; /* NULL in the terminal that stands for the whole net */
    Pin *readers;
    bool has_driver;
    int live_drivers; /* left at 0 for whoever runs the circuit */
};

struct Pin {
    Net *net;
    Pin *next_reader;
    int part;
};

/* A gate, an input, a switch, or a tile with TRAIT_WIRED. */
struct Part {
    const TileKind *kind;
    Point cell;
    unsigned reads, drives; /* bit 1 << pin */
    bool is_wired;          /* as the level has it, something drives a pin that it reads */
    Pin pins[PIN_COUNT];
};

typedef struct Wiring {
    const World *world;
    const Room *room;
    Part *parts; /* in reading order */
    int part_count;
    int *part_in_cell; /* by rows; or NO_PART */
    int *wires;        /* their cells' indexes */
    int wire_count;
    Net *terminals;
} Wiring;

/* Makes space for any of the world's rooms. */
Wiring *wiring_new(Arena *arena, const World *world);
void wiring_list_parts(Wiring *wiring, const Room *room);
/* Works out the nets. `standing` has 0 in each cell whose wire is gone, and may be NULL. */
void wiring_join(Wiring *wiring, const uint8_t *standing);

/* The net on a side of a wire or a part. */
Net *wiring_net(const Wiring *wiring, Point cell, int pin);
/* The sides on which a cell has a wire's arm, or a part's pin that reads or drives. */
unsigned wiring_sides(const Wiring *wiring, Point cell);

static inline bool kind_is_part(const TileKind *kind)
{
    return kind->role == ROLE_GATE || kind->role == ROLE_INPUT || kind->role == ROLE_SWITCH ||
           kind->traits & TRAIT_WIRED;
}

/* NULL if there is none, as outside the room. */
static inline Part *wiring_part_at(const Wiring *wiring, Point cell)
{
    if (!room_contains(wiring->room, cell))
        return NULL;
    int part = wiring->part_in_cell[room_index(wiring->room, cell)];
    return part == NO_PART ? NULL : &wiring->parts[part];
}
