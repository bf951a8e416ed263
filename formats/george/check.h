/* What can be wrong with maps that were read correctly. */
#pragma once

#include "george/schema.h"

/* GeorgeEd's checks and limits, and the main level's. Returns the first finished map. */
int george_review(const World *world, Diagnostics *diagnostics);
/* Warns of what George can never reach. */
void george_check(const World *world, Diagnostics *diagnostics);
Spot george_locate(const World *world, Place place);
