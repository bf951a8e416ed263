/* Telling whether two levels play the same. */
#pragma once

#include "wuplay/world.h"

#include <stdint.h>

/* A hash of what the level means to play. Comments, line ends and art do not count. */
uint64_t world_fingerprint(const World *world);
