/* Lays out a state block whose lists are as long as the level needs. An engine describes its block
 * once, in a function that takes each part in turn. It calls that with no block to learn the size,
 * and again with the block to point its cache into it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Start from `{block}`. */
typedef struct Layout {
    void *block; /* or NULL */
    size_t size; /* so far */
} Layout;

/* Every part begins on a whole word, so that it is aligned for anything that a state holds. */
static inline void *layout_take(Layout *layout, size_t size)
{
    void *part = layout->block ? (char *)layout->block + layout->size : NULL;
    layout->size += (size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    return part;
}

#define LAYOUT_TAKE(layout, Type, count)                                                           \
    ((Type *)layout_take(layout, (size_t)(count) * sizeof(Type)))
