/* Which pixels of a thing collide. They come from its screen's own sprite or from built-in art, so
 * what is seen is what hits, and a level's PNG files change nothing. */
#pragma once

#include "wuplay/view.h"

enum { MASK_SIDE = SPRITE_SIDE };

/* Bit N of a row is the pixel N from the left. */
typedef struct Mask {
    uint16_t rows[MASK_SIDE];
} Mask;

/* The frames of one sprite or piece of art, as masks. */
typedef struct Outline {
    const char *art;
    const Sprite *own; /* instead of the art, or NULL */
    int width, frame_count;
    Mask masks[SPRITE_FRAMES][2]; /* as drawn, and mirrored */
} Outline;

/* Traces each sprite or piece of art once, however many wear it. Start from `{.arena = arena}`. */
typedef struct OutlineCache {
    Arena *arena;
    const Outline **of_art;
    int count;
    const Outline *own[MAX_SPRITES]; /* the latest of each number */
} OutlineCache;

const Outline *outline_of(OutlineCache *outlines, const World *world, const Room *room,
                          const Thing *thing);
/* Adds one of its frames to a view, at the top left of the box. */
Mark *outline_show(View *view, const Outline *outline, int frame, Box box);
bool masks_touch(const Mask *a, Point a_corner, const Mask *b, Point b_corner);
bool mask_covers(const Mask *mask, Point corner, Point pixel);
