/* Edits to the tiles that a level defines for itself, in a game whose schema has `own_tiles`. They
 * apply to all of its rooms. */
#pragma once

#include "editor/model/draft.h"

enum { NO_TILE = -1 };

static inline bool tile_is_own(const World *world, int id)
{
    return world->schema->own_tiles && id >= world->schema->own_tiles->first;
}

/* Gives its palette entry, or NO_TILE. */
int edit_define_tile(Draft *draft, const char *name, unsigned traits);
bool edit_redefine_tile(Draft *draft, int id, const char *name, unsigned traits);
/* Its cells become empty. Gives how many there were. */
int edit_undefine_tile(Draft *draft, int id);
