#include "levels/overrides.h"

#include "base/path.h"
#include "base/text.h"

typedef struct Shelf {
    AssetKind kind;
    const char *folder;
    const char *endings[2];
} Shelf;

static const Shelf art = {ASSET_ART, "art", {".png", ".png"}};
static const Shelf sounds = {ASSET_SOUND, "sounds", {".wav", ".ogg"}};
static const Shelf music = {ASSET_MUSIC, "music", {".s3m", ".ogg"}};

typedef struct Gatherer {
    World *world;
    Pack *pack;
    const char *folder;
    Diagnostics *diagnostics;
} Gatherer;

/* The first file of a name wins. */
static void add_asset(const Gatherer *gatherer, AssetKind kind, const char *name, const char *file)
{
    World *world = gatherer->world;
    Pack *pack = gatherer->pack;
    const char *path = pack_find(pack, path_join(pack->arena, gatherer->folder, file));
    if (!path || world_find_asset(world, kind, name))
        return;
    Asset asset = {kind, arena_copy_string(world->arena, name),
                   arena_copy_string(world->arena, file)};
    if (pack_read(pack, path, MAX_FILE_SIZE, world->arena, gatherer->diagnostics, &asset.source))
        *ARENA_PUSH(world->arena, world->assets, world->asset_count) = asset;
}

static void add_shelf(const Gatherer *gatherer, const Shelf *shelf)
{
    Arena *arena = gatherer->pack->arena;
    Listing listing = pack_list(gatherer->pack, path_join(arena, gatherer->folder, shelf->folder));
    if (gatherer->world->asset_count + listing.count > MAX_ASSETS && listing.count > 0) {
        report_error(gatherer->diagnostics,
                     spot_of_file(pack_shown_path(gatherer->pack, listing.folder)),
                     "with its %d files the level passes the limit of %d pictures and sounds",
                     listing.count, MAX_ASSETS);
        return;
    }
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        if (!listing.entries[i].is_folder && name[0] != '.' &&
            (text_ends_with(name, shelf->endings[0]) || text_ends_with(name, shelf->endings[1])))
            add_asset(gatherer, shelf->kind, path_stem(arena, name),
                      path_join(arena, shelf->folder, name));
    }
}

void add_overrides(World *world, Pack *pack, const char *folder, const char *stem,
                   Diagnostics *diagnostics)
{
    Gatherer gatherer = {world, pack, folder, diagnostics};
    for (int i = 0; i < COUNT(music.endings); i++)
        add_asset(&gatherer, ASSET_MUSIC, "music",
                  arena_printf(pack->arena, "%s%s", stem ? stem : "music", music.endings[i]));
    add_shelf(&gatherer, &art);
    add_shelf(&gatherer, &sounds);
    add_shelf(&gatherer, &music);
}
