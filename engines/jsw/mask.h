/* Which pixels of a thing collide. They come from its screen's own sprite or from built-in art, so
 * what is seen is what hits, and a level's PNG files change nothing. */
#pragma once

#include "wuplay/world.h"

enum { MASK_SIDE = SPRITE_SIDE };

/* Bit N of a row is the pixel N from the left. */
typedef struct Mask {
    uint16_t rows[MASK_SIDE];
} Mask;

/* What a thing wears. */
typedef struct Outline {
    const char *art;
    const Sprite *own; /* instead of the art, or NULL */
    int width, frame_count;
    Mask masks[SPRITE_FRAMES][2]; /* as drawn, and mirrored */
} Outline;

/* Traces each sprite or piece of art once, however many wear it. Start from `{.arena = arena}`. */
typedef struct Wardrobe {
    Arena *arena;
    const Outline **outlines;
    int count;
    const Outline *own[MAX_SPRITES]; /* the latest of each number */
} Wardrobe;

const Outline *outline_of(Wardrobe *wardrobe, const World *world, const Room *room,
                          const Thing *thing);
bool masks_touch(const Mask *a, Point a_corner, const Mask *b, Point b_corner);
bool mask_covers(const Mask *mask, Point corner, Point pixel);
