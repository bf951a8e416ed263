/* Decoding and restyling pictures. The caller frees the surfaces; NULL leaves the reason in
 * SDL_GetError. */
#pragma once

#include "wuplay/world.h"

#include <SDL.h>

/* From its header alone. False if it is no PNG, or too large. */
bool png_measure(Bytes bytes, Point *size);
/* Both give SDL_PIXELFORMAT_ARGB8888. A new one is clear. */
SDL_Surface *png_decode(Bytes bytes);
SDL_Surface *picture_new(Point size);
/* In SDL_PIXELFORMAT_RGB888. It borrows the pixels, which lie by rows. */
SDL_Surface *surface_over(const Rgb *pixels, Point size);

/* Within the clip rectangle of a 32-bit surface. */
void surface_fill(SDL_Surface *surface, SDL_Rect rect, Rgb colour);

/* A part of a decoded picture, scaled to `size`, turned and coloured, and quick to blit. */
SDL_Surface *picture_restyle(const SDL_Surface *picture, Box part, Point size, unsigned style,
                             Rgb tint);

/* Looks at the alphas of a decoded picture, once, for the sake of the next two. */
void picture_note_cover(SDL_Surface *picture);
bool picture_is_opaque(const SDL_Surface *picture);
/* Draws any picture, or none, within the canvas's clip rectangle. */
void picture_blit(SDL_Surface *picture, SDL_Surface *canvas, Point at);

static inline uint32_t *surface_row(const SDL_Surface *surface, int y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / (int)sizeof(uint32_t));
}

static inline void fill_pixels(Rgb *pixels, int count, Rgb colour)
{
    for (int i = 0; i < count; i++)
        pixels[i] = colour;
}

static inline SDL_Rect rect_of(Box box)
{
    return (SDL_Rect){box.x, box.y, box.w, box.h};
}
