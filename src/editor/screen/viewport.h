/* Where a room lies in the window, and how large. All in the interface's pixels. */
#pragma once

#include "wuplay/geometry.h"

/* Start from `{0}`, which keeps the whole room in sight until it is zoomed or panned. */
typedef struct Viewport {
    Box area;
    Point cells; /* the room's size */
    int tile_size;
    int cell;              /* how wide one shows */
    Point corner;          /* the room's top left */
    bool is_moved_by_hand; /* so it is no longer fitted to the area */
} Viewport;

/* Call it on every frame. A room of another size is fitted afresh. */
void viewport_update(Viewport *viewport, Box area, Point cells, int tile_size);
/* The point `about` stays where it is. */
void viewport_zoom(Viewport *viewport, int steps, Point about);
void viewport_pan(Viewport *viewport, Point by);
/* Pans no more than it takes to show a cell. */
void viewport_reveal(Viewport *viewport, Point cell);

/* From the room's pixels to the interface's, and back. */
Point viewport_point(const Viewport *viewport, Point pixel);
Box viewport_box(const Viewport *viewport, Box pixels);
Box viewport_cells(const Viewport *viewport, Box cells);
Point viewport_pixel(const Viewport *viewport, Point at);
