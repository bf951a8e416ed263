/* Looks into the game that the driver's app is playing. */
#pragma once

#include "app/driver.h"
#include "ui/play_screen.h"

/* The test fails unless the screen on top is a game that is being played. */
Attempt *attempt_on_top(void);
Tally tally_on_top(void);
/* Plays a Joe level, written as "level1.txt" into a new folder. Gives its path. */
const char *play_joe(Bytes text);
