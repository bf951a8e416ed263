/* The launcher's tabs, and the rows on each. Every game has a shelf. After them come one for packs
 * of several games and one for files that are no levels, where there are any. */
#pragma once

#include "player/totals.h"
#include "ui/widgets.h"

/* A level, or a pack. The levels of a pack that is unfolded follow it. */
typedef struct Row {
    const Listed *level; /* a pack's first */
    int pack_size;       /* 0 for a level */
    bool is_unfolded;
    bool is_in_pack;
} Row;

typedef struct Shelf {
    const char *title;
    const Game *game; /* or NULL */
    Row *rows;
    List list;
    int levels, won;
} Shelf;

/* Start from `{.list_id = id}`. Owns its arena, and points into the library. */
typedef struct Shelves {
    int list_id;
    Arena *arena;
    Shelf *items;
    int count, open;
    const char *toggled; /* the path of the pack that was last folded or unfolded, or NULL */
} Shelves;

/* Fills them from a library, which may be NULL. What was selected stays so, if it is still there;
 * the library before must still be alive for that. */
void shelves_stock(Shelves *shelves, const Library *library, const Saves *saves);
void shelves_free(Shelves *shelves);
/* NULL on an empty shelf. */
const Row *shelves_selected(const Shelves *shelves);
/* Selects a level, or its pack if that is folded. Does nothing if there is no such level. */
void shelves_select(Shelves *shelves, const char *path);
/* Folds or unfolds the selected pack. They must then be stocked again. */
void shelves_toggle(Shelves *shelves);
