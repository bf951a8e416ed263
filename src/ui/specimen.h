/* A small square picture of one tile or thing, on its room's sky, for view_picture. */
#pragma once

#include "app/canvas.h"
#include "render/art.h"

/* The view has begun with view_room. Both fill `size` rows of `size` pixels. */
void specimen_of_tile(Gallery *gallery, const View *view, int id, int size, Rgb *pixels);
void specimen_of_thing(Gallery *gallery, View *view, const Thing *thing, int size, Rgb *pixels);

/* The two steps of that, for a caller that wants several sizes. It frees the square. The picture
 * may be NULL. */
SDL_Surface *specimen_square(const View *view, SDL_Surface *picture);
SDL_Surface *specimen_tile_square(Gallery *gallery, const View *view, int id);
void specimen_shrink(SDL_Surface *square, int size, Rgb *pixels);

/* A colour for the interface that lets nothing show through. */
static inline Rgb opaque_colour(Rgb colour)
{
    return (colour & WHITE) > CLEAR ? colour & WHITE : 0;
}
