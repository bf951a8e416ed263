/* Puts the parts of a view onto a canvas, within its clip rectangle. */
#pragma once

#include "render/art.h"
#include "wuplay/view.h"

/* A mark, made ready: where it is on the canvas, and with its picture if it is a sprite. */
typedef struct PlacedMark {
    const Mark *mark;
    SDL_Surface *picture;
    Point origin;    /* of the mark's box */
    SDL_Rect bounds; /* of all that it may touch */
} PlacedMark;

PlacedMark place_mark(Gallery *gallery, const View *view, const Mark *mark);
void paint_mark(SDL_Surface *canvas, const PlacedMark *placed);

/* The sky's colour and the backdrop. */
void paint_sky(SDL_Surface *canvas, Gallery *gallery, const View *view);

/* The view's tile, with a frame of its own if it lies deep inside a material. */
ViewTile tile_to_draw(const View *view, Point cell);
/* NULL for a tile with no art, or with a graphic of the room's own. */
SDL_Surface *tile_picture(Gallery *gallery, const View *view, ViewTile tile);
/* Where a tile's picture goes: it stands on its cell, and may be larger. */
SDL_Rect tile_bounds(const View *view, Point cell, const SDL_Surface *picture);
void paint_graphic(SDL_Surface *canvas, const View *view, Point corner, ViewTile tile);
