/* The states that a search has met. Each is known by 128 bits, so the chance that two of a billion
 * are taken for one is less than 1 in 10^20. */
#pragma once

#include "solver/memory.h"

#include <stdint.h>

typedef struct Fingerprint {
    uint64_t low, high; /* `low` is never 0 */
} Fingerprint;

/* The words in which a state differs from another, its base. `indexes` has room for them all. */
typedef struct Changes {
    uint32_t *indexes;
    int count;
} Changes;

void changes_find(Changes *changes, const uint64_t *state, const uint64_t *base, size_t words);
/* It tells apart the states that have the same base. */
Fingerprint fingerprint_of(const Changes *changes, const uint64_t *state);

/* Start from `{0}`. Many threads may look into it while none adds to it. */
typedef struct Seen {
    Fingerprint *slots;
    size_t count, capacity;
} Seen;

bool seen_has(const Seen *seen, Fingerprint print);
/* False if it was there already, or if there is no memory for it. */
bool seen_add(Seen *seen, Memory *memory, Fingerprint print);
void seen_free(Seen *seen);
