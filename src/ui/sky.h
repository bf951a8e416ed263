/* The evening sky behind the launcher's logo and a pack's ending. */
#pragma once

#include "app/theme.h"

enum { SKY_TOP = 0x141634, SKY_BOTTOM = 0x4A2C6B };

/* Its stars keep to the top so many pixels. */
void sky_draw(Canvas *canvas, Box box, int starry_height);
