/* Finds where the hero can be stuck alive: he can neither win nor get back to the way that is
 * known, except by losing a life or restarting. */
#pragma once

#include "solver/inquiry.h"

/* One finding for each region, where he comes to rest. */
void find_traps(Inquiry *inquiry, const Exploration *exploration, const Script *way);
