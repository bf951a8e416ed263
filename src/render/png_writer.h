/* Makes a PNG from the top down, so that a huge picture need never be in memory whole. All that it
 * needs, and the file, live in the arena. */
#pragma once

#include "render/picture.h"

typedef struct PngWriter PngWriter;

PngWriter *png_begin(Arena *arena, Point size, bool has_alpha);
/* Adds the first rows of a surface as wide as the picture, in SDL_PIXELFORMAT_RGB888 or ARGB8888.
 */
void png_add_rows(PngWriter *writer, const SDL_Surface *surface, int count);
/* Call it once all the rows have been added. */
Bytes png_finish(PngWriter *writer);

/* All three steps, for a surface of any format. Empty if it fails, and SDL_GetError says why. */
Bytes png_encode(Arena *arena, SDL_Surface *surface);
