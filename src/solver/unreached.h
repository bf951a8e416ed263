/* Finds the exits, keys and items that the hero never gets to. */
#pragma once

#include "solver/inquiry.h"

/* Those that there was only no time for share one finding. */
void find_unreached(Inquiry *inquiry, const Exploration *exploration);
