/* Wires that join as they are dragged. Each cell gets the shape that leads on from the last one and
 * keeps what it was joined to. Dragging straight across a straight wire crosses it without joining.
 */
#pragma once

#include "editor/model/draft.h"

/* A drag so far. */
typedef struct WireDrag {
    Tile brush; /* any wire, for its material */
    Point cell;
    Tile under;       /* what the cell held before... */
    unsigned joined;  /* ...and the sides on which that was in use, as bits 1 << Direction */
    unsigned entered; /* the side by which the drag came; none in its first cell */
} WireDrag;

/* It changes nothing yet. */
WireDrag wire_drag_start(const Draft *draft, Point cell, Tile brush);
/* Goes there by the cells' sides. Parts on the way are wired up, not replaced. */
void wire_drag_to(Draft *draft, WireDrag *drag, Point cell);
/* A drag that never left its cell paints the brush as it is. */
void wire_drag_end(Draft *draft, const WireDrag *drag);

/* The frame in which a straight wire shows only the strand that seems to be in use. */
int straight_wire_frame(const Draft *draft, Point cell);
