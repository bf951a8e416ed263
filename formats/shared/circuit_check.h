/* Mistakes in a room's circuit. */
#pragma once

#include "rules/wiring.h"
#include "shared/locator.h"

/* Warns of doors, lasers and bombs that no signal can reach, and of AND gates with a loose input.
 * It leaves `wiring` on that room. */
void check_outputs(Locator *locator, Wiring *wiring, const Room *room, Diagnostics *diagnostics);
