/* The places in a whole level that hold one sort of thing, and which of them have been taken: items
 * collected, bosses beaten, levers thrown. The state keeps a bit for each. A field lists them by
 * room and cell, so that they stay taken when the level is edited. */
#pragma once

#include "base/bitset.h"
#include "rules/layout.h"
#include "wuplay/fields.h"

enum { ANY_VARIANT = -1, NO_PLACE = -1 };

/* The characters that follow a place's room, its x and its y in a field. */
typedef struct Spelling {
    char after_room, after_x, after_y;
} Spelling;

/* It lives in the arena that it was made in. */
typedef struct Collection {
    const World *world;
    Place *places; /* by room, its tiles in reading order and then its things */
    int count;
    int *first;     /* of each room's places; one more entry ends the last */
    uint8_t *taken; /* in the state */
} Collection;

Collection collection_of(Arena *arena, const World *world, Role role, int variant);
/* The number of the first of its places that is there, or NO_PLACE. */
int collection_find(const Collection *collection, Place place);

/* How many of a room's places have not been taken. */
int collection_left_in(const Collection *collection, int room);

/* Takes the places that a field lists, and returns how many that were. */
int collection_read(Collection *collection, const Fields *fields, const char *key,
                    Spelling spelling);
/* Leaves the field out if none is taken. */
void collection_write(const Collection *collection, Fields *fields, const char *key,
                      Spelling spelling);

static inline void collection_lay_out(Collection *collection, Layout *layout)
{
    collection->taken = layout_take(layout, bitset_size(collection->count));
}

static inline int collection_count_in(const Collection *collection, int room)
{
    return collection->first[room + 1] - collection->first[room];
}

static inline bool collection_has(const Collection *collection, int number)
{
    return bitset_has(collection->taken, number);
}

/* Takes it, or puts it back if it was taken. */
static inline void collection_flip(Collection *collection, int number)
{
    collection->taken[number / CHAR_BIT] ^= 1U << number % CHAR_BIT;
}
