#include "george/format.h"

#include "base/path.h"
#include "base/reader.h"
#include "base/text.h"
#include "base/utf16.h"
#include "george/check.h"
#include "george/dat.h"

/* The word must stand alone: prose about the game may well begin with it. */
static Claim claim(const char *file_name, Bytes head)
{
    Reader reader = reader_of_bytes(head);
    if (!reader_next_filled_line(&reader) || !reader_take_words(&reader, "GEORGE"))
        return (Claim){NOT_MINE};
    if (reader_at_end(&reader))
        return (Claim){MINE_BY_CONTENT};
    return (Claim){text_ends_with(file_name, ".dat") ? MINE_BY_NAME : NOT_MINE};
}

/* The overrides are kept as an asset, so that a copy of the level takes them along. */
static bool load_palette(World *world, Pack *pack, const char *path, Diagnostics *diagnostics)
{
    Arena *arena = world->arena;
    const char *beside = path_join(arena, path_folder(arena, path), GEORGE_TILES_FILE);
    Source overrides = {.bytes = bytes_of("")};
    if (pack_find(pack, beside) &&
        pack_read(pack, beside, MAX_FILE_SIZE, arena, diagnostics, &overrides)) {
        if (!expect_plain_text(&overrides, diagnostics))
            return false;
        *ARENA_PUSH(arena, world->assets, world->asset_count) = (Asset){
            .kind = ASSET_OTHER,
            .name = GEORGE_TILES_FILE,
            .saved_as = GEORGE_TILES_FILE,
            .source = overrides,
        };
    }
    george_set_palette(world, &overrides, diagnostics);
    return true;
}

static World *load(Pack *pack, const char *path, Arena *arena, Diagnostics *diagnostics)
{
    World *world = world_new(arena, &george_schema, NULL, 0);
    if (!pack_read(pack, path, MAX_FILE_SIZE, arena, diagnostics, &world->source) ||
        !load_palette(world, pack, path, diagnostics))
        return NULL;

    WrittenFile file = george_read(world, diagnostics);
    if (world->room_count == 0)
        return NULL;
    if (world->room_count == file.declared_maps)
        world->first_room = george_review(world, diagnostics);
    return world;
}

const Format george_format = {
    .signature = "'GEORGE'",
    .claim = claim,
    .load = load,
    .save = george_save,
    .check = george_check,
    .locate = george_locate,
};
