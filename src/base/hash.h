/* One 64-bit hash, for states, pictures and fingerprints. Replays store its results, so it never
 * changes. */
#pragma once

#include "wuplay/arena.h"

#include <stdint.h>
#include <string.h>

static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U + 1;
    hash = (hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93U;
    return hash ^ (hash >> 32);
}

static inline uint64_t hash_pair(uint64_t hash, int a, int b)
{
    return hash_add(hash, (uint64_t)(uint32_t)a << 32 | (uint32_t)b);
}

/* NULL hashes like "". */
static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; text && *text; text++)
        hash = hash_add(hash, (unsigned char)*text);
    return hash_add(hash, 0);
}

static inline uint64_t hash_bytes(uint64_t hash, Bytes bytes)
{
    for (size_t at = 0; at < bytes.size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, bytes.data + at,
               bytes.size - at < sizeof word ? bytes.size - at : sizeof word);
        hash = hash_add(hash, word);
    }
    return hash_add(hash, bytes.size);
}

/* The next of a seeded series of numbers below `bound`. Any seed will do, 0 too. */
static inline int random_below(uint32_t *seed, int bound)
{
    *seed = *seed * 1664525U + 1013904223U;
    return (int)(hash_add(0, *seed) % (unsigned)bound);
}
