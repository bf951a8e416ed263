#include "levels/strays.h"

#include "base/names.h"
#include "base/path.h"
#include "base/text.h"
#include "levels/endings.h"
#include "levels/loading.h"
#include "levels/overrides.h"

#include <string.h>

/* Its paths are the driver's. */
typedef struct Review {
    Level *level;
    Mount *mount;
    Arena *arena;
    const Format *format;
    Names *used; /* the files that the level's format read, as they are shown */
} Review;

static const char *shown(const Review *review, const char *folder, const char *name)
{
    return pack_shown_path(&review->mount->pack, path_join(review->arena, folder, name));
}

static bool is_used(const Review *review, const char *folder, const char *name)
{
    return names_has(review->used, shown(review, folder, name));
}

static void warn(const Review *review, const char *folder, const char *name, const char *why)
{
    report_warning(&review->level->diagnostics, spot_of_file(shown(review, folder, name)),
                   "this is not used: %s", why);
}

static void warn_of_link(const Review *review, Listing listing, const Entry *link)
{
    if (!is_clutter(review->arena, listing, link->name))
        warn(review, listing.folder, link->name,
             "it is a link, and links inside a level are ignored; put a copy in its place");
}

static void warn_of_links(const Review *review, Listing listing)
{
    for (int i = 0; i < listing.link_count; i++)
        warn_of_link(review, listing, &listing.links[i]);
}

static void warn_if_link(const Review *review, Listing home, const char *name)
{
    const Entry *link =
        listing_find((Listing){.entries = home.links, .count = home.link_count}, name);
    if (link)
        warn_of_link(review, home, link);
}

static bool is_first_visit(const Review *review, const char *folder, const char *purpose)
{
    Mount *mount = review->mount;
    Arena *arena = mount->pack.arena;
    mount->reviewed = mount->reviewed ? mount->reviewed : names_new_exact(arena);
    return names_include(mount->reviewed, arena_printf(arena, "%s %s", purpose, folder));
}

static Listing listing_below(const Review *review, Listing listing, const char *name)
{
    const Entry *entry = listing_find(listing, name);
    return entry && entry->is_folder
               ? pack_listing(&review->mount->pack,
                              path_join(review->arena, listing.folder, entry->name))
               : (Listing){0};
}

/* A job that does not load pictures and sounds judges them by their first bytes. */
static void review_content(const Review *review, const char *folder, const char *name)
{
    enum { SIGNATURE_SIZE = 64 };
    Bytes head;
    if (review->mount->mounts->skips_overrides &&
        !(pack_peek(&review->mount->pack, path_join(review->arena, folder, name), SIGNATURE_SIZE,
                    review->arena, &head) &&
          is_picture_or_sound(head)))
        warn(review, folder, name,
             "it is unreadable, or is not the kind of file that its name says");
}

/* The levels that share a folder's assets. They are loaded only if the first has no use for some
 * file there. */
typedef struct Sharers {
    const Review *review;
    const char *folder;
    unsigned games;   /* a bit for each */
    Names *own_tiles; /* NULL until they have been loaded */
} Sharers;

static bool note_sharer(void *context, Found found)
{
    Sharers *sharers = context;
    if (!found.game)
        return true;
    sharers->games |= 1U << (found.game - games);
    Level *level = level_of_found(sharers->review->mount, found);
    const World *world = level->world;
    for (int id = 0; world && world->schema->own_tiles && id < world->palette_size; id++) {
        const char *art = world->palette[id].art;
        if (art && !names_has(sharers->own_tiles, art))
            names_include(sharers->own_tiles, arena_copy_string(sharers->review->arena, art));
    }
    level_close(level);
    return true;
}

static bool is_asked_for(Sharers *sharers, AssetKind kind, const char *name)
{
    const Review *review = sharers->review;
    bool asks = world_asks_for(review->level->world, kind, name);
    if (asks || kind != ASSET_ART)
        return asks;
    if (!sharers->own_tiles) {
        sharers->own_tiles = names_new(review->arena);
        find_levels(review->mount, sharers->folder,
                    pack_folder_at(review->mount, sharers->folder) ? DEEPEST_LEVEL : 0, note_sharer,
                    sharers);
    }
    for (int i = 0; i < game_count; i++)
        asks |= sharers->games & 1U << i && game_asks_for(games[i].id, kind, name);
    return asks || names_has(sharers->own_tiles, name);
}

static const char *why_not_an_asset(Sharers *sharers, const AssetFolder *assets, const Entry *entry,
                                    Names *taken)
{
    Arena *arena = sharers->review->arena;
    const Game *game = sharers->review->level->game;
    const char *name = path_stem(arena, entry->name);
    if (entry->is_folder)
        return arena_printf(arena, "the folders inside %s/ are not read", assets->name);
    if (!asset_folder_takes(assets, entry)) {
        if (!text_ends_with_any(entry->name, PICTURE_ENDINGS " " SOUND_ENDINGS))
            return NULL;
        return assets->kind == ASSET_ART ? "expected a .png file"
                                         : arena_printf(arena, "expected a %s or %s file",
                                                        assets->endings[0], assets->endings[1]);
    }
    if (!names_include(taken, name))
        return "another file here has the same name, and is used instead";
    if (is_asked_for(sharers, assets->kind, name))
        return NULL;
    if (assets->kind == ASSET_ART)
        return arena_printf(arena,
                            "%s has no picture '%s'; 'wuplay art %s FOLDER' shows their names",
                            game->title, name, game->id);
    return assets->kind == ASSET_SOUND ? "expected the name of an event, such as jump or collect"
                                       : "expected a song's number as its name, such as 5";
}

static void review_asset_folder(Sharers *sharers, Listing listing, const AssetFolder *assets)
{
    const Review *review = sharers->review;
    Names *taken = names_new(review->arena);
    for (int i = 0; i < listing.count; i++) {
        const Entry *entry = &listing.entries[i];
        const char *why = is_clutter(review->arena, listing, entry->name)
                              ? NULL
                              : why_not_an_asset(sharers, assets, entry, taken);
        if (why)
            warn(review, listing.folder, entry->name, why);
        else if (asset_folder_takes(assets, entry))
            review_content(review, listing.folder, entry->name);
    }
    warn_of_links(review, listing);
}

/* "sound" for "sounds", or "arts" for "art". */
static void review_folder_name(const Review *review, Listing home, const char *right)
{
    const char *wrong = text_ends_with(right, "s")
                            ? arena_string(review->arena, right, strlen(right) - 1)
                            : arena_printf(review->arena, "%ss", right);
    const Entry *entry = listing_find(home, wrong);
    if (entry && entry->is_folder)
        warn(review, home.folder, entry->name,
             arena_printf(review->arena, "expected the name '%s'", right));
}

/* A picture or a sound that lies beside its folder, unless it is named for a level there. */
static void review_misplaced(const Review *review, Listing home, const AssetFolder *assets)
{
    for (int i = 0; i < home.count; i++) {
        const Entry *entry = &home.entries[i];
        if (assets->kind == ASSET_MUSIC || !asset_folder_takes(assets, entry))
            continue;
        const char *name = path_stem(review->arena, entry->name);
        if (world_asks_for(review->level->world, assets->kind, name) && !listing_find(home, name) &&
            !listing_find(home, arena_printf(review->arena, "%s.txt", name)) &&
            !listing_find(home, arena_printf(review->arena, "%s.dat", name)))
            warn(review, home.folder, entry->name,
                 arena_printf(review->arena, "expected it in a folder named '%s'", assets->name));
    }
}

/* With `may_have_links`, nobody has warned of the folder's links, as they may lead to levels. */
static void review_asset_folders(const Review *review, const char *folder, bool may_have_links)
{
    if (!is_first_visit(review, folder, "assets"))
        return;
    Listing home = pack_listing(&review->mount->pack, folder);
    for (const AssetFolder *assets = asset_folders; assets < asset_folders + ASSET_FOLDER_COUNT;
         assets++) {
        review_asset_folder(&(Sharers){review, folder}, listing_below(review, home, assets->name),
                            assets);
        review_folder_name(review, home, assets->name);
        if (may_have_links)
            warn_if_link(review, home, assets->name);
        review_misplaced(review, home, assets);
    }
}

/* Of a level's song in several forms, the first that wuplay plays is used. */
static void review_song(const Review *review, Listing home, const char *song, const char *instead)
{
    const AssetFolder *music = &asset_folders[ASSET_MUSIC];
    bool has_song = false;
    for (const char *at = ".s3m .ogg .wav .mp3 .flac .opus .mid .mod .xm .it"; *at;) {
        size_t length = strcspn(at, " ");
        const char *name = arena_printf(review->arena, "%s%.*s", song, (int)length, at);
        at += length + (at[length] == ' ');
        if (!review->level->is_folder)
            warn_if_link(review, home, name);
        const Entry *entry = listing_find(home, name);
        if (!entry || entry->is_folder)
            continue;
        if (instead)
            warn(review, home.folder, entry->name, instead);
        else if (!asset_folder_takes(music, entry) && !has_song)
            warn(review, home.folder, entry->name, "expected a .s3m or .ogg file");
        else if (asset_folder_takes(music, entry) && has_song)
            warn(review, home.folder, entry->name, "the .s3m of the same name is played instead");
        else if (asset_folder_takes(music, entry))
            review_content(review, home.folder, entry->name);
        has_song |= asset_folder_takes(music, entry);
    }
}

/* The level's own pictures may hide those that lie beside it, so there a PNG file that is not used
 * is no mistake. */
static void review_pictures(const Review *review, Listing home, bool is_own)
{
    for (const char *const *name = review->format->picture_folders; name && *name; name++) {
        Listing listing = listing_below(review, home, *name);
        for (int i = 0; i < listing.count; i++) {
            const char *file = listing.entries[i].name;
            if (text_ends_with_any(file, PICTURE_ENDINGS) &&
                !is_clutter(review->arena, listing, file) &&
                !is_used(review, listing.folder, file) && (is_own || !text_ends_with(file, ".png")))
                warn(review, listing.folder, file,
                     "expected a PNG file that is named for a number of its own, such as 1.png");
        }
        warn_of_links(review, listing);
        if (is_own)
            review_folder_name(review, home, *name);
    }
}

/* A file that loads as the same level, such as the text that it was made from, is no mistake. */
static const char *why_no_part(const Review *review, Found found)
{
    if (found.claim.depth > 0)
        return "it is named like one of this level's files, but does not read as one";
    const World *world = review->level->world;
    if (world->source.path && !level_is_playable(review->level))
        return NULL; /* It is not played, so nothing can be said to differ from it. */
    Level *other = level_of_found(review->mount, found);
    bool is_same =
        level_is_playable(other) && world_fingerprint(other->world) == world_fingerprint(world);
    level_close(other);
    if (is_same)
        return NULL;
    if (world->source.path)
        return arena_printf(review->arena,
                            "it differs from %s, which is what is played; 'wuplay convert' turns "
                            "one into the other",
                            path_name(world->source.path));
    return arena_printf(review->arena,
                        "to be part of the level in this folder, it needs a name such as %s",
                        path_name(world->rooms[0].sources[0].path));
}

/* Files of the level's game, in its folder and `depth` folders below it. */
static void review_parts(const Review *review, Listing listing, int depth)
{
    Pack *pack = &review->mount->pack;
    for (int i = 0; i < listing.count; i++) {
        const Entry *entry = &listing.entries[i];
        if (is_clutter(review->arena, listing, entry->name))
            continue;
        const char *path = path_join(review->arena, listing.folder, entry->name);
        if (entry->is_folder && depth > 0)
            review_parts(review, pack_listing(pack, path), depth - 1);
        if (entry->is_folder || is_used(review, listing.folder, entry->name))
            continue;
        Found found = identify_file(pack, path);
        bool is_alike = found.format == review->format && (depth == 0 || found.claim.depth < 2);
        const char *why = is_alike ? why_no_part(review, found) : NULL;
        if (why)
            warn(review, listing.folder, entry->name, why);
    }
}

static void review_room_folder(const Review *review, Listing listing)
{
    warn_of_links(review, listing);
    for (const char *const *name = review->format->picture_folders; name && *name; name++) {
        const Entry *entry = listing_find(listing, *name);
        if (entry)
            warn(review, listing.folder, entry->name,
                 "expected it one folder up, in the level's own");
    }
}

static Names *files_used(Arena *arena, const World *world)
{
    Names *used = names_new_exact(arena);
    Files files = world_files(arena, world);
    for (int i = 0; i < files.count; i++)
        names_include(used, files.items[i].path);
    return used;
}

static void review_own_folder(const Review *review, Listing home, int depth)
{
    Pack *pack = &review->mount->pack;
    review_parts(review, home, depth - 1);
    warn_of_links(review, home);
    const World *world = review->level->world;
    for (int i = 0; depth > 1 && i < world->room_count; i++) {
        const char *name = world->rooms[i].name;
        if (!is_borrowed(name))
            review_room_folder(review,
                               pack_listing(pack, path_join(review->arena, home.folder, name)));
    }
    review_song(review, home, "music", NULL);
    review_pictures(review, home, true);
    const char *above = path_folder(review->arena, home.folder);
    if (review->format->picture_folders && is_first_visit(review, above, "pictures"))
        review_pictures(review, pack_listing(pack, above), false);
}

void warn_of_strays(Level *level, Mount *mount, Found found)
{
    if (!level->world || level->world->room_count == 0)
        return;
    Arena *arena = arena_new();
    const PackFolder *pack_folder = found_pack_folder(mount, found);
    Review review = {level, mount, arena, found.format, files_used(arena, level->world)};
    Listing home = pack_listing(&mount->pack, found_home(arena, found));
    bool is_pack = pack_folder && strcmp(pack_folder->path, home.folder) == 0;
    if (level->is_folder) {
        review_own_folder(&review, home, found.claim.depth);
    } else {
        const char *stem = path_stem(arena, found.path);
        review_song(&review, home, stem, NULL);
        if (!is_pack && text_compare(stem, "music") != 0 &&
            is_first_visit(&review, home.folder, "song"))
            review_song(&review, home, "music",
                        arena_printf(arena,
                                     "the song of a level that is one file has its name, as %s.ogg",
                                     stem));
    }
    review_asset_folders(&review, home.folder, !level->is_folder);
    if (pack_folder) {
        review_asset_folders(&review, pack_folder->path, true);
        if (!(is_pack && level->is_folder) && is_first_visit(&review, pack_folder->path, "song"))
            review_song(&review, pack_listing(&mount->pack, pack_folder->path), "music", NULL);
    }
    arena_free(arena);
}
