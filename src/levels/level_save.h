/* Saving a World as a level of its game: on disk, or as files in memory. Any thread may do it. */
#pragma once

#include "levels/ownership.h"

/* `path` is the level's file or folder. After an error or a crash the level there is whole, either
 * old or new. Files that would not change are left alone, and those of rooms that are gone are
 * removed. ownership.h says what is refused. */
bool level_save(const Game *game, const World *world, const char *path, SaveMode mode,
                Diagnostics *diagnostics);
/* The same for a level as it was opened, none of whose own files may change by it. */
bool level_copy(const Level *level, const char *path, SaveMode mode, Diagnostics *diagnostics);

/* All that level_of_files needs to load the world as if it had been saved at `path`, with its
 * assets and what it borrows. They live in the diagnostics' arena; after an error there are none.
 */
Files level_files(const Game *game, const World *world, const char *path, Diagnostics *diagnostics);

/* A game's small level to start from. */
Level *level_starter(const Game *game);
/* A name that the game's format can save that level under: "STEM" or "STEM.txt". */
const char *level_starter_name(Arena *arena, const Game *game, const char *stem);
