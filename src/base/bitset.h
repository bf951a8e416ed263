/* Sets of small numbers, a bit each, such as the items that have been collected. They are plain
 * bytes that the caller owns, so an engine can keep them in its state. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In bytes, for the numbers below `count`. */
static inline size_t bitset_size(int count)
{
    return ((size_t)count + CHAR_BIT - 1) / CHAR_BIT;
}

static inline bool bitset_has(const uint8_t *set, int number)
{
    return set[(unsigned)number / CHAR_BIT] >> (unsigned)number % CHAR_BIT & 1;
}

static inline void bitset_add(uint8_t *set, int number)
{
    set[(unsigned)number / CHAR_BIT] |= 1U << (unsigned)number % CHAR_BIT;
}
