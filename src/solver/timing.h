/* How exactly a way must be played. */
#pragma once

#include "solver/findings.h"

/* A press has slack for as long as it can come a tick earlier or later, and the hero can still get
 * to where his way has him two seconds later: by the same buttons, or by others after a moment. */
Timing tightest_timing(const Play *from, const Script *way);
