#include "shared/circuit_tiles.h"

#include "shared/choices.h"
#include "shared/tile_tables.h"

static const TileSketch inputs[] = {
    {"lever", "lever", "lever"},
    {"button", "button", "button"},
    {"tripwire", "tripwire", "tripwire", TRAIT_SOLID},
    {"alternator", "slow alternator", "alternator-slow", TRAIT_SOLID},
    {"alternator", "fast alternator", "alternator-fast", TRAIT_SOLID},
};

static const TileSketch door = {"door", "door", "door", TRAIT_SOLID | TRAIT_WIRED};
static const TileSketch laser = {"laser", "laser", "laser", TRAIT_SOLID | TRAIT_WIRED};
static const TileSketch bombs[] = {
    {"bomb", "small bomb", "bomb-small", TRAIT_SOLID | TRAIT_WIRED},
    {"bomb", "big bomb", "bomb-big", TRAIT_SOLID | TRAIT_WIRED},
};

/* The ten wires of one setting, whose sketch gives the start of their labels and art. */
static void add_wires(Arena *arena, TileKind *palette, int first, TileSketch setting)
{
    static const struct {
        const char *label, *art;
        unsigned style;
        int mirror;
    } wires[WIRE_COUNT] = {
        {"straight", "straight", 0, WIRE_STRAIGHT},
        {"up right", "bend", 0, WIRE_BEND + LEFT},
        {"right down", "bend", STYLE_FLIP_Y, WIRE_BEND + DOWN},
        {"down left", "bend", STYLE_FLIP_X | STYLE_FLIP_Y, WIRE_BEND + RIGHT},
        {"left up", "bend", STYLE_FLIP_X, WIRE_BEND + UP},
        {"without up", "tee", 0, WIRE_TEE + UP},
        {"without right", "tee", STYLE_TRANSPOSE | STYLE_FLIP_X, WIRE_TEE + LEFT},
        {"without down", "tee", STYLE_FLIP_Y, WIRE_TEE + DOWN},
        {"without left", "tee", STYLE_TRANSPOSE, WIRE_TEE + RIGHT},
        {"cross", "cross", 0, WIRE_CROSS},
    };
    for (int wire = 0; wire < WIRE_COUNT; wire++) {
        TileKind *kind = &palette[first + wire];
        *kind = kind_of_sketch(setting, ROLE_WIRE, wire);
        kind->label = arena_printf(arena, "%s %s", setting.label, wires[wire].label);
        kind->art = arena_printf(arena, "%s-%s", setting.art, wires[wire].art);
        kind->style |= wires[wire].style;
        kind->mirror_code = first + wires[wire].mirror;
    }
}

static void add_gates(Arena *arena, TileKind *palette, int base)
{
    static const TileSketch gates[] = {
        [GATE_AND] = {"and", "and", "gate-and", TRAIT_SOLID},
        [GATE_OR] = {"or", "or", "gate-or", TRAIT_SOLID},
        [GATE_XOR] = {"xor", "xor", "gate-xor", TRAIT_SOLID},
        [GATE_NOT] = {"not", "not", "gate-not", TRAIT_SOLID},
        [GATE_BUFFER] = {"buffer", "buffer", "gate-buffer", TRAIT_SOLID},
    };
    for (int gate = GATE_AND; gate <= GATE_XOR; gate++) {
        int first = base + CIRCUIT_GATES + gate * DIRECTION_COUNT;
        for (Direction output = UP; output < DIRECTION_COUNT; output++) {
            TileKind *kind = &palette[first + output];
            *kind = kind_of_sketch(gates[gate], ROLE_GATE, gate);
            kind->label = arena_printf(arena, "%s %s", kind->label, direction_names[output]);
            kind->direction = output;
            kind->style = turned_to[output];
            kind->mirror_code = mirror_of_turn(first, output);
        }
    }
    palette[base + CIRCUIT_NOT] = kind_of_sketch(gates[GATE_NOT], ROLE_GATE, GATE_NOT);
    palette[base + CIRCUIT_BUFFER] = kind_of_sketch(gates[GATE_BUFFER], ROLE_GATE, GATE_BUFFER);
}

void add_circuit_tiles(Arena *arena, TileKind *palette, int first)
{
    static const TileSketch wire = {"wire", "wire", "wire", TRAIT_SOLID, STYLE_TINTED};
    static const TileSketch air_wire = {"wire", "midair wire", "wire-midair"};
    static const TileSketch weak_wire = {"wire", "destroyable wire", "wire-destroyable",
                                         TRAIT_SOLID | TRAIT_DESTROYABLE, STYLE_TINTED};
    const Family families[] = {
        {first + CIRCUIT_INPUTS, ROLE_INPUT, inputs, COUNT(inputs)},
        {first + CIRCUIT_DOOR, ROLE_DOOR, &door, 1},
        {first + CIRCUIT_LASER, ROLE_LASER, &laser, 1},
        {first + CIRCUIT_BOMBS, ROLE_BOMB, bombs, COUNT(bombs)},
    };
    add_wires(arena, palette, first + CIRCUIT_WIRES, wire);
    add_wires(arena, palette, first + CIRCUIT_AIR_WIRES, air_wire);
    add_wires(arena, palette, first + CIRCUIT_DESTROYABLE_WIRES, weak_wire);
    add_gates(arena, palette, first);
    add_families(palette, families, COUNT(families));
}

bool is_circuit_tile_name(Bytes word)
{
    static const char *const names[] = {"wire",   "and",   "or",     "xor",      "not",
                                        "buffer", "lever", "button", "tripwire", "alternator",
                                        "door",   "laser", "bomb"};
    for (int i = 0; i < COUNT(names); i++) {
        if (same_word(word, bytes_of(names[i])))
            return true;
    }
    return false;
}
