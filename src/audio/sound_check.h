/* Whether a level's own sounds and songs can be played, found out without a sound device. For a
 * program that plays none meanwhile. */
#pragma once

#include "wuplay/world.h"

/* Warns of each that cannot. */
void sound_check(const World *world, Diagnostics *diagnostics);
/* Ends what the first check started. */
void sound_check_finish(void);
