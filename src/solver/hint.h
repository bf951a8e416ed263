/* Asks the solver for a way on from the present moment, without holding up the main thread. */
#pragma once

#include "solver/solver.h"

enum { HINT_SECONDS = 10, HINT_MEBIBYTES = 256 };

/* Owns its memory and its thread. The play's World must outlive it. */
typedef struct Hint Hint;

/* The play itself may go on meanwhile. The way that is found loses no life. */
Hint *hint_ask(const Play *play, double seconds);
/* NULL while the solver is at work. */
const Solution *hint_answer(Hint *hint);
/* What a way achieves, where a win was too far to find. */
typedef enum Gain {
    GAIN_NOTHING,
    GAIN_SOMETHING, /* a key, a diamond, a door, an enemy */
    GAIN_PROGRESS,  /* what a saved game holds: another room, a map cleared, a power */
} Gain;

Gain hint_gain(const Play *from, const Script *way);
/* Stops the search if it is still going. */
void hint_free(Hint *hint);
