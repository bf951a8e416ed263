#include "solver/memory.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

/* Only what is in use counts, since the system lends no pages until they are touched. */
void *pile_add(Pile *pile, Memory *memory, size_t count, size_t item_size)
{
    if (!pile->items || pile->count + count > pile->capacity) {
        size_t capacity = 2 * (pile->count + count) + FIRST_CAPACITY;
        void *items = realloc(pile->items, capacity * item_size);
        memory->has_failed |= !items;
        if (!items)
            return NULL;
        pile->items = items;
        pile->capacity = capacity;
    }
    memory->used += count * item_size;
    pile->count += count;
    return (char *)pile->items + (pile->count - count) * item_size;
}

void pile_free(Pile *pile)
{
    free(pile->items);
    *pile = (Pile){0};
}
