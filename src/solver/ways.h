/* The ways that a search has found, as a tree of moves. A node keeps its state only once its own
 * moves have been tried; until then it is its parent's state and one move. */
#pragma once

#include "solver/seen.h"
#include "wuplay/buttons.h"

enum { NO_NODE = -1 };

/* A move as it was played, with the ticks that passed until there was something to decide. */
typedef struct Step {
    Buttons buttons;
    uint8_t held;
    uint16_t released;
} Step;

typedef struct Node {
    int parent; /* NO_NODE if the step is taken from the search's first state */
    Step step;
    int ticks;      /* from that state, with the step */
    uint32_t state; /* where it lies among the tree's `states`; 0 until the node is taken up */
} Node;

/* Start from `{.memory = memory}`. Many threads may read it while none adds to it. */
typedef struct Ways {
    Memory *memory;
    Pile nodes, states;
} Ways;

/* Gives the new node's number, or NO_NODE if there is no memory for it. */
int ways_add(Ways *ways, Node node);
/* Adds the buttons that lead to a node, which need not be in the tree itself. */
void ways_write(const Ways *ways, Node node, Script *way);
void ways_free(Ways *ways);

/* Adds a state to a buffer as its changes to a base, which must outlive the ways. */
void state_pack(Buffer *out, const uint64_t *state, const uint64_t *base, const Changes *changes);
void ways_keep_state(Ways *ways, int node, Bytes packed);
void ways_read_state(const Ways *ways, int node, uint64_t *state, size_t words);

static inline Node *ways_node(const Ways *ways, int number)
{
    return (Node *)ways->nodes.items + number;
}
