#include "levels/loading.h"

#include "base/path.h"
#include "base/text.h"
#include "base/utf16.h"
#include "levels/overrides.h"

#include <string.h>

static const char *signatures(Arena *arena)
{
    Buffer list = {.arena = arena};
    for (const Game *game = games; game < games + game_count; game++) {
        for (int i = 0; game_format(game, i); i++) {
            bool is_last = game == games + game_count - 1 && !game_format(game, i + 1);
            if (list.size > 0)
                buffer_printf(&list, "%s", is_last ? " or " : ", ");
            buffer_printf(&list, "%s", game_format(game, i)->signature);
        }
    }
    return buffer_bytes(&list).data;
}

static bool read_as_text(Mount *mount, const char *path, Diagnostics *diagnostics, Source *source)
{
    return mount_read(mount, path, MAX_TEXT_FORM_SIZE, diagnostics, source) &&
           expect_plain_text(source, diagnostics);
}

void report_no_level(Level *level, Mount *mount, Found found)
{
    Pack *pack = &mount->pack;
    Diagnostics *diagnostics = &level->diagnostics;
    Source source;
    if (found.why)
        report_error(
            diagnostics, spot_of_file(pack_shown_path(pack, found.path)), "%s%s",
            found.kind == FOUND_UNUSED || found.kind == FOUND_DISOWNED ? "" : "cannot read it: ",
            found.why);
    else if (found.kind == FOUND_ZIP)
        report_error(diagnostics, spot_of_file(level->given), ZIP_IN_ZIP);
    else if (!found.path)
        report_error(
            diagnostics, spot_of_file(level->given),
            "there is no level in here, down to the limit of %d folders; expected a file with %s",
            DEEPEST_LEVEL, signatures(pack->arena));
    else if (read_as_text(mount, found.path, diagnostics, &source))
        report_error(diagnostics, spot_in_text(&source, 0),
                     "this is not a level of any game that wuplay knows; expected %s",
                     signatures(pack->arena));
}

bool anchor_to_booklets_pack(Mount *mount, Found found)
{
    Pack *pack = &mount->pack;
    if (found.kind != FOUND_BOOKLET ||
        !pack_folder_at(mount, path_folder(pack->arena, pack->anchor)))
        return false;
    pack->given = path_folder(pack->arena, pack->given);
    pack->anchor = path_folder(pack->arena, pack->anchor);
    return true;
}

Found choose_level(Level *level, Mount *mount)
{
    Pack *pack = &mount->pack;
    Found found =
        anchor_is_file(mount) ? identify_file(pack, pack->anchor) : find_first_level(mount);
    if (anchor_to_booklets_pack(mount, found))
        return choose_level(level, mount);
    if (!found.game)
        report_no_level(level, mount, found);
    return found;
}

static const char *full_path(const Level *level, const Mount *mount, const char *path)
{
    return path_join(level->arena, mount->container, path);
}

/* A folder that is a zip's whole content has the zip's name. */
static const char *name_of(Arena *arena, const char *path, bool is_folder)
{
    return is_folder && !text_ends_with(path, ".zip") ? path_name(path) : path_stem(arena, path);
}

static void name_level(Level *level, Mount *mount, Found found)
{
    const char *inside = found_level(mount->pack.arena, found);
    const char *shown = pack_shown_path(&mount->pack, inside);
    level->game = found.game;
    level->is_folder = found.claim.depth > 0;
    level->is_zipped = mount->archive != NULL;
    level->is_imported = found.format != found.game->format;
    level->path = full_path(level, mount, inside);
    level->shown = arena_copy_string(level->arena, *shown ? shown : ".");
}

static int room_from_file(const World *world, const char *path)
{
    for (int room = 0; room < world->room_count; room++) {
        for (int i = 0; i < ROOM_SOURCES; i++) {
            const char *source = world->rooms[room].sources[i].path;
            if (source && strcmp(source, path) == 0)
                return room;
        }
    }
    return NO_ROOM;
}

/* Whether the player gave the file that was found, or a folder round it inside the level. */
static bool names_a_room(const Pack *pack, Found found)
{
    return strcmp(pack->anchor, found.path) == 0 ||
           (found.claim.depth > 1 &&
            strcmp(pack->anchor, path_folder(pack->arena, found.path)) == 0);
}

static void load_world(Level *level, Mount *mount, Found found)
{
    Pack *pack = &mount->pack;
    Diagnostics *diagnostics = &level->diagnostics;
    if (found.is_utf16 && !level->is_folder) {
        read_as_text(mount, found.path, diagnostics, &(Source){0});
        return;
    }
    pack->root = found.path;
    for (int i = 0; i <= found.format->reach; i++)
        pack->root = path_folder(pack->arena, pack->root);
    pack->bytes_read = 0;
    const char *path = path_within(found.path, pack->root);
    World *world = found.format->load(pack, path, level->arena, diagnostics);
    /* What was not read would be lost by saving the rest. */
    level->world = diagnostics->errors > MAX_ERRORS ? NULL : world;
    if (level->world && level->is_folder && names_a_room(pack, found) && world->room_count > 1 &&
        !world->source.path)
        level->named_room = room_from_file(world, path);
}

static void load_overrides(Level *level, Mount *mount, Found found, const PackFolder *pack_folder)
{
    Pack *pack = &mount->pack;
    bool skips_unused_art = mount->mounts->skips_unused_art;
    pack->root = found_home(pack->arena, found);
    add_overrides(level->world, pack,
                  level->is_folder ? "music" : path_stem(pack->arena, found.path), skips_unused_art,
                  &level->diagnostics);
    if (pack_folder) {
        pack->root = pack_folder->path;
        add_overrides(level->world, pack, "music", skips_unused_art, &level->diagnostics);
    }
}

/* Where the format has no titles, the game shows the pack's, and saving passes it by. */
static void lend_title(const World *world, int room, const char *title)
{
    if (title && !(world->schema->parts & PART_TITLE))
        world->rooms[room].title = title;
}

static void add_room_words(Level *level, const Booklet *booklet, const Page *page)
{
    const World *world = level->world;
    Words *words = ARENA_NEW(level->arena, Words, world->room_count);
    bool *is_found = ARENA_NEW(level->arena, bool, page->page_count);
    for (int i = 0; i < world->room_count; i++) {
        const Page *room = page_room(page, world->rooms[i].name);
        if (room) {
            words[i] = words_copy(level->arena, &room->words);
            is_found[room - page->pages] = true;
        }
        lend_title(world, i, words[i].title);
    }
    level->room_words = words;
    for (int i = 0; i < page->page_count && level->diagnostics.errors == 0; i++) {
        if (!is_found[i])
            report_warning(&level->diagnostics,
                           spot_in_text(&booklet->source, page->pages[i].written.start),
                           "there is no room '%s' in this level; its rooms go from %s to %s",
                           text_shortened(level->arena, page->pages[i].name, LONGEST_TITLE),
                           world->rooms[0].name, world->rooms[world->room_count - 1].name);
    }
}

static void add_words(Level *level, Mount *mount, Found found, const PackFolder *pack_folder)
{
    Arena *arena = level->arena;
    PackCover *pack = ARENA_NEW(arena, PackCover, 1);
    *pack = (PackCover){full_path(level, mount, pack_folder->path),
                        words_copy(arena, &pack_folder->booklet->heading.words)};
    if (!pack->words.title)
        pack->words.title = text_label(arena, name_of(arena, pack->path, true), LONGEST_TITLE);
    level->pack = pack;

    const Page *page = found_page(mount, found);
    level->name_in_pack =
        page ? arena_copy_string(arena, page->name) : path_within(level->path, pack->path);
    if (page)
        level->words = words_copy(arena, &page->words);
    if (level->world && level->world->room_count == 1)
        lend_title(level->world, 0, level->words.title);
    if (page && page->page_count > 0 && level->world)
        add_room_words(level, pack_folder->booklet, page);
}

static const char *label_of(Arena *arena, const char *from_pack, const char *own)
{
    return from_pack ? from_pack : own && *own ? text_label(arena, own, LONGEST_TITLE) : NULL;
}

static void add_labels(Level *level)
{
    Arena *arena = level->arena;
    const World *world = level->world;
    level->author = label_of(arena, level->words.author, world ? world->author : NULL);
    level->title = label_of(arena, level->words.title, world ? world->title : NULL);
    if (!level->title)
        level->title =
            text_label(arena, name_of(arena, level->path, level->is_folder), LONGEST_TITLE);
}

/* Beside the level and under its name. A level that fills a zip has nothing beside it there. */
static const char *find_replay(Level *level, Mount *mount, Found found)
{
    Pack *pack = &mount->pack;
    const char *inside = found_level(pack->arena, found);
    if (*inside) {
        const char *name = level->is_folder ? path_name(inside) : path_stem(pack->arena, inside);
        const char *path = path_join(pack->arena, path_folder(pack->arena, inside),
                                     arena_printf(pack->arena, "%s.replay", name));
        return pack->driver->has(pack, path) ? full_path(level, mount, path) : NULL;
    }
    Listing listing = pack_listing(pack, inside);
    for (int i = 0; i < listing.count; i++) {
        const Entry *entry = &listing.entries[i];
        if (text_ends_with(entry->name, ".replay") &&
            !is_clutter(pack->arena, listing, entry->name))
            return full_path(level, mount, entry->name);
    }
    return NULL;
}

void load_found(Level *level, Mount *mount, Found found)
{
    Pack *pack = &mount->pack;
    bool is_stored = pack->driver->has != NULL;
    name_level(level, mount, found);
    /* This finishes a save that was cut short there, before any of it is read. */
    pack_listing(pack, found_home(pack->arena, found));
    const PackFolder *pack_folder = is_stored ? found_pack_folder(mount, found) : NULL;
    mount->contents = pack_folder ? pack_folder->contents : 0;

    load_world(level, mount, found);
    if (level->world && !mount->mounts->skips_overrides)
        load_overrides(level, mount, found, pack_folder);
    pack->root = "";
    level->contents = mount->contents;
    if (pack_folder)
        add_words(level, mount, found, pack_folder);
    add_labels(level);
    level->replay = is_stored ? find_replay(level, mount, found) : NULL;
}

Level *level_of_found(Mount *mount, Found found)
{
    Level *level = level_new(found.path);
    load_found(level, mount, found);
    return level;
}
