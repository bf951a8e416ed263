/* What screens draw on. It has two layers: a game's picture, scaled to fit an area, and over it the
 * interface, whose pixels are a whole number of the window's, so that text is always sharp. */
#pragma once

#include "app/input.h"
#include "wuplay/view.h"

/* The interface is never smaller than this. */
enum { LEAST_UI_WIDTH = 480, LEAST_UI_HEIGHT = 300 };

/* The picture shows through the interface where that has this colour. Lower numbers let less of it
 * through, so a black fill in STYLE_GHOST dims both layers alike. */
enum { CLEAR = 0x000010 };

enum { MAX_HOTSPOTS = 1024, MAX_OVERLAYS = 12, PHASE_WHOLE = 256 };

typedef struct Hotspot {
    Box box;
    Target target;
} Hotspot;

typedef struct Overlays {
    Box boxes[MAX_OVERLAYS];
    int count;
} Overlays;

typedef struct Canvas {
    View *ui;     /* starts out CLEAR */
    Box whole;    /* the window, in the interface's pixels */
    Point mouse;  /* likewise */
    Point window; /* its size in its own pixels... */
    int scale;    /* ...of which this many make one of the interface's */
    int phase;    /* how much of the time until the next tick has passed, in PHASE_WHOLE */
    Arena *arena; /* for text that is needed only while drawing */

    View *picture;  /* shown if it has a size */
    Box area;       /* where it goes; the whole window unless a screen says otherwise */
    bool stretched; /* to cover the area exactly, for a screen that chooses its own zoom */
    Box hero;       /* whom the player steers, in the pixels of the picture's room; may be empty */

    Overlays overlays, last_overlays; /* of this frame and the one before */
    Hotspot hotspots[MAX_HOTSPOTS];
    int hotspot_count;
} Canvas;

/* Empties both layers for a new frame in a window of that size. */
void canvas_begin(Canvas *canvas, Point window);
/* Where the picture goes, in the window's pixels. Empty if it does not show. */
Box canvas_picture_place(const Canvas *canvas);
/* The picture's view, at this size, for the caller to fill. */
View *canvas_picture(Canvas *canvas, Point size);
/* Makes a box a target for the mouse, above the earlier ones. Tells whether the mouse is in it. */
bool canvas_hotspot(Canvas *canvas, Box box, Target target);
Target canvas_target_at(const Canvas *canvas, Point at);

/* Adds a mark of another view. */
static inline void view_copy_mark(View *view, const Mark *mark)
{
    *view_fill(view, mark->box, mark->colour) = *mark;
}
