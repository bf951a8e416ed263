/* The wires, gates, inputs and outputs that S-NET and Medley both have. Each game brings
 * its own art for them. */
#pragma once

#include "rules/parts.h"
#include "wuplay/arena.h"

/* Where each family starts, counted from the first of these tiles. */
enum {
    CIRCUIT_WIRES,
    CIRCUIT_AIR_WIRES = CIRCUIT_WIRES + WIRE_COUNT,
    CIRCUIT_DESTROYABLE_WIRES = CIRCUIT_AIR_WIRES + WIRE_COUNT,
    CIRCUIT_GATES = CIRCUIT_DESTROYABLE_WIRES + WIRE_COUNT, /* four directions of each */
    CIRCUIT_NOT = CIRCUIT_GATES + GATE_NOT * DIRECTION_COUNT,
    CIRCUIT_BUFFER,
    CIRCUIT_INPUTS,
    CIRCUIT_DOOR = CIRCUIT_INPUTS + INPUT_FAST_ALTERNATOR + 1,
    CIRCUIT_LASER,
    CIRCUIT_BOMBS,
    CIRCUIT_TILE_COUNT = CIRCUIT_BOMBS + BOMB_BIG + 1,
};

/* The default characters of the wires in a block. */
#define WIRE_SYMBOLS "-└┌┐┘┬┤┴├+"

void add_circuit_tiles(Arena *arena, TileKind *palette, int first);
/* Whether --dump calls any of them that. */
bool is_circuit_tile_name(Bytes word);
