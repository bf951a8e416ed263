/* Worlds for the format's tests: random ones packed bit by bit from the document's layout, without
 * the format's own writer, and small ones in text. */
#pragma once

#include "snet/format.h"
#include "support/support.h"

#define EMPTY_ROW "................\n"

/* Up to `most_rooms` rooms that do not overlap, with any tile in any place. */
Bytes random_dat(uint32_t seed, int most_rooms);
/* These rows, and then as many of `filler` as make 16. */
const char *grid_of(const char *rows, const char *filler);
Loaded load_bytes(const char *name, Bytes bytes);
Loaded load_text(const char *text);
Bytes saved_as(const World *world, const char *name);
