#include "levels/scan.h"

#include "base/names.h"
#include "base/path.h"
#include "base/text.h"
#include "levels/endings.h"
#include "levels/loading.h"
#include "levels/strays.h"
#include "system/disk.h"

#include <string.h>

struct Scan {
    Arena *arena;
    Mounts *mounts;
    LevelVisitor *visit;
    void *context;
    Names *seen;   /* the levels, the files passed over, and where links lead */
    int visited;   /* levels and errors */
    int explained; /* those, and all else that needs no remark on the zip that holds it */
};

/* A folder or zip that is being searched. */
typedef struct Visit {
    Scan *scan;
    Mount *mount;
} Visit;

static bool is_first_time(Scan *scan, const char *what, const char *path)
{
    return names_include(scan->seen, arena_printf(scan->arena, "%s %s", what, path));
}

static void hand_over(Scan *scan, Level *level)
{
    scan->visited += !level_is_only_a_remark(level);
    scan->explained++;
    if (level->game || is_first_time(scan, "file", level->path))
        scan->visit(scan->context, level);
    else
        level_close(level);
}

static Level *level_at(Mount *mount, const char *path)
{
    Level *level = level_new(pack_shown_path(&mount->pack, path));
    level->path = path_join(level->arena, mount->container, path);
    return level;
}

static void remark(Scan *scan, Level *file, const char *why)
{
    report_warning(&file->diagnostics, spot_of_file(file->shown), "%s", why);
    hand_over(scan, file);
}

static void refuse(Scan *scan, Mount *mount, Found found)
{
    Level *file = level_at(mount, found.path);
    report_no_level(file, mount, found);
    hand_over(scan, file);
}

static void take_level(Scan *scan, Mount *mount, Found found)
{
    const char *path = path_join(scan->arena, mount->container, found_level(scan->arena, found));
    if (!is_first_time(scan, found.game->id, path)) {
        scan->visited++;
        scan->explained++;
        return;
    }
    Level *level = level_at(mount, found.path);
    load_found(level, mount, found);
    warn_of_strays(level, mount, found);
    hand_over(scan, level);
}

static void take_booklet(Scan *scan, Mount *mount, Found found)
{
    const PackFolder *pack_folder = pack_folder_at(mount, path_folder(scan->arena, found.path));
    const Booklet *booklet = pack_folder->booklet;
    Level *file = level_at(mount, found.path);
    Diagnostics *diagnostics = &file->diagnostics;
    for (int i = 0; i < pack_folder->warnings.count; i++)
        report_warning(diagnostics, pack_folder->warnings.items[i].spot, "%s",
                       pack_folder->warnings.items[i].message);
    diagnostics->warnings = pack_folder->warnings.warnings;
    for (int i = 0; i < booklet->heading.page_count; i++) {
        const Page *page = &booklet->heading.pages[i];
        if (!found.has_level[i])
            report_warning(
                diagnostics, spot_in_text(&booklet->source, page->written.start),
                "there is no level '%s' in this pack",
                text_shortened(file->arena, *page->name ? page->name : ".", LONGEST_TITLE));
    }
    if (diagnostics->warnings > 0)
        hand_over(scan, file);
    else
        level_close(file);
}

static void scan_place(Scan *scan, const char *path, bool was_named);

/* Scanning a zip or a link moves the disk's anchor, which the walk in progress still needs. */
static void scan_elsewhere(Scan *scan, Mount *mount, const char *path)
{
    const char *given = mount->pack.given;
    const char *anchor = mount->pack.anchor;
    scan_place(scan, pack_shown_path(&mount->pack, path), false);
    mount->pack.given = given;
    mount->pack.anchor = anchor;
}

/* A link to a folder round it would lead to all that lies beside the levels. */
static void take_link(Scan *scan, Mount *mount, const char *path)
{
    const char *real = os_real_path(scan->arena, path);
    bool may_be_level = text_ends_with_any(path, LEVEL_ENDINGS) || !*path_ending(path);
    if (!real && may_be_level)
        remark(scan, level_at(mount, path), "this link leads nowhere");
    else if (real && !path_within(path, real) && os_path_kind(real) != PATH_OTHER &&
             is_first_time(scan, "link", real))
        scan_elsewhere(scan, mount, path);
}

static bool take_found(void *context, Found found)
{
    Scan *scan = ((Visit *)context)->scan;
    Mount *mount = ((Visit *)context)->mount;
    switch (found.kind) {
    case FOUND_LEVEL:
        take_level(scan, mount, found);
        break;
    case FOUND_ZIP:
        if (!mount->archive)
            scan_elsewhere(scan, mount, found.path);
        else if (text_ends_with(found.path, ".zip"))
            remark(scan, level_at(mount, found.path), ZIP_IN_ZIP);
        break;
    case FOUND_BOOKLET:
        if (found.has_level)
            take_booklet(scan, mount, found);
        break;
    case FOUND_LINK:
        take_link(scan, mount, found.path);
        break;
    case FOUND_UNREADABLE:
        refuse(scan, mount, found);
        break;
    case FOUND_UNUSED:
        remark(scan, level_at(mount, found.path), found.why);
        break;
    case FOUND_DISOWNED:
        scan->explained++;
        break;
    case FOUND_NOTHING:
        break;
    }
    return true;
}

static void scan_folder(Scan *scan, Mount *mount, bool was_named)
{
    const char *anchor = mount->pack.anchor;
    int explained = scan->explained;
    find_levels(mount, anchor, DEEPEST_LEVEL, take_found, &(Visit){scan, mount});
    if (!was_named && scan->explained == explained && text_ends_with(mount->container, ".zip"))
        remark(scan, level_at(mount, anchor), "there is no level in this zip");
}

/* A file that the user named must be a level, or a pack's booklet. */
static void scan_file(Scan *scan, Mount *mount, bool was_named)
{
    Pack *pack = &mount->pack;
    Found found = identify_file(pack, pack->anchor);
    if (was_named && anchor_to_booklets_pack(mount, found))
        scan_folder(scan, mount, was_named);
    else if (found.game || !was_named)
        take_found(&(Visit){scan, mount}, found);
    else
        refuse(scan, mount, found);
}

static void scan_place(Scan *scan, const char *path, bool was_named)
{
    Level *unopened = level_new(path);
    Mount *mount = mount_path(scan->mounts, path, &unopened->diagnostics);
    if (!mount) {
        hand_over(scan, unopened);
        return;
    }
    level_close(unopened);
    if (anchor_is_file(mount))
        scan_file(scan, mount, was_named);
    else
        scan_folder(scan, mount, was_named);
}

Scan *scan_new(Mounts *mounts, LevelVisitor *visit, void *context)
{
    Arena *arena = arena_new();
    Scan *scan = ARENA_NEW(arena, Scan, 1);
    *scan = (Scan){arena, mounts, visit, context, names_new_exact(arena)};
    return scan;
}

void scan_free(Scan *scan)
{
    arena_free(scan->arena);
}

bool scan_path(Scan *scan, const char *path)
{
    int visited = scan->visited;
    scan_place(scan, path, true);
    return scan->visited > visited;
}
