/* The role that only George has. Its format fills the palette with it. */
#pragma once

#include "wuplay/tile.h"

enum { ROLE_LIFE = ROLE_OWN };
