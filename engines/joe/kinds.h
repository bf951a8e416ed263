/* The roles that only Joe has. Its format fills the palette with these. */
#pragma once

#include "wuplay/tile.h"

enum {
    ROLE_POISON = ROLE_OWN,
    ROLE_CURE,
    ROLE_SOLID_SWITCH, /* how a switch looks that is pressed from its `direction` */
};
