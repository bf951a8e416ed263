/* What `variant` and `param` mean in the roles that have several kinds: a format fills its palette
 * with these, and rules read them. */
#pragma once

#include "wuplay/tile.h"

/* ROLE_WIRE. A straight wire carries north-south and east-west separately. */
typedef enum Wire {
    WIRE_STRAIGHT,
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

/* ROLE_OUTPUT. A door has TRAIT_SOLID, which holds only while it is shut. */
typedef enum CircuitOutput {
    OUTPUT_DOOR,
    OUTPUT_LASER,
    OUTPUT_SMALL_BOMB,
    OUTPUT_BIG_BOMB,
} CircuitOutput;

static inline bool kind_is_lever(const TileKind *kind)
{
    return kind_is(kind, ROLE_INPUT, INPUT_LEVER);
}

/* Whether it fills its cell for good: it is no slope, and is never opened or blown away. */
static inline bool kind_is_wall(const TileKind *kind)
{
    bool yields = kind->traits & TRAIT_DESTROYABLE ||
                  (kind->role == ROLE_OUTPUT && kind->variant != OUTPUT_LASER);
    return kind->traits & TRAIT_SOLID && kind->shape == SHAPE_FULL && !yields;
}

/* ROLE_POWER_UP */
typedef enum PowerUp {
    POWER_JUMP,
    POWER_SPEED,
    POWER_HEALTH,
    POWER_WEAPON_1,
    POWER_WEAPON_2,
    POWER_WEAPON_3,
    POWER_UP_COUNT,
} PowerUp;

/* ROLE_PICKUP */
typedef enum Pickup { PICKUP_AMMO, PICKUP_HEALTH, PICKUP_INVINCIBILITY } Pickup;

/* ROLE_BOSS and ROLE_ENEMY count from 0, in the order of the palette. */
enum { BOSS_VARIANTS = 5, ENEMY_VARIANTS = 22 };

/* The way of a thing in ROLE_ENEMY that goes to and fro between the cells "from" and "to", counted
 * from 1. Its "direction", like a ROLE_ARROW's, is 0 for left or up and 1 for right or down. */
typedef enum Beat { BEAT_HORIZONTAL, BEAT_VERTICAL } Beat;

/* ROLE_MOVER: the lowest bit of each field of `param`. */
enum {
    MOVER_ONE_WAY_SHIFT = 7,
    MOVER_DIRECTION_SHIFT = 5,
    MOVER_SPEED_SHIFT = 3,
    MOVER_PAUSE_SHIFT = 1,
    MOVER_EASING_SHIFT = 0,
};

/* How a mover travels. */
typedef struct Track {
    int length;          /* in tiles */
    int start;           /* how many tiles along the track its own cell is */
    Direction direction; /* in which it sets off */
    int speed;           /* pixels a tick */
    int pause;           /* ticks at each end */
    bool one_way, eased;
} Track;

/* The variants count 1-1, 1-2, 2-2, 1-3 and so on, where a-b starts a - 1 tiles along b. */
static inline Track track_of(int variant, unsigned param)
{
    static const int pauses[] = {0, 12, 25, 50};
    Track track = {
        .length = 1,
        .start = variant,
        .direction = (Direction)(param >> MOVER_DIRECTION_SHIFT & 3),
        .speed = 1 << (param >> MOVER_SPEED_SHIFT & 3),
        .pause = pauses[param >> MOVER_PAUSE_SHIFT & 3],
        .one_way = param >> MOVER_ONE_WAY_SHIFT & 1,
        .eased = param >> MOVER_EASING_SHIFT & 1,
    };
    while (track.start >= track.length)
        track.start -= track.length++;
    return track;
}
