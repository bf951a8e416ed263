/* Asks the solver for a way on from the present moment, without holding up the main thread. */
#pragma once

#include "core/solver.h"

enum { HINT_SECONDS = 10, HINT_MEBIBYTES = 256 };

/* Owns its memory and its thread. The play's World must outlive it. */
typedef struct Hint Hint;

/* The play itself may go on meanwhile. The way that is found loses no life. */
Hint *hint_ask(const Play *play, double seconds);
/* NULL while the solver is at work. Its `closest` way is empty unless it makes progress: it changes
 * what a saved game would hold, such as the map or the items. */
const Solution *hint_answer(Hint *hint);
/* Stops the search if it is still going. */
void hint_free(Hint *hint);
