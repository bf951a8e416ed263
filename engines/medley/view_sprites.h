/* Ways of drawing that the view's files share. */
#pragma once

#include "wuplay/view.h"

/* The same for all switches, pieces and teleports of one number. */
Rgb colour_of_number(int number);
/* Its digits, in the middle of a box that has just come by `stride`. */
void show_number(View *view, int number, Box box, Point stride);
/* Draws the tile that a cell shows as a sprite instead, over those so far. --dump still lists it.
 */
Mark *show_tile_as_sprite(View *view, Point cell);
