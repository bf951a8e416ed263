/* A game's illustrated guide: every tile and thing of a world's palette, with its game's words. */
#pragma once

#include "wuplay/world.h"

enum { ILLUSTRATION_SIZE = 32, MOST_ILLUSTRATIONS = 3 };

typedef struct GuideRow {
    const char *title, *sentence;
    bool is_from_traits; /* the game has no words for it */
    const Rgb *pictures[MOST_ILLUSTRATIONS];
    int picture_count;
} GuideRow;

/* Lives in the arena that it was made in, and needs its World no longer. */
typedef struct IllustratedGuide {
    const char *goal, *advice;
    GuideRow *rows;
    int count;
} IllustratedGuide;

/* Things are pictured as they look in that room, or else in the first that has them. */
IllustratedGuide guide_of(Arena *arena, const World *world, int room);
