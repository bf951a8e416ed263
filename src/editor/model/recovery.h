/* Unsaved work, kept where a crash cannot take it: all of a level's files in one file of the
 * player's folder. After the line "wuplay recovery 1", each has a line with the sizes of its path
 * and its contents, and then those two. */
#pragma once

#include "levels/level.h"

/* `folder` is the player's, and `level` the absolute path of the level being edited. */
const char *recovery_path(Arena *arena, const char *folder, const char *level);
bool recovery_write(const char *path, const Files *files, Diagnostics *diagnostics);
/* NULL if there is no such file. One that is damaged is set aside and reported. */
Level *recovery_read(const char *path, const Game *game, Diagnostics *diagnostics);
