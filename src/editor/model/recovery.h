/* Unsaved work, kept where a crash cannot take it: all of a level's files in one file of the
 * player's folder. The line "wuplay recovery 2" is followed by one with the draft's base. Then each
 * file has a line with the sizes of its path and its contents, and those two.
 *
 * Each editor has a file of its own, on which it holds a claim for as long as it runs. */
#pragma once

#include "levels/level.h"
#include "system/lock.h"

/* The base of work that does not say which version of the level it came from. */
enum { UNKNOWN_BASE = 0 };

/* `{0}` keeps nothing. */
typedef struct Recovery {
    const char *path;
    Lock claim;
    bool is_kept;   /* the file is there */
    bool has_rival; /* another editor had the level open already */
} Recovery;

/* Claims a file that does not exist yet. `folder` is the player's, and `level` an absolute path. */
Recovery recovery_open(Arena *arena, const char *folder, const char *level);
/* Gives work that an editor left behind for this level, and makes its file the recovery's own; or
 * NULL. A damaged file is set aside and reported, and a newer version's is left alone. */
Level *recovery_adopt(Recovery *recovery, const char *folder, const char *level, const Game *game,
                      uint64_t *base, Diagnostics *diagnostics);
bool recovery_write(Recovery *recovery, const Files *files, uint64_t base,
                    Diagnostics *diagnostics);
void recovery_drop(Recovery *recovery);
/* The file stays, for the next editor to adopt. */
void recovery_close(Recovery *recovery);
