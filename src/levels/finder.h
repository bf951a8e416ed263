/* Searching a mount's folders for levels, in the order in which they are played. */
#pragma once

#include "levels/identify.h"
#include "levels/pack_folder.h"

/* Returns false to end the search. */
typedef bool Visitor(void *context, Found found);
/* Visits each level once, and all else that is not FOUND_NOTHING: a folder's files in natural
 * order, `depth` levels of the folders below it, and its links unless it is part of a level. A
 * pack's levels come together in its own order, and then its booklet. */
void find_levels(Mount *mount, const char *folder, int depth, Visitor *visit, void *context);

/* The first level under the mount's anchor; or else the first thing that says why there is none.
 * A folder that is a level itself, or part of one, stays so whatever others lie about in it. */
Found find_first_level(Mount *mount);
/* The level that follows: in its pack, or else among the same game's levels beside it. */
Found find_next_level(Mount *mount, Found level);

/* Its pack, or NULL; and its page there, or NULL. */
const PackFolder *found_pack_folder(Mount *mount, Found found);
const Page *found_page(Mount *mount, Found found);
