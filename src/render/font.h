/* Our bitmap font: ASCII, Latin-1 and a few symbols (← ↑ → ↓ ✓ ★ ♥ ▶ ◀ … • – ‘ ’ “ ”). */
#pragma once

#include "wuplay/view.h"

#include <SDL.h>

/* Draws one line of UTF-8 within the clip rectangle of a 32-bit canvas. */
void font_draw(SDL_Surface *canvas, Point at, int scale, Rgb colour, const char *text);
