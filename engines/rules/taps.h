/* Turns the buttons held into one action at a time, kindly: a direction and the jump key may come
 * two ticks apart, a short tap acts exactly once, and a tap just before landing is kept. */
#pragma once

#include "wuplay/buttons.h"

enum { KEPT_TAPS = 3 };

typedef struct Tap {
    Buttons buttons; /* 0 for an unused slot */
    uint8_t age;     /* 1 on the tick of the press */
} Tap;

/* Part of the state. */
typedef struct Taps {
    Buttons held;
    uint8_t direction_ticks, jump_ticks; /* for how long, up to the point where they repeat */
    Tap waiting[KEPT_TAPS];              /* oldest first */
} Taps;

typedef enum Verb { VERB_NONE, VERB_TURN, VERB_WALK, VERB_JUMP } Verb;

typedef struct Action {
    Verb verb;
    int direction; /* -1, 1, or 0 for the way he faces */
} Action;

/* Takes one tick's buttons. Out of control, in a jump, fall or slide, old taps are dropped. */
void taps_read(Taps *taps, Buttons buttons, bool in_control);
/* What a hero at rest does now. */
Action taps_take(Taps *taps);
/* Drops all taps, and makes held keys start over. */
void taps_forget(Taps *taps);

static inline bool taps_are_waiting(const Taps *taps)
{
    return taps->waiting[0].buttons != 0;
}
