/* A straight wire has two strands that cross. Where only one is in use, only that is shown. */
#pragma once

#include "wuplay/world.h"

enum { STRANDED_VARIANT = 0 }; /* of ROLE_WIRE */

/* Its art has four frames for each way of looking: with 1 added if its north-south strand is live,
 * and 2 if its east-west strand is. */
enum { BOTH_STRANDS = 0, UPRIGHT_STRAND = 4, LEVEL_STRAND = 8 };

/* One of those three, guessed from the cell's neighbours, for where no circuit runs. */
int likely_strands(const World *world, const Room *room, Point cell);
