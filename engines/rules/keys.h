/* Keys, and the doors that each opens once. */
#pragma once

#include "rules/grid.h"

/* `keys` counts those that are held, by their variant. */
static inline bool keys_open(const uint16_t *keys, const TileKind *kind)
{
    return kind->role == ROLE_DOOR && !(kind->traits & TRAIT_WIRED) && keys[kind->variant] > 0;
}

/* Takes the key in a cell, or spends one on the door there. */
static inline void keys_touch(uint16_t *keys, Grid *grid, Point cell)
{
    const TileKind *kind = grid_fixed(grid, cell);
    if (kind->role != ROLE_KEY && !keys_open(keys, kind))
        return;
    keys[kind->variant] += kind->role == ROLE_KEY ? 1 : -1;
    grid_set_fixed(grid, cell, 0);
    grid_emit(grid, kind->role == ROLE_KEY ? EVENT_COLLECT : EVENT_UNLOCK, cell);
}
