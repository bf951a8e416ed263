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
    Names *seen; /* the levels, the files passed over, and where links lead */
    int visited, explained;
};

/* A folder or zip that is being searched. */
typedef struct Search {
    Scan *scan;
    Mount *mount;
} Search;

static bool is_first_time(Scan *scan, const char *what, const char *path)
{
    const char *key = arena_printf(scan->arena, "%s %s", what, path);
    bool is_first = names_find(scan->seen, key) == NO_NAME;
    names_add(scan->seen, key, 0);
    return is_first;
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

static void take_level(Scan *scan, Mount *mount, Finding finding)
{
    const char *path =
        path_join(scan->arena, mount->container, finding_level(scan->arena, finding));
    if (!is_first_time(scan, finding.game->id, path)) {
        scan->visited++;
        scan->explained++;
        return;
    }
    Level *level = level_at(mount, finding.path);
    load_finding(level, mount, finding);
    warn_of_strays(level, mount, finding);
    hand_over(scan, level);
}

static void take_booklet(Scan *scan, Mount *mount, Finding finding)
{
    const Cover *cover = cover_at(mount, path_folder(scan->arena, finding.path));
    const Booklet *booklet = cover->booklet;
    Level *file = level_at(mount, finding.path);
    Diagnostics *diagnostics = &file->diagnostics;
    for (int i = 0; i < cover->warnings.count; i++)
        report_warning(diagnostics, cover->warnings.items[i].spot, "%s",
                       cover->warnings.items[i].message);
    diagnostics->warnings = cover->warnings.warnings;
    for (int i = 0; i < booklet->heading.page_count; i++) {
        const Page *page = &booklet->heading.pages[i];
        if (!finding.has_level[i])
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

/* The disk's pack gets another anchor on the way. */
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

static bool take_finding(void *context, Finding finding)
{
    Scan *scan = ((Search *)context)->scan;
    Mount *mount = ((Search *)context)->mount;
    switch (finding.kind) {
    case FOUND_LEVEL:
        take_level(scan, mount, finding);
        break;
    case FOUND_ZIP:
        if (!mount->archive)
            scan_elsewhere(scan, mount, finding.path);
        else if (text_ends_with(finding.path, ".zip"))
            remark(scan, level_at(mount, finding.path),
                   "a zip inside a zip is not opened; unpack the outer one");
        break;
    case FOUND_BOOKLET:
        if (finding.has_level)
            take_booklet(scan, mount, finding);
        break;
    case FOUND_LINK:
        take_link(scan, mount, finding.path);
        break;
    case FOUND_UNREADABLE: {
        Level *file = level_at(mount, finding.path);
        report_no_level(file, &mount->pack, finding, true);
        hand_over(scan, file);
        break;
    }
    case FOUND_UNUSED:
        remark(scan, level_at(mount, finding.path), finding.why);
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
    find_levels(mount, anchor, DEEPEST_LEVEL, take_finding, &(Search){scan, mount});
    if (!was_named && scan->explained == explained && text_ends_with(mount->container, ".zip"))
        remark(scan, level_at(mount, anchor), "there is no level in this zip");
}

/* A file that the user named must be a level, or a pack's booklet. */
static void scan_file(Scan *scan, Mount *mount, bool was_named)
{
    Pack *pack = &mount->pack;
    Finding finding = identify_file(pack, pack->anchor);
    if (was_named && anchor_to_booklets_pack(mount, finding)) {
        scan_folder(scan, mount, was_named);
    } else if (finding.game || !was_named) {
        take_finding(&(Search){scan, mount}, finding);
    } else {
        Level *file = level_at(mount, finding.path);
        report_no_level(file, pack, finding, true);
        hand_over(scan, file);
    }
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
