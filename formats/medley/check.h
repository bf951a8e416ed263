/* What is wrong with a level whose lines could all be read. */
#pragma once

#include "wuplay/world.h"

/* Rooms that cannot be played, or told apart. `spots` says where each begins. */
void medley_check_rooms(const World *world, const Spot *spots, Diagnostics *diagnostics);
/* Mistakes of design: parts without their partners, and goals that are walled off. */
void medley_check_design(const World *world, Diagnostics *diagnostics);
Spot medley_locate(const World *world, Place place);
