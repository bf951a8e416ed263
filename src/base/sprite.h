/* Sprites that are made from built-in art. */
#pragma once

#include "wuplay/arena.h"
#include "wuplay/scenery.h"

/* Fills a sprite with the frames of a game's art, each at its left edge and in the nearest shades.
 * Returns their width, or 0 if there is no such art or it would not fit. */
int sprite_of_art(Sprite *sprite, const char *game, const char *art);
