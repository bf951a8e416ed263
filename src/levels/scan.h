/* Loads every level under a file, a folder or a zip, and in the zips that a folder holds. */
#pragma once

#include "levels/level.h"

/* Takes over the level, which may have errors. It must not open another: the folder is mounted. */
typedef void LevelVisitor(void *context, Level *level);

/* Returns how many there were. What cannot be opened counts, as a level with an error. `watch`
 * gains all that is read, and may be NULL. */
int for_each_level(const char *path, Watch *watch, LevelVisitor *visit, void *context);
