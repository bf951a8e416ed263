/* Finds what changed between two frames without keeping the first. The picture is cut into blocks,
 * and each has a hash of everything that is drawn on it, in order. */
#pragma once

#include "wuplay/arena.h"
#include "wuplay/geometry.h"

#include <SDL.h>

typedef struct Damage {
    Point size, blocks;
    uint64_t *hashes, *earlier;
    SDL_Rect *rects;
    int rect_count;
} Damage;

Damage damage_new(Arena *arena, Point size);
/* Starts a frame. `background` stands for all that covers the whole picture. */
void damage_begin(Damage *damage, uint64_t background);
void damage_add(Damage *damage, SDL_Rect bounds, uint64_t look);
/* Fills `rects` with the parts that differ from the frame before. */
void damage_end(Damage *damage);
