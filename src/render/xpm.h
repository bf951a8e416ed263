/* The built-in art is XPM with one character for each pixel, and colours that are `#RRGGBB` or
 * `None`. The caller frees the surfaces; NULL leaves the reason in SDL_GetError. */
#pragma once

#include "render/picture.h"

/* The text itself serves as the pixels, with a palette. So the surface may only be read, and the
 * bytes must outlive it. */
SDL_Surface *xpm_borrow(Bytes bytes);
/* A copy, in SDL_PIXELFORMAT_ARGB8888. */
SDL_Surface *xpm_decode(Bytes bytes);

/* How many lie side by side: 1 in "walk.xpm", and 4 in "walk.4.xpm". */
int xpm_frame_count(const char *path);
