#include "base/own_tiles.h"

#include "base/text.h"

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

bool is_art_of_own_tile(const World *world, const char *name)
{
    const OwnTiles *own = world ? world->schema->own_tiles : NULL;
    for (int id = own ? own->first : 0; own && id < world->palette_size; id++) {
        if (text_compare(world->palette[id].art, name) == 0)
            return true;
    }
    return false;
}

int add_own_tile(World *world, const TileKind *kind)
{
    TileKind *palette = (TileKind *)world->palette;
    *ARENA_PUSH(world->arena, palette, world->palette_size) = *kind;
    world->palette = palette;
    return world->palette_size - 1;
}
