/* The two forms of a .dat file: one byte a tile, or the UTF-8 that a text editor makes of that.
 * A result is the bytes that were passed in, or lives in `arena`. */
#pragma once

#include "wuplay/arena.h"

/* A file in either form, as UTF-8. */
Bytes george_decode(Arena *arena, Bytes file);
/* Text with no character above 255, as one byte each. */
Bytes george_encode(Arena *arena, Bytes text);
