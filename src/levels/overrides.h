/* The pictures, sounds and music that a level of any game may bring along. */
#pragma once

#include "wuplay/format.h"

/* Adds those in the level's folder to the world's assets. `stem` is the level's name where the
 * level is one file among others, and otherwise NULL. */
void add_overrides(World *world, Pack *pack, const char *folder, const char *stem,
                   Diagnostics *diagnostics);
