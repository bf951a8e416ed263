#include "editor/model/own_tiles.h"

#include "base/text.h"

#include <string.h>

static bool is_name_taken(const World *world, const char *name)
{
    for (int id = world->schema->own_tiles->first; id < world->palette_size; id++) {
        if (text_compare(world->palette[id].name, name) == 0)
            return true;
    }
    return false;
}

/* An `id` just past the end of the palette adds a tile. */
bool edit_redefine_tile(Draft *draft, int id, const char *name, unsigned traits)
{
    World *world = &draft->world;
    const TileKind *old = id < world->palette_size ? &world->palette[id] : NULL;
    if (old && old->traits == traits && strcmp(old->name, name) == 0)
        return true;
    if (!(old && text_compare(old->name, name) == 0) && is_name_taken(world, name))
        return draft_refuse(draft, "This level has a tile of that name already.");
    TileKind kind = {0};
    const char *fault =
        world->schema->own_tiles->define(&kind, id, arena_copy_string(draft->arena, name), traits);
    if (fault)
        return draft_refuse(draft, "That name will not do: %s.", fault);
    if (old && old->traits == kind.traits && strcmp(old->name, name) == 0)
        return draft_refuse(draft, "That follows from its other traits.");
    TileKind *palette = draft_change_palette(draft);
    if (old)
        palette[id] = kind;
    else
        *ARENA_PUSH(draft->arena, palette, world->palette_size) = kind;
    world->palette = palette;
    return true;
}

int edit_define_tile(Draft *draft, const char *name, unsigned traits)
{
    const OwnTiles *own = draft->world.schema->own_tiles;
    int id = draft->world.palette_size;
    bool is_defined = id - own->first < own->most
                          ? edit_redefine_tile(draft, id, name, traits)
                          : draft_refuse(draft, "A level defines at most %d tiles.", own->most);
    return is_defined ? id : NO_TILE;
}

int edit_undefine_tile(Draft *draft, int id)
{
    World *world = &draft->world;
    TileKind *palette = draft_change_palette(draft);
    world->palette_size--;
    for (int i = id; i < world->palette_size; i++)
        world->schema->own_tiles->define(&palette[i], i, palette[i + 1].name,
                                         palette[i + 1].traits);
    int emptied = 0;
    for (Room *room = world->rooms; room < world->rooms + world->room_count; room++) {
        room->tiles = arena_copy_list(draft->arena, room->tiles, room_area(room), sizeof(Tile));
        for (Tile *tile = room->tiles; tile < room->tiles + room_area(room); tile++) {
            emptied += tile->id == id;
            tile->id = tile->id == id ? 0 : tile->id - (tile->id > id);
        }
    }
    return emptied;
}
