/* What reading a booklet leaves for editing it. */
#pragma once

#include "levels/booklet.h"

/* A line that gives a page some words. */
typedef struct PageLine {
    const char *key, *text;
    Span written;
    bool is_direct; /* No other page's line lies between its page's and it. */
} PageLine;

/* A `level` line's path in its simplest form, or NULL if it leads out of the pack. */
const char *booklet_path(Arena *arena, const char *written);
