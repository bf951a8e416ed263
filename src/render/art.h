/* Pictures by name, decoded when first asked for. A name is looked for among the world's assets,
 * then in its game's built-in art; "ui/logo" or "joe/key" names any built-in art, not zoomed. */
#pragma once

#include "wuplay/world.h"

#include <SDL.h>

/* Owns every surface that it gives out. */
typedef struct Gallery Gallery;

/* `world` may be NULL, and otherwise must outlive the gallery. */
Gallery *gallery_new(const World *world);
void gallery_free(Gallery *gallery);

/* One frame, turned and coloured; NULL if there is no such art. */
SDL_Surface *gallery_frame(Gallery *gallery, const char *name, int frame, unsigned style, Rgb tint);
/* The first frame as it is, only for blitting: it may have a palette, to take less memory. */
SDL_Surface *gallery_backdrop(Gallery *gallery, const char *name);

/* Reports each of the world's own pictures that cannot be used. */
void art_check(const World *world, Diagnostics *diagnostics);
