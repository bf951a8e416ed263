/* What is wrong with a world as a whole, whichever form it was read from. */
#pragma once

#include "wuplay/world.h"

/* Rooms off the map or on each other, and more enemies than play can hold. `spots` says where each
 * room begins. */
void snet_check_rooms(const World *world, const Spot *spots, Diagnostics *diagnostics);
/* No savepoint, rooms that cannot be reached, and outputs that nothing drives. */
void snet_check_design(const World *world, Diagnostics *diagnostics);
Spot snet_locate(const World *world, Place place);
