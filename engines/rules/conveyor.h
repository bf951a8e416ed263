/* Conveyors pull whatever stands on them, as a held key would. */
#pragma once

#include "wuplay/view.h"

/* The ways in which something is pulled; it may be both. */
typedef enum Pull { PULL_NONE = 0, PULL_LEFT = 1 << LEFT, PULL_RIGHT = 1 << RIGHT } Pull;

static inline unsigned conveyor_pull(const TileKind *underfoot)
{
    return underfoot->traits & TRAIT_CONVEYS ? 1U << underfoot->direction : PULL_NONE;
}

/* Runs the belts of a view's room. The graphics of the palette's two conveyors are a belt's two
 * frames. If both flash, it has four: those two, and the same shifted by half a cell. */
void conveyor_animate(View *view);
