/* Loads every level under a file, a folder or a zip, and in the zips and links that a folder
 * holds. */
#pragma once

#include "levels/level.h"

/* Takes over the level, which may have errors, and warnings of files that it does not use. One with
 * no game stands for a file that was passed over: with an error if it may be a level, and otherwise
 * with only warnings. */
typedef void LevelVisitor(void *context, Level *level);

typedef struct Scan Scan;

/* It visits each level once, however many of its paths lead there. The mounts must outlive it. */
Scan *scan_new(Mounts *mounts, LevelVisitor *visit, void *context);
void scan_free(Scan *scan);
/* Returns whether there was a level or an error. */
bool scan_path(Scan *scan, const char *path);

static inline bool level_is_only_a_remark(const Level *level)
{
    return !level->game && level->diagnostics.errors == 0;
}
