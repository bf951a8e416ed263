/* A straight wire has two strands that cross, and is easier to follow without one that is unused.
 */
#pragma once

#include "wuplay/tile.h"

enum { STRANDED_VARIANT = 0 }; /* of ROLE_WIRE */

/* Its art has four frames for each way of looking: with 1 added if its north-south strand is live,
 * and 2 if its east-west strand is. */
enum { BOTH_STRANDS = 0, UPRIGHT_STRAND = 4, LEVEL_STRAND = 8 };
