/* The variants of the tiles that circuits are made of. A format fills its palette with these. */
#pragma once

#include "base/strands.h"

/* ROLE_WIRE. A straight wire carries north-south and east-west separately. */
typedef enum Wire {
    WIRE_STRAIGHT = STRANDED_VARIANT,
    WIRE_BEND,                               /* plus the first of its two arms, going clockwise */
    WIRE_TEE = WIRE_BEND + DIRECTION_COUNT,  /* plus the side that has no arm */
    WIRE_CROSS = WIRE_TEE + DIRECTION_COUNT, /* joins all four */
    WIRE_COUNT,
} Wire;

/* ROLE_GATE. The first three have their output towards `direction`. */
typedef enum Gate { GATE_AND, GATE_OR, GATE_XOR, GATE_NOT, GATE_BUFFER } Gate;

/* ROLE_INPUT */
typedef enum CircuitInput {
    INPUT_LEVER,
    INPUT_BUTTON,
    INPUT_TRIPWIRE,
    INPUT_SLOW_ALTERNATOR,
    INPUT_FAST_ALTERNATOR,
} CircuitInput;

/* ROLE_BOMB */
typedef enum Bomb { BOMB_SMALL, BOMB_BIG } Bomb;

/* The set of sides on which it has an arm. */
static inline unsigned wire_arms(int wire)
{
    if (wire == WIRE_STRAIGHT || wire == WIRE_CROSS)
        return EVERY_SIDE;
    if (wire >= WIRE_TEE)
        return EVERY_SIDE & ~(1U << (wire - WIRE_TEE));
    Direction first = (Direction)(wire - WIRE_BEND);
    return 1U << first | 1U << turn_right(first);
}

static inline bool kind_is_lever(const TileKind *kind)
{
    return kind_is(kind, ROLE_INPUT, INPUT_LEVER);
}

static inline bool kind_is_wired_door(const TileKind *kind)
{
    return kind->role == ROLE_DOOR && kind->traits & TRAIT_WIRED;
}

/* Whether it does nothing until a signal comes. */
static inline bool kind_is_output(const TileKind *kind)
{
    return kind_is_wired_door(kind) || kind->role == ROLE_LASER || kind->role == ROLE_BOMB;
}
