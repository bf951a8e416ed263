/* Small pictures for view_picture: of one tile or thing on its room's sky, or of a whole room. */
#pragma once

#include "app/canvas.h"
#include "render/art.h"

/* The view has begun with view_room. Both fill `size` rows of `size` pixels. */
void specimen_of_tile(Gallery *gallery, const View *view, int id, int size, Rgb *pixels);
void specimen_of_thing(Gallery *gallery, View *view, const Thing *thing, int size, Rgb *pixels);

/* A tile's mean colour, with walls lightened and empty space darkened so that the ways stand out.
 */
Rgb map_colour(const TileKind *kind, Rgb mean);
/* A dot to a cell, in the colour that `colours` has for its palette entry. */
Rgb *specimen_of_room(Arena *arena, const Room *room, const Rgb *colours, Point size);

/* A colour for the interface that lets nothing show through. */
static inline Rgb opaque_colour(Rgb colour)
{
    return (colour & WHITE) > CLEAR ? colour & WHITE : 0;
}
