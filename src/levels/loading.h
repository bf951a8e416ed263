/* From what was found to a Level. */
#pragma once

#include "levels/finder.h"
#include "levels/level.h"

/* Loads a level into an empty Level, with its art and its pack's words. The format is shown no more
 * of the mount than it may reach. */
void load_finding(Level *level, Mount *mount, Finding finding);
/* The level that the mount's anchor names. One without a game means that `level` has been told why
 * there is none. */
Finding choose_level(Level *level, Mount *mount);
/* Says why what was found at the pack's anchor, a file or a folder, is no level. */
void report_no_level(Level *level, Pack *pack, Finding finding, bool is_file);
/* Naming a booklet is naming its pack. Returns whether the anchor was one, and has moved there. */
bool anchor_to_booklets_pack(Mount *mount, Finding finding);
