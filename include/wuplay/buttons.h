/* What a player holds during one tick, and scripts of such ticks: "R*10 RA .*25". */
#pragma once

#include "wuplay/diagnostics.h"

#include <stdint.h>

typedef uint8_t Buttons;

enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_A = 1 << 4,
    BUTTON_B = 1 << 5,
    BUTTON_C = 1 << 6,
    BUTTON_S = 1 << 7,
    BUTTON_COUNT = 8,

    BUTTONS_SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT,
    BUTTONS_DIRECTIONS = BUTTONS_SIDEWAYS | BUTTON_UP | BUTTON_DOWN,
};

/* -1 for left, 1 for right, and 0 for both or neither. */
static inline int steering_of(Buttons buttons)
{
    return ((buttons & BUTTON_RIGHT) != 0) - ((buttons & BUTTON_LEFT) != 0);
}

/* The buttons of every tick. Start from `{.arena = arena}`; lowering `count` cuts it short. */
typedef struct Script {
    Arena *arena;
    Buttons *ticks;
    int count;
} Script;

void script_add(Script *script, Buttons buttons, int ticks);
/* Adds the tokens from `offset` to the source's end, or reports the first bad one. */
bool script_parse(Script *script, const Source *source, size_t offset, Diagnostics *diagnostics);
void script_write(const Script *script, Buffer *out);
