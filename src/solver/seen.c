#include "solver/seen.h"

#include "base/hash.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256, STRETCH = 32 };

/* Most of a state is as it was, and the C library compares a long stretch quickest. */
void changes_find(Changes *changes, const uint64_t *state, const uint64_t *base, size_t words)
{
    uint32_t *indexes = changes->indexes;
    int count = 0;
    for (size_t first = 0; first < words; first += STRETCH) {
        size_t end = first + STRETCH < words ? first + STRETCH : words;
        if (memcmp(state + first, base + first, (end - first) * sizeof *state) == 0)
            continue;
        for (size_t i = first; i < end; i++) {
            indexes[count] = (uint32_t)i;
            count += state[i] != base[i];
        }
    }
    changes->count = count;
}

/* Each word is hashed by itself, so that the processor can work on several at once. */
Fingerprint fingerprint_of(const Changes *changes, const uint64_t *state)
{
    Fingerprint print = {0, 0};
    for (int i = 0; i < changes->count; i++) {
        uint64_t index = changes->indexes[i];
        uint64_t salt = hash_add(0, index);
        print.low += hash_add(salt, state[index]);
        print.high += hash_add(hash_add(0, state[index]), ~salt);
    }
    print.low += !print.low;
    return print;
}

/* The slot that has it, or the free one where it belongs. */
static Fingerprint *slot_for(const Seen *seen, Fingerprint print)
{
    size_t last = seen->capacity - 1;
    for (size_t at = print.high & last;; at = (at + 1) & last) {
        Fingerprint *slot = &seen->slots[at];
        if (!slot->low || (slot->low == print.low && slot->high == print.high))
            return slot;
    }
}

bool seen_has(const Seen *seen, Fingerprint print)
{
    return seen->count > 0 && slot_for(seen, print)->low;
}

static bool grow(Seen *seen, Memory *memory)
{
    Seen larger = {NULL, seen->count, seen->capacity ? 2 * seen->capacity : FIRST_CAPACITY};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    memory->has_failed |= !larger.slots;
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < seen->capacity; i++) {
        if (seen->slots[i].low)
            *slot_for(&larger, seen->slots[i]) = seen->slots[i];
    }
    /* With what the next doubling will need, so that it cannot pass the limit. */
    memory->used += 3 * (larger.capacity - seen->capacity) * sizeof *larger.slots;
    free(seen->slots);
    *seen = larger;
    return true;
}

bool seen_add(Seen *seen, Memory *memory, Fingerprint print)
{
    if (4 * seen->count >= 3 * seen->capacity && !grow(seen, memory))
        return false;
    Fingerprint *slot = slot_for(seen, print);
    if (slot->low)
        return false;
    *slot = print;
    seen->count++;
    return true;
}

void seen_free(Seen *seen)
{
    free(seen->slots);
    *seen = (Seen){0};
}
