/* Asks the solver for a way through the present stage, without holding up the main thread. If there
 * is none, it looks for the last moment at which there was. */
#pragma once

#include "solver/solver.h"

enum { HINT_MEBIBYTES = 512 };

/* What a way goes for first. */
typedef struct Waypoint {
    Place place;
    const char *name;   /* "key"; NULL for the way out of the room, or for a mere spot */
    const char *beyond; /* what the way out leads to, or NULL */
    int tick;           /* of the way, at which he gets there */
} Waypoint;

typedef struct Advice {
    Solution solution; /* its way loses no life */
    Waypoint target;   /* if it is solved */
    int last_chance;   /* if not: the last tick from which a way was found; or -1 */
} Advice;

/* Owns its memory and its thread. The play's World must outlive it. */
typedef struct Hint Hint;

/* `past` are the buttons that led to the present. The play itself may go on meanwhile. */
Hint *hint_ask(const Play *play, const Script *past);
/* NULL while the solver is at work. */
const Advice *hint_answer(Hint *hint);
/* Whether it has given up on the present, and is looking back. */
bool hint_is_looking_back(Hint *hint);
/* Waits for the answer. */
const Advice *hint_await(Hint *hint);
/* Stops the search if it is still going. */
void hint_free(Hint *hint);
