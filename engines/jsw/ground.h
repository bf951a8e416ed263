/* What a screen's cells and edges are to Willy, worked out once from the World. */
#pragma once

#include "jsw/kinds.h"
#include "wuplay/world.h"

/* How a cell treats Willy. Under the rules of 1984 it may have any of these together. */
typedef enum Nature {
    NATURE_AIR = 1 << 0, /* he stands on whatever lacks this */
    NATURE_WALL = 1 << 1,
    NATURE_KILLER = 1 << 2,
    NATURE_RISES_LEFT = 1 << 3,
    NATURE_RISES_RIGHT = 1 << 4,
    NATURE_PULLS_LEFT = 1 << 5,
    NATURE_PULLS_RIGHT = 1 << 6,
    NATURES_PULL = NATURE_PULLS_LEFT | NATURE_PULLS_RIGHT,
} Nature;

/* Willy feels for cells so far outside the screen, and no further. */
enum { GROUND_MARGIN = 4 };

typedef struct Ground {
    uint8_t natures[SCREEN_HEIGHT + 2 * GROUND_MARGIN][SCREEN_WIDTH + 2 * GROUND_MARGIN];
    int16_t exits[DIRECTION_COUNT];
    bool is_1984;
} Ground;

/* One for each of the world's screens. */
const Ground *grounds_of(Arena *arena, const World *world);

static inline unsigned ground_at(const Ground *ground, Point cell)
{
    return ground->natures[cell.y + GROUND_MARGIN][cell.x + GROUND_MARGIN];
}
