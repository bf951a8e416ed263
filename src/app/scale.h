/* Scales pixel art to any size and keeps it crisp: a pixel becomes a block of one colour, and only
 * where two blocks share a pixel of the target is that pixel a blend. */
#pragma once

#include "render/picture.h"

/* Where a picture goes in an area: centred, in its own proportions, and at a whole multiple of its
 * size if that is nearly as large as would fit. */
Box scale_fit(Point size, Box area);
/* The pixels of `place` that a part of the picture has a share in. */
Box scale_part(Point size, Box place, Box part);
/* Draws the picture at `place`, but only within `clip`. Both surfaces are 32-bit RGB. */
void scale_draw(const SDL_Surface *picture, SDL_Surface *target, Box place, Box clip);

static inline Box surface_box(const SDL_Surface *surface)
{
    return (Box){0, 0, surface->w, surface->h};
}

enum { MIX_WHOLE = 256 };

/* `share` parts in MIX_WHOLE of `b`, and the rest of `a`. */
static inline Rgb rgb_mix(Rgb a, Rgb b, unsigned share)
{
    const Rgb red_blue = 0xFF00FF;
    const Rgb green = 0x00FF00;
    unsigned rest = MIX_WHOLE - share;
    return (((a & red_blue) * rest + (b & red_blue) * share) / MIX_WHOLE & red_blue) |
           (((a & green) * rest + (b & green) * share) / MIX_WHOLE & green);
}
