/* What must hold between the parts of a Joe level. */
#pragma once

#include "joe/parse.h"

/* The errors and warnings of loading. */
void joe_validate(const JoeText *text, Diagnostics *diagnostics);
/* Mistakes of design, for `check`. */
void joe_check(const World *world, Diagnostics *diagnostics);
Spot joe_locate(const World *world, Place place);
