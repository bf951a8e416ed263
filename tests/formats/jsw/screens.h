/* A screen to vary in tests. */
#pragma once

#include "jsw/format.h"
#include "support/support.h"

#define AIR "00000000000000000000000000000000"
#define LEGEND "01234567890000000000000000000000"

/* A faultless screen. Line 2 is its start, 3 its title, 4 to 19 its grid (LEGEND first), 20 to 23
 * its exits and 24 its colour. Each graphic has ten lines from 25 on, and 115 is the author. */
const char *plain_screen(void);
/* The plain screen with one line replaced by any number of lines. */
const char *with_line(int number, const char *lines);
const char *cut_before(const char *text, const char *part);
Loaded load_screen(const char *text);
/* The test fails unless the two rooms say the same. */
void expect_same_room(const Room *a, const Room *b);
