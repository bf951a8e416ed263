#include "base/names.h"

#include "base/text.h"

typedef struct Named {
    const char *name; /* NULL in a free slot */
    int number;
} Named;

struct Names {
    Named *slots;
    size_t size;
};

Names *names_new(Arena *arena, int most)
{
    size_t size = 2 * (size_t)most + 1;
    Names *names = ARENA_NEW(arena, Names, 1);
    *names = (Names){ARENA_NEW(arena, Named, size), size};
    return names;
}

static Named *slot_of(const Names *names, const char *name)
{
    size_t at = text_hash(name) % names->size;
    while (names->slots[at].name && text_compare(names->slots[at].name, name) != 0)
        at = (at + 1) % names->size;
    return &names->slots[at];
}

int names_add(Names *names, const char *name, int number)
{
    Named *slot = slot_of(names, name);
    if (!slot->name)
        *slot = (Named){name, number};
    return slot->number;
}

int names_find(const Names *names, const char *name)
{
    const Named *slot = slot_of(names, name);
    return slot->name ? slot->number : NO_NAME;
}
