/* The solver's memory. Of a state that it has finished with it keeps a hash, a parent and a move.
 * A state that is still waiting is kept as the words in which it differs from the first. */
#pragma once

#include "wuplay/engine.h"

typedef struct Frontier Frontier;

/* How a state was reached. */
typedef struct Step {
    int parent; /* NO_STEP for the first state */
    Buttons buttons;
    uint8_t held;
    uint16_t released;
} Step;

enum { NO_STEP = -1 };

Frontier *frontier_new(const Run *first);
void frontier_free(Frontier *frontier);

/* Whether the run's state has not been seen before. It then may be added. */
bool frontier_is_new(Frontier *frontier, const Run *run);
/* Adds the state that was last found new. Lower priorities are taken first. */
void frontier_add(Frontier *frontier, Step step, int ticks, int64_t priority);
/* Takes the best waiting state and gives its step's number, or NO_STEP if none is left. */
int frontier_take(Frontier *frontier, void *state, int *ticks);

/* How often this key has been counted before. */
int frontier_count_visit(Frontier *frontier, uint64_t key);

Step frontier_step(const Frontier *frontier, int number);
/* Bytes in use, with room for the next table to double. Out of memory counts as very many. */
size_t frontier_memory(const Frontier *frontier);
