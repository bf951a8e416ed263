/* What a player has achieved in several levels together, such as a pack's. */
#pragma once

#include "levels/library.h"
#include "player/saves.h"

/* Files that are no levels do not count. */
typedef struct Totals {
    int levels, won, medals;
    int ticks;          /* of the best times that there are */
    bool is_begun;      /* one is won or under way */
    const Listed *next; /* the first that loads and is not won, or else the first; or NULL */
} Totals;

Totals totals_of(const Saves *saves, const Listed *levels, int count);
