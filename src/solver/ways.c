#include "solver/ways.h"

#include <limits.h>
#include <string.h>

/* After it come the words that differ, and then their indexes, padded to a whole word. */
typedef struct Packed {
    const uint64_t *base;
    uint64_t count;
    uint64_t words[];
} Packed;

int ways_add(Ways *ways, Node node)
{
    ways->memory->has_failed |= ways->nodes.count == INT_MAX;
    Node *added =
        ways->memory->has_failed ? NULL : pile_add(&ways->nodes, ways->memory, 1, sizeof node);
    if (!added)
        return NO_NODE;
    *added = node;
    return (int)ways->nodes.count - 1;
}

void ways_write(const Ways *ways, Node node, Script *way)
{
    int start = way->count;
    script_add(way, 0, node.ticks);
    for (;; node = *ways_node(ways, node.parent)) {
        int first = start + node.ticks - node.step.held - node.step.released;
        for (int i = 0; i < node.step.held; i++)
            way->ticks[first + i] = node.step.buttons;
        if (node.parent == NO_NODE)
            return;
    }
}

void ways_free(Ways *ways)
{
    pile_free(&ways->nodes);
    pile_free(&ways->states);
}

void state_pack(Buffer *out, const uint64_t *state, const uint64_t *base, const Changes *changes)
{
    static const uint32_t padding = 0;
    buffer_add(out, &(Packed){base, (uint64_t)changes->count}, sizeof(Packed));
    for (int i = 0; i < changes->count; i++)
        buffer_add(out, &state[changes->indexes[i]], sizeof *state);
    buffer_add(out, changes->indexes, (size_t)changes->count * sizeof *changes->indexes);
    buffer_add(out, &padding, (size_t)changes->count % 2 * sizeof padding);
}

void ways_keep_state(Ways *ways, int node, Bytes packed)
{
    size_t words = packed.size / sizeof(uint64_t);
    ways->memory->has_failed |= ways->states.count + words >= UINT32_MAX;
    void *kept = pile_add(&ways->states, ways->memory, words, sizeof(uint64_t));
    if (!kept)
        return;
    memcpy(kept, packed.data, packed.size);
    ways_node(ways, node)->state = (uint32_t)(ways->states.count - words + 1);
}

void ways_read_state(const Ways *ways, int node, uint64_t *state, size_t words)
{
    const uint64_t *kept = (const uint64_t *)ways->states.items + ways_node(ways, node)->state - 1;
    const Packed *packed = (const Packed *)kept;
    const uint32_t *indexes = (const uint32_t *)(packed->words + packed->count);
    memcpy(state, packed->base, words * sizeof *state);
    for (uint64_t i = 0; i < packed->count; i++)
        state[indexes[i]] = packed->words[i];
}
