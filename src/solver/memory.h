/* Lists that may grow to gigabytes. Unlike an arena's they give their old memory back, are counted
 * against a search's limit, and can fail to grow. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Start from `{0}`. */
typedef struct Memory {
    size_t used; /* bytes */
    bool has_failed;
} Memory;

/* Start from `{0}`. */
typedef struct Pile {
    void *items;
    size_t count, capacity;
} Pile;

/* Lengthens a pile, and gives the first new item; or NULL if the system has no more memory. */
void *pile_add(Pile *pile, Memory *memory, size_t count, size_t item_size);
void pile_free(Pile *pile);
