/* Mistakes of design in a level that loads: warnings that `check` and the editor show, and that
 * play does not stop for. */
#pragma once

#include "levels/registry.h"

/* Those that any game can have, and then the format's own. */
void check_design(const Game *game, const World *world, Diagnostics *diagnostics);
