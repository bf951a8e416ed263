#include "levels/finder.h"

#include "base/path.h"
#include "base/text.h"
#include "levels/overrides.h"
#include "system/os.h"
#include "wuplay/limits.h"

#include <string.h>

static bool looks_like_zip(const char *name, Bytes head)
{
    return text_ends_with(name, ".zip") || text_starts_with(head.data, "PK\3\4");
}

static Bytes read_start(Pack *pack, const char *path, size_t most, Arena *arena)
{
    Bytes bytes;
    size_t size = 0;
    return pack->driver->read(pack, path, most, arena, &bytes, &size) ? bytes_of("") : bytes;
}

static Finding surest_claim(const char *path, Bytes head)
{
    Finding finding = {.path = path};
    Certainty best = NOT_MINE;
    for (const Game *game = games; game < games + game_count; game++) {
        for (int i = 0; game_format(game, i); i++) {
            const Format *format = game_format(game, i);
            Claim claim = format->claim(path_name(path), head);
            if (claim.certainty > best) {
                best = claim.certainty;
                finding = (Finding){game, path, claim.depth, .format = format};
            }
        }
    }
    return finding;
}

Finding identify_file(Pack *pack, const char *path)
{
    Arena *arena = arena_new();
    Bytes head = read_start(pack, path, FORMAT_HEAD_SIZE, arena);
    Finding finding = looks_like_zip(path, head) ? (Finding){.path = path, .is_zip = true}
                                                 : surest_claim(path, head);
    if (finding.game && finding.format->disown) {
        const char *why =
            finding.format->disown(path_name(path), read_start(pack, path, MAX_FILE_SIZE, arena));
        if (why)
            finding = (Finding){.path = path, .disowned = why};
    }
    arena_free(arena);
    return finding;
}

/* What editors and archivers leave lying about. */
static bool is_clutter(const char *name)
{
    return name[0] == '.' || name[0] == '#' || text_ends_with(name, "~") ||
           text_ends_with(name, ".bak") || strcmp(name, "__MACOSX") == 0;
}

typedef struct Walk {
    Pack *pack;
    Visitor *visit;
    void *context;
} Walk;

/* A folder that is a level is visited once, not for each of its files. `here` and `above` have a
 * bit for each game that has this folder, or the one above, as a level. */
static bool is_new_level(Finding finding, unsigned *here, unsigned *above)
{
    if (!finding.game)
        return finding.is_zip;
    if (finding.format != finding.game->format)
        return true;
    unsigned game = 1U << (finding.game - games);
    unsigned *taken = finding.depth == 2 ? above : here;
    bool is_new = !(*taken & game);
    *taken |= finding.depth > 0 ? game : 0;
    return is_new;
}

static bool walk_folder(const Walk *walk, const char *folder, int depth, unsigned *above)
{
    Listing listing = pack_list(walk->pack, folder);
    unsigned here = 0;
    for (int i = 0; i < listing.count; i++) {
        const Entry *entry = &listing.entries[i];
        if (entry->is_folder || is_clutter(entry->name))
            continue;
        Finding finding =
            identify_file(walk->pack, path_join(walk->pack->arena, listing.folder, entry->name));
        if (is_new_level(finding, &here, above) && !walk->visit(walk->context, finding))
            return false;
    }
    for (int i = 0; i < listing.count && depth > 0; i++) {
        const Entry *entry = &listing.entries[i];
        if (entry->is_folder && !is_clutter(entry->name) &&
            !walk_folder(walk, path_join(walk->pack->arena, listing.folder, entry->name), depth - 1,
                         &here))
            return false;
    }
    return true;
}

void find_levels(Pack *pack, const char *folder, int depth, Visitor *visit, void *context)
{
    walk_folder(&(Walk){pack, visit, context}, folder, depth, &(unsigned){0});
}

int folders_missing_above(Finding finding)
{
    int missing = finding.format->reach;
    for (const char *at = finding.path; *at; at++)
        missing -= *at == '/';
    return max_int(missing, 0);
}

static const char *folder_above(Arena *arena, const char *path, int times)
{
    for (int i = 0; i < times; i++)
        path = path_folder(arena, path);
    return path;
}

bool finding_owns_anchor(Pack *pack, Finding finding)
{
    return finding.depth > 0 &&
           path_within(pack->anchor, folder_above(pack->arena, finding.path, finding.depth));
}

static void name_level(Level *level, Pack *pack, const char *container, Finding finding)
{
    const char *inside = folder_above(pack->arena, finding.path, finding.depth);
    const char *shown = pack_shown_path(pack, inside);
    level->game = finding.game;
    level->is_imported = finding.format != finding.game->format;
    level->is_folder = finding.depth > 0;
    level->path = path_join(level->arena, container, inside);
    level->shown = arena_copy_string(level->arena, *shown ? shown : ".");
}

static const char *title_of(const Level *level)
{
    const char *title = level->world ? level->world->title : NULL;
    if (!title || !*title)
        title = level->is_folder && !text_ends_with(level->path, ".zip")
                    ? path_name(level->path)
                    : path_stem(level->arena, level->path);
    return text_printable(level->arena, bytes_of(title));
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
static bool names_a_room(const Pack *pack, Finding finding)
{
    return strcmp(pack->anchor, finding.path) == 0 ||
           (finding.depth > 1 && strcmp(pack->anchor, path_folder(pack->arena, finding.path)) == 0);
}

void load_finding(Level *level, Pack *pack, const char *container, Finding finding)
{
    const Format *format = finding.format;
    name_level(level, pack, container, finding);
    bool room_was_named = names_a_room(pack, finding);

    pack->root = folder_above(pack->arena, finding.path, 1 + format->reach);
    pack->bytes_read = 0;
    const char *path = path_within(finding.path, pack->root);
    World *world = level->world = format->load(pack, path, level->arena, &level->diagnostics);
    if (world) {
        add_overrides(world, pack, folder_above(pack->arena, path, max_int(finding.depth, 1)),
                      level->is_folder ? NULL : path_stem(pack->arena, path), &level->diagnostics);
        if (level->is_folder && room_was_named && world->room_count > 1 && !world->source.path)
            level->named_room = room_from_file(world, path);
    }
    pack->root = "";
    level->title = title_of(level);
}

static Mount *mount_file(Arena *arena, const char *real, const char *path, Watch *watch,
                         Diagnostics *diagnostics)
{
    Mount *mount = mount_open(path_folder(arena, real), path, path_name(real), watch, diagnostics);
    if (!mount || !identify_file(&mount->pack, path_name(real)).is_zip)
        return mount;
    mount_close(mount);
    return mount_open(real, path, "", watch, diagnostics);
}

static Mount *mount_inside_zip(Arena *arena, const char *path, Watch *watch)
{
    const char *zip = path;
    while (*zip && strcmp(zip, "/") != 0 && os_path_kind(zip) == PATH_MISSING)
        zip = path_folder(arena, zip);
    const char *real = os_path_kind(zip) == PATH_FILE ? os_real_path(arena, zip) : NULL;
    Mount *mount = real ? mount_open(real, path, "", watch, &(Diagnostics){arena}) : NULL;
    if (!mount)
        return NULL;
    mount->pack.anchor = pack_find(&mount->pack, path_within(path, zip));
    if (mount->pack.anchor)
        return mount;
    mount_close(mount);
    return NULL;
}

Mount *mount_path(const char *path, Watch *watch, Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    const char *real = *path ? os_real_path(arena, path) : NULL;
    const char *problem = real ? "it is not a file or a folder" : "there is no such file or folder";
    int errors = diagnostics->errors;
    Mount *mount = NULL;
    if (watch)
        watch_add(watch, path);
    if (!real)
        mount = mount_inside_zip(arena, path, watch);
    else if (os_path_kind(real) == PATH_FOLDER)
        mount = mount_open(real, path, "", watch, diagnostics);
    else if (os_path_kind(real) == PATH_FILE)
        mount = mount_file(arena, real, path, watch, diagnostics);
    if (!mount && diagnostics->errors == errors)
        report_error(diagnostics, spot_of_file(path), "cannot open it: %s", problem);
    arena_free(arena);
    return mount;
}

bool anchor_is_file(Pack *pack)
{
    return *pack->anchor && pack_list(pack, pack->anchor).count == 0;
}
