/* Whole rooms at their size on an atlas. Most cells look like another, so each look is drawn and
 * shrunk only once, and a room is kept as the piece that goes in each of its cells. */
#pragma once

#include "render/picture.h"
#include "wuplay/view.h"

/* It lives in its arena, but must be ended before that is freed. */
typedef struct Mosaic Mosaic;

Mosaic *mosaic_new(Arena *arena);
void mosaic_end(Mosaic *mosaic);

/* Takes a view of a whole room, which is to fill `place`. All must be of one World. */
void mosaic_add_room(Mosaic *mosaic, const View *view, Box place);
/* Draws the rooms on a band as wide as the whole picture, whose first row is that picture's `top`.
 */
void mosaic_draw(const Mosaic *mosaic, SDL_Surface *band, int top);
