/* Which pixels of a sprite collide. They come from the built-in art, so what is seen is what hits,
 * and a level's own art changes nothing. */
#pragma once

#include "wuplay/world.h"

enum { MASK_SIDE = 16, MASK_FRAMES = 4 };

/* Bit N of a row is the pixel N from the left. */
typedef struct Mask {
    uint16_t rows[MASK_SIDE];
} Mask;

typedef struct Outline {
    const char *art;
    Mask masks[MASK_FRAMES][2]; /* as drawn, and mirrored */
} Outline;

/* `art` names built-in art of MASK_FRAMES frames, no larger than a Mask. */
void outline_load(Outline *sprite, const char *game, const char *art, Arena *arena);
bool masks_touch(const Mask *a, Point a_corner, const Mask *b, Point b_corner);
bool mask_covers(const Mask *mask, Point corner, Point pixel);
