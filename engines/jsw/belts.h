/* How the conveyors of a plain screen look as they run. */
#pragma once

#include "wuplay/view.h"

/* The graphics of the palette's two conveyors are a belt's two frames. If both flash, it has four:
 * those two, and the same shifted by half a cell. */
void belts_animate(View *view);
