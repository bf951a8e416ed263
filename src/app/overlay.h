/* Finds a place for what is drawn over a game: a tip, a notice, the card of controls. Each keeps
 * clear of the hero, the game's own counters and the overlays before it, and stays put while it
 * can. */
#pragma once

#include "app/canvas.h"

/* Where a box of the canvas's picture is, in the interface's pixels. */
Box overlay_from_picture(const Canvas *canvas, Box box);
/* The same for a box of the room that the picture shows. */
Box overlay_from_room(const Canvas *canvas, Box box);
/* Takes a free place of that size, as near as may be to the middle of one side of the window. False
 * if there is none; the box is then where it would hide least, and is not taken. */
bool overlay_place(Canvas *canvas, Point size, Direction side, Box *box);
/* Keeps later overlays off a box. */
void overlay_reserve(Canvas *canvas, Box box);
