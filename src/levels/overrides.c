#include "levels/overrides.h"

#include "base/names.h"
#include "base/own_tiles.h"
#include "base/path.h"
#include "base/text.h"
#include "wuplay/assets.h"
#include "wuplay/event.h"

#include <string.h>

const AssetFolder asset_folders[ASSET_FOLDER_COUNT] = {
    [ASSET_ART] = {ASSET_ART, "art", {".png", ".png"}},
    [ASSET_SOUND] = {ASSET_SOUND, "sounds", {".wav", ".ogg"}},
    [ASSET_MUSIC] = {ASSET_MUSIC, "music", {".s3m", ".ogg"}},
};

bool asset_folder_takes(const AssetFolder *folder, const Entry *entry)
{
    return !entry->is_folder && entry->name[0] != '.' &&
           (text_ends_with(entry->name, folder->endings[0]) ||
            text_ends_with(entry->name, folder->endings[1]));
}

bool is_picture_or_sound(Bytes bytes)
{
    enum { S3M_SIGNATURE_AT = 44 };
    return text_starts_with(bytes.data, "\x89PNG") || text_starts_with(bytes.data, "RIFF") ||
           text_starts_with(bytes.data, "OggS") ||
           (bytes.size > S3M_SIGNATURE_AT &&
            text_starts_with(bytes.data + S3M_SIGNATURE_AT, "SCRM"));
}

typedef struct Gatherer {
    World *world;
    Pack *pack;
    Diagnostics *diagnostics;
    Names *names[ASSET_FOLDER_COUNT]; /* of the world's assets */
} Gatherer;

/* The first file of a name wins. */
static void add_asset(const Gatherer *gatherer, AssetKind kind, const char *name, const char *file)
{
    World *world = gatherer->world;
    const char *path = pack_find(gatherer->pack, file);
    if (!path || names_add(gatherer->names[kind], name, world->asset_count) != world->asset_count)
        return;
    Asset asset = {kind, arena_copy_string(world->arena, name),
                   arena_copy_string(world->arena, file)};
    if (pack_read(gatherer->pack, path, MAX_FILE_SIZE, world->arena, gatherer->diagnostics,
                  &asset.source))
        *ARENA_PUSH(world->arena, world->assets, world->asset_count) = asset;
}

static void add_asset_folder(const Gatherer *gatherer, const AssetFolder *folder)
{
    Arena *arena = gatherer->pack->arena;
    Listing listing = pack_list(gatherer->pack, folder->name);
    if (gatherer->world->asset_count + listing.count > MAX_ASSETS && listing.count > 0) {
        report_error(gatherer->diagnostics,
                     spot_of_file(pack_shown_path(gatherer->pack, listing.folder)),
                     "with its %d files the level passes the limit of %d pictures and sounds",
                     listing.count, MAX_ASSETS);
        return;
    }
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        if (asset_folder_takes(folder, &listing.entries[i]))
            add_asset(gatherer, folder->kind, path_stem(arena, name),
                      path_join(arena, folder->name, name));
    }
}

static void add_picture(const Gatherer *gatherer, Arena *arena, Listing art, const char *name)
{
    const Entry *entry = listing_find(art, arena_printf(arena, "%s.png", name));
    if (entry && !entry->is_folder)
        add_asset(gatherer, ASSET_ART, name, path_join(arena, art.folder, entry->name));
}

/* A pack's art grows with its levels, so each of them looks up only its own pictures. */
static void add_used_art(const Gatherer *gatherer, Arena *arena)
{
    const World *world = gatherer->world;
    Listing art = pack_list(gatherer->pack, asset_folders[ASSET_ART].name);
    if (art.count == 0)
        return;
    Files built_in = built_in_folder(arena, arena_printf(arena, "%s/art/", world->schema->game));
    for (int i = 0; i < built_in.count; i++) {
        const char *file = built_in.items[i].path; /* as "exit.8.xpm" */
        add_picture(gatherer, arena, art, arena_string(arena, file, strcspn(file, ".")));
    }
    const OwnTiles *own = world->schema->own_tiles;
    for (int id = own ? own->first : world->palette_size; id < world->palette_size; id++)
        add_picture(gatherer, arena, art, world->palette[id].art);
}

void add_overrides(World *world, Pack *pack, const char *song, bool skips_unused_art,
                   Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    Gatherer gatherer = {world, pack, diagnostics};
    for (int kind = 0; kind < ASSET_FOLDER_COUNT; kind++)
        gatherer.names[kind] = names_new(arena);
    for (int i = 0; i < world->asset_count; i++) {
        if (world->assets[i].kind != ASSET_OTHER)
            names_add(gatherer.names[world->assets[i].kind], world->assets[i].name, i);
    }
    /* A numbered song would play instead of the one that the level has for all of its rooms. */
    bool has_song = names_has(gatherer.names[ASSET_MUSIC], "music");
    const AssetFolder *music = &asset_folders[ASSET_MUSIC];
    for (int i = 0; i < COUNT(music->endings); i++)
        add_asset(&gatherer, ASSET_MUSIC, "music",
                  arena_printf(arena, "%s%s", song, music->endings[i]));
    for (const AssetFolder *folder = asset_folders; folder < asset_folders + ASSET_FOLDER_COUNT;
         folder++) {
        if (folder->kind == ASSET_ART && skips_unused_art)
            add_used_art(&gatherer, arena);
        else if (folder != music || !has_song)
            add_asset_folder(&gatherer, folder);
    }
    arena_free(arena);
}

static bool is_number(const char *text)
{
    return *text && *text != '0' && !text[strspn(text, "0123456789")];
}

static bool is_built_in_art(Arena *arena, const char *game, const char *name)
{
    return !strchr(name, '.') &&
           built_in_find(arena_printf(arena, "%s/art/%s.", game, text_in_lower_case(arena, name)));
}

static bool is_event(Arena *arena, const char *name)
{
    const char *dash = strrchr(name, '-');
    if (dash && is_number(dash + 1))
        name = arena_string(arena, name, (size_t)(dash - name));
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (text_compare(event_name(kind), name) == 0)
            return true;
    }
    return false;
}

bool game_asks_for(const char *game, AssetKind kind, const char *name)
{
    Arena *arena = arena_new();
    bool asks = kind == ASSET_ART     ? is_built_in_art(arena, game, name)
                : kind == ASSET_SOUND ? is_event(arena, name)
                                      : is_number(name) || text_compare(name, "music") == 0;
    arena_free(arena);
    return asks;
}

bool world_asks_for(const World *world, AssetKind kind, const char *name)
{
    return (kind == ASSET_ART && is_art_of_own_tile(world, name)) ||
           game_asks_for(world->schema->game, kind, name);
}

bool asset_is_used(const World *world, const Asset *asset)
{
    return asset->kind == ASSET_OTHER || asset->size.x > 0 ||
           world_asks_for(world, asset->kind, asset->name);
}
