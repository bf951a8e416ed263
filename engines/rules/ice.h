/* What falls, and comes sideways onto something slippery, slides on until it is blocked or off it.
 * The grid must keep impetus, and no other rule may use that. */
#pragma once

#include "rules/grid.h"

/* After all that may have brought a thing onto the ice on this tick. */
void ice_slide(Grid *grid);

/* Heroes slide too, each by the rules of his own module. */
static inline bool is_on_ice(const Grid *grid, Point cell)
{
    return grid_traits(grid, point_step(cell, DOWN)) & TRAIT_SLIPPERY;
}
