/* Where Willy might get to, reckoned roughly, by whole cells and without guardians. A screen must
 * name all four exits, and this tells the real ones from those that nobody can take. */
#pragma once

#include "jsw/kinds.h"
#include "wuplay/world.h"

typedef struct Roaming {
    uint8_t open_sides; /* bit 1 << Direction for each by which he might leave */
    bool is_entered;
    Point entry;                       /* where his head first is */
    uint32_t footholds[SCREEN_HEIGHT]; /* a bit for each cell of his head where he can stand */
} Roaming;

static inline bool roaming_stands_at(const Roaming *roaming, Point head)
{
    return roaming->footholds[head.y] >> head.x & 1;
}

/* One for each screen, from the first screen's start. Where that does not lead, it goes on from the
 * screen's own. */
Roaming *jsw_roam(Arena *arena, const World *world);
void jsw_find_open_sides(const World *world, uint8_t *sides);
