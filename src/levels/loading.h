/* From what was found to a Level. */
#pragma once

#include "levels/finder.h"
#include "levels/level.h"

#define ZIP_IN_ZIP "a zip inside a zip is not opened; unpack the outer one"

/* Loads a level into an empty Level, with its art and its pack's words. The format is shown no more
 * of the mount than it may reach. */
void load_found(Level *level, Mount *mount, Found found);
/* The same into a new Level, for the caller to close. */
Level *level_of_found(Mount *mount, Found found);
/* The level that the mount's anchor names. One without a game means that `level` has been told why
 * there is none. */
Found choose_level(Level *level, Mount *mount);
/* Says why what was found is no level. Without a path, it was a folder that holds none. */
void report_no_level(Level *level, Mount *mount, Found found);
/* A user who names a pack.txt means its pack. If the anchor is one, this moves it to the pack's
 * folder and returns true. */
bool anchor_to_booklets_pack(Mount *mount, Found found);
