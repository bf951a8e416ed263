#include "base/strands.h"

int likely_strands(const World *world, const Room *room, Point cell)
{
    int lean = 0;
    for (Direction side = UP; side < DIRECTION_COUNT; side++) {
        const TileKind *kind = room_kind_at(world, room, point_step(cell, side));
        if (kind->role == ROLE_WIRE || kind->role == ROLE_GATE || kind->role == ROLE_INPUT ||
            kind->traits & TRAIT_WIRED)
            lean += side == UP || side == DOWN ? 1 : -1;
    }
    return lean > 0 ? UPRIGHT_STRAND : lean < 0 ? LEVEL_STRAND : BOTH_STRANDS;
}
