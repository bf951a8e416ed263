/* Finds the keys, doors, switches and levers that a win can do without. */
#pragma once

#include "solver/inquiry.h"

/* For a level that has been won. A quicker win that it comes upon becomes the solution. */
void find_unneeded(Inquiry *inquiry);
