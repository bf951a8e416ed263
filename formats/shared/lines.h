/* Lines of text that are about to be written, without their line ends. */
#pragma once

#include "wuplay/arena.h"

/* Start from `{.arena = arena}`. */
typedef struct Lines {
    Arena *arena;
    const char **items;
    int count;
} Lines;

PRINTF_LIKE(2) void lines_add(Lines *lines, const char *format, ...);
