/* How exactly a way must be played. */
#pragma once

#include "solver/findings.h"

/* A press has slack for as long as it can come a tick earlier or later, with or without all that
 * follows it, and the hero is still alive and within a cell of his way two seconds later. */
Timing tightest_timing(const Play *from, const Script *way);
