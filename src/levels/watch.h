/* The files and folders that something was read from, to notice when they change. It looks at
 * names rather than open files, so editors that save by renaming are noticed too. */
#pragma once

#include "wuplay/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Watched {
    const char *path;
    uint64_t stamp;
} Watched;

/* Start from `{.arena = arena}`. */
typedef struct Watch {
    Arena *arena;
    Watched *items;
    int count;
} Watch;

/* Call it before reading, so that a change in between is not missed. */
void watch_add(Watch *watch, const char *path);
/* Whether anything has changed since it was added or since the last call. */
bool watch_changed(Watch *watch);
/* What watch_changed would say now. */
bool watch_is_stale(const Watch *watch);
