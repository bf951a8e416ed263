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
    return names_find(review->used, shown(review, folder, name)) != NO_NAME;
}

static void warn(const Review *review, const char *folder, const char *name, const char *why)
{
    report_warning(&review->level->diagnostics, spot_of_file(shown(review, folder, name)),
                   "this is not used: %s", why);
}

static void warn_of_links(const Review *review, Listing listing)
{
    for (int i = 0; i < listing.link_count; i++) {
        const Entry *link = &listing.links[i];
        if (!is_clutter(review->arena, listing, link->name))
            warn(review, listing.folder, link->name,
                 "it is a link, and links inside a level are ignored; put a copy in its place");
    }
}

static bool is_first_visit(const Review *review, const char *folder, const char *purpose)
{
    Mount *mount = review->mount;
    Arena *arena = mount->pack.arena;
    const char *key = arena_printf(arena, "%s %s", purpose, folder);
    mount->reviewed = mount->reviewed ? mount->reviewed : names_new_exact(arena);
    bool is_first = names_find(mount->reviewed, key) == NO_NAME;
    names_add(mount->reviewed, key, 0);
    return is_first;
}

static Listing listing_below(const Review *review, Listing listing, const char *name)
{
    const Entry *entry = listing_find(listing, name);
    return entry && entry->is_folder
               ? pack_listing(&review->mount->pack,
                              path_join(review->arena, listing.folder, entry->name))
               : (Listing){0};
}

/* Where they are not loaded to be decoded, their first bytes must do. */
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

/* The levels that share a folder's shelves. They are loaded only if the first has no use for some
 * file there. */
typedef struct Sharers {
    const Review *review;
    const char *folder;
    unsigned games;   /* a bit for each */
    Names *own_tiles; /* NULL until they have been loaded */
} Sharers;

static bool note_sharer(void *context, Finding finding)
{
    Sharers *sharers = context;
    if (!finding.game)
        return true;
    sharers->games |= 1U << (finding.game - games);
    Level *level = level_new(finding.path);
    load_finding(level, sharers->review->mount, finding);
    const World *world = level->world;
    for (int id = 0; world && world->schema->own_tiles && id < world->palette_size; id++) {
        const char *art = world->palette[id].art;
        if (art && names_find(sharers->own_tiles, art) == NO_NAME)
            names_add(sharers->own_tiles, arena_copy_string(sharers->review->arena, art), 0);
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
        sharers->own_tiles = names_new(review->arena, 1);
        find_levels(review->mount, sharers->folder,
                    cover_at(review->mount, sharers->folder) ? DEEPEST_LEVEL : 0, note_sharer,
                    sharers);
    }
    for (int i = 0; i < game_count; i++)
        asks |= sharers->games & 1U << i && game_asks_for(games[i].id, kind, name);
    return asks || names_find(sharers->own_tiles, name) != NO_NAME;
}

static const char *why_off_the_shelf(Sharers *sharers, const Shelf *shelf, const Entry *entry,
                                     Names *taken)
{
    Arena *arena = sharers->review->arena;
    const Game *game = sharers->review->level->game;
    const char *name = path_stem(arena, entry->name);
    if (entry->is_folder)
        return arena_printf(arena, "the folders inside %s/ are not read", shelf->folder);
    if (!shelf_takes(shelf, entry)) {
        if (!text_ends_with_any(entry->name, PICTURE_ENDINGS " " SOUND_ENDINGS))
            return NULL;
        return shelf->kind == ASSET_ART ? "expected a .png file"
                                        : arena_printf(arena, "expected a %s or %s file",
                                                       shelf->endings[0], shelf->endings[1]);
    }
    if (names_find(taken, name) != NO_NAME)
        return "another file here has the same name, and is used instead";
    names_add(taken, name, 0);
    if (is_asked_for(sharers, shelf->kind, name))
        return NULL;
    if (shelf->kind == ASSET_ART)
        return arena_printf(arena,
                            "%s has no picture '%s'; 'wuplay art %s FOLDER' shows their names",
                            game->title, name, game->id);
    return shelf->kind == ASSET_SOUND ? "expected the name of an event, such as jump or collect"
                                      : "expected a song's number as its name, such as 5";
}

static void review_shelf(Sharers *sharers, Listing listing, const Shelf *shelf)
{
    const Review *review = sharers->review;
    Names *taken = names_new(review->arena, listing.count);
    for (int i = 0; i < listing.count; i++) {
        const Entry *entry = &listing.entries[i];
        const char *why = is_clutter(review->arena, listing, entry->name)
                              ? NULL
                              : why_off_the_shelf(sharers, shelf, entry, taken);
        if (why)
            warn(review, listing.folder, entry->name, why);
        else if (shelf_takes(shelf, entry))
            review_content(review, listing.folder, entry->name);
    }
    warn_of_links(review, listing);
}

/* "sound" for "sounds", or "arts" for "art". */
static void review_folder_name(const Review *review, Listing home, const char *right,
                               bool has_links)
{
    const char *wrong = text_ends_with(right, "s")
                            ? arena_string(review->arena, right, strlen(right) - 1)
                            : arena_printf(review->arena, "%ss", right);
    const Entry *entry = listing_find(home, wrong);
    if (entry && entry->is_folder)
        warn(review, home.folder, entry->name,
             arena_printf(review->arena, "expected the name '%s'", right));
    const Entry *link =
        listing_find((Listing){.entries = home.links, .count = home.link_count}, right);
    if (link && has_links)
        warn_of_links(review, (Listing){home.folder, .links = (Entry *)link, .link_count = 1});
}

/* A picture or a sound that lies beside its shelf, unless it is named for a level there. */
static void review_misplaced(const Review *review, Listing home, const Shelf *shelf)
{
    for (int i = 0; i < home.count; i++) {
        const Entry *entry = &home.entries[i];
        if (shelf->kind == ASSET_MUSIC || !shelf_takes(shelf, entry))
            continue;
        const char *name = path_stem(review->arena, entry->name);
        if (world_asks_for(review->level->world, shelf->kind, name) && !listing_find(home, name) &&
            !listing_find(home, arena_printf(review->arena, "%s.txt", name)) &&
            !listing_find(home, arena_printf(review->arena, "%s.dat", name)))
            warn(review, home.folder, entry->name,
                 arena_printf(review->arena, "expected it in a folder named '%s'", shelf->folder));
    }
}

/* `may_have_links`: the links here have not been warned of, as they may be the player's own. */
static void review_shelves(const Review *review, const char *folder, bool may_have_links)
{
    if (!is_first_visit(review, folder, "shelves"))
        return;
    Listing home = pack_listing(&review->mount->pack, folder);
    for (const Shelf *shelf = shelves; shelf < shelves + SHELF_COUNT; shelf++) {
        review_shelf(&(Sharers){review, folder}, listing_below(review, home, shelf->folder), shelf);
        review_folder_name(review, home, shelf->folder, may_have_links);
        review_misplaced(review, home, shelf);
    }
}

/* Of a level's song in several forms, the first that wuplay plays is used. */
static void review_song(const Review *review, Listing home, const char *song, const char *instead)
{
    const Shelf *music = &shelves[ASSET_MUSIC];
    Listing links = {.entries = home.links, .count = home.link_count};
    bool has_song = false;
    for (const char *at = ".s3m .ogg .wav .mp3 .flac .opus .mid .mod .xm .it"; *at;) {
        size_t length = strcspn(at, " ");
        const char *name = arena_printf(review->arena, "%s%.*s", song, (int)length, at);
        at += length + (at[length] == ' ');
        const Entry *link = review->level->is_folder ? NULL : listing_find(links, name);
        if (link)
            warn_of_links(review, (Listing){home.folder, .links = (Entry *)link, .link_count = 1});
        const Entry *entry = listing_find(home, name);
        if (!entry || entry->is_folder)
            continue;
        if (instead)
            warn(review, home.folder, entry->name, instead);
        else if (!shelf_takes(music, entry) && !has_song)
            warn(review, home.folder, entry->name, "expected a .s3m or .ogg file");
        else if (shelf_takes(music, entry) && has_song)
            warn(review, home.folder, entry->name, "the .s3m of the same name is played instead");
        else if (shelf_takes(music, entry))
            review_content(review, home.folder, entry->name);
        has_song |= shelf_takes(music, entry);
    }
}

/* Those beside the level may be hidden by its own, so they are wrong only by their kind. */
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
            review_folder_name(review, home, *name, false);
    }
}

/* A file that loads as the same level, such as the text that it was made from, is no mistake. */
static const char *why_no_part(const Review *review, Finding finding)
{
    if (finding.claim.depth > 0)
        return "it is named like one of this level's files, but does not read as one";
    Level *other = level_new(finding.path);
    load_finding(other, review->mount, finding);
    bool is_same = other->world && other->diagnostics.errors == 0 &&
                   world_fingerprint(other->world) == world_fingerprint(review->level->world);
    level_close(other);
    const World *world = review->level->world;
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
        Finding finding = identify_file(pack, path);
        bool is_alike = finding.format == review->format && (depth == 0 || finding.claim.depth < 2);
        const char *why = is_alike ? why_no_part(review, finding) : NULL;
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
        names_add(used, files.items[i].path, 0);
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

void warn_of_strays(Level *level, Mount *mount, Finding finding)
{
    if (!level->world || level->world->room_count == 0)
        return;
    Arena *arena = arena_new();
    const Cover *cover = finding_cover(mount, finding);
    Review review = {level, mount, arena, finding.format, files_used(arena, level->world)};
    Listing home = pack_listing(&mount->pack, finding_home(arena, finding));
    bool is_pack = cover && strcmp(cover->folder, home.folder) == 0;
    if (level->is_folder) {
        review_own_folder(&review, home, finding.claim.depth);
    } else {
        const char *stem = path_stem(arena, finding.path);
        review_song(&review, home, stem, NULL);
        if (!is_pack && text_compare(stem, "music") != 0 &&
            is_first_visit(&review, home.folder, "song"))
            review_song(&review, home, "music",
                        arena_printf(arena,
                                     "the song of a level that is one file has its name, as %s.ogg",
                                     stem));
    }
    review_shelves(&review, home.folder, !level->is_folder);
    if (cover) {
        review_shelves(&review, cover->folder, true);
        if (!(is_pack && level->is_folder) && is_first_visit(&review, cover->folder, "song"))
            review_song(&review, pack_listing(&mount->pack, cover->folder), "music", NULL);
    }
    arena_free(arena);
}
