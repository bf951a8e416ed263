#include "base/names.h"

#include "base/hash.h"
#include "base/text.h"

#include <string.h>

typedef struct Named {
    const char *name; /* NULL in a free slot */
    int number;
} Named;

struct Names {
    Arena *arena;
    bool is_exact;
    Named *slots;
    size_t size, count;
};

Names *names_new(Arena *arena)
{
    enum { FIRST_SIZE = 15 };
    Names *names = ARENA_NEW(arena, Names, 1);
    *names = (Names){arena, .slots = ARENA_NEW(arena, Named, FIRST_SIZE), .size = FIRST_SIZE};
    return names;
}

Names *names_new_exact(Arena *arena)
{
    Names *names = names_new(arena);
    names->is_exact = true;
    return names;
}

static Named *slot_of(const Names *names, const char *name)
{
    int (*compare)(const char *, const char *) = names->is_exact ? strcmp : text_compare;
    size_t at = (names->is_exact ? hash_bytes(0, bytes_of(name)) : text_hash(name)) % names->size;
    while (names->slots[at].name && compare(names->slots[at].name, name) != 0)
        at = (at + 1) % names->size;
    return &names->slots[at];
}

static void grow(Names *names)
{
    Names old = *names;
    names->size = 2 * old.size + 1;
    names->slots = ARENA_NEW(names->arena, Named, names->size);
    for (size_t i = 0; i < old.size; i++) {
        if (old.slots[i].name)
            *slot_of(names, old.slots[i].name) = old.slots[i];
    }
}

int names_add(Names *names, const char *name, int number)
{
    if (2 * (names->count + 1) > names->size)
        grow(names);
    Named *slot = slot_of(names, name);
    if (!slot->name) {
        *slot = (Named){name, number};
        names->count++;
    }
    return slot->number;
}

int names_find(const Names *names, const char *name)
{
    const Named *slot = slot_of(names, name);
    return slot->name ? slot->number : NO_NAME;
}

bool names_has(const Names *names, const char *name)
{
    return slot_of(names, name)->name != NULL;
}

bool names_include(Names *names, const char *name)
{
    size_t count = names->count;
    names_add(names, name, 0);
    return names->count > count;
}
