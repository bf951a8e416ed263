/* What an engine tells the solver: which moves are worth trying, what to go for next, and how far
 * that is. Every answer depends only on the state and the arguments, as each thread asks its own
 * Run and all must agree. Only `moves` and `estimate` are needed. */
#pragma once

#include "wuplay/engine.h"

enum { MAX_MOVES = 64 };

/* Buttons held for some ticks, then none for some more. */
typedef struct Move {
    Buttons buttons;
    uint8_t held, released;
} Move;

/* The solver spends most of its time on the quick moves. */
typedef enum Effort { EFFORT_QUICK, EFFORT_THOROUGH } Effort;

/* What a leg of the search goes for. */
typedef struct Aim {
    const Place *goal; /* a cell at which the whole search ends, or NULL if it must win */
} Aim;

struct Tactics {
    /* Its thorough moves cover all that a player could do, so running out of them is a proof. */
    bool moves_are_complete;
    /* Lists up to MAX_MOVES moves. None means that there is nothing to decide on this tick, and
     * the solver lets it pass with no buttons. */
    int (*moves)(Run *run, Effort effort, Move *moves);
    /* Roughly how many ticks remain. It only orders the search. */
    int (*estimate)(Run *run, const Aim *aim);
};
