#include "shared/own_tiles.h"

#include <string.h>

int find_own_tile(const World *world, const TileKind *kind)
{
    for (int id = world->schema->own_tiles->first; id < world->palette_size; id++) {
        const TileKind *other = &world->palette[id];
        if (other->traits == kind->traits && strcmp(other->name, kind->name) == 0)
            return id;
    }
    return -1;
}

int add_own_tile(World *world, const TileKind *kind)
{
    TileKind *palette = (TileKind *)world->palette;
    *ARENA_PUSH(world->arena, palette, world->palette_size) = *kind;
    world->palette = palette;
    return world->palette_size - 1;
}
