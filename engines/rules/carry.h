/* Pushing, carrying and crushing: how loose things and occupants are moved from cell to cell by
 * something else. Whatever is carried takes along the pile that stands on it. */
#pragma once

#include "rules/grid.h"

/* What `carry` is to leave where it is. This holds only for the bottom of a pile. */
enum { LEAVE_NOTHING = 0, LEAVE_BODIES = 1 << 0, LEAVE_WHAT_FALLS = 1 << 1 };

/* The cells that what is loose in `cell` fills. Halves of carts pair up from the left. */
Box loose_box(const Grid *grid, Point cell);
/* Takes all of it off the grid. */
void loose_remove(Grid *grid, Point cell);

/* Whether there is something to push in a cell, and room for it. What falls goes only sideways. */
bool can_push(const Grid *grid, Point cell, Direction way);
void push(Grid *grid, Point cell, Direction way, int ticks);

/* Moves what stands in the row of cells `riders`, each as far as its way is clear. */
void carry(Grid *grid, Box riders, Point by, int ticks, unsigned leave);
/* Destroys all that is in a cell, and kills whoever is there. */
void crush(Grid *grid, Point cell);
/* Moves a platform to the next cell, with its riders. It pushes what is in its way, and kills an
 * occupant that has no room. Returns false, and stays, if something loose has none. One that is
 * `one_way` passes a hero by, unless it can lift him. */
bool carry_on_platform(Grid *grid, int platform, bool one_way, Point by, int ticks);
