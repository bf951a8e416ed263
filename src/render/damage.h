/* Finds what changed between two frames without keeping the first. The picture is cut into blocks,
 * and each has a hash of everything that shows on it, in order and as seen from that block. */
#pragma once

#include "wuplay/arena.h"
#include "wuplay/geometry.h"

#include <SDL.h>

typedef struct Damage {
    Point size, blocks;
    int block;       /* the side of each */
    uint64_t ground; /* what each hash begins with */
    uint64_t *hashes, *earlier;
    SDL_Rect *rects;
    int rect_count;
} Damage;

Damage damage_new(Arena *arena, Point size, int block);
/* Starts a frame. `ground` stands for all that covers the whole picture. */
void damage_begin(Damage *damage, uint64_t ground);
void damage_add(Damage *damage, SDL_Rect bounds, uint64_t look);
/* For something opaque, before it is added: the blocks that it fills forget what lies under it. */
void damage_cover(Damage *damage, SDL_Rect bounds);
/* Fills `rects` with the parts that differ from the frame before. */
void damage_end(Damage *damage);
