#include "levels/scan.h"

#include "levels/finder.h"

typedef struct Later {
    const char *path;
    bool is_zip;
} Later;

/* What needs a mount of its own waits until this one is closed. */
typedef struct Scan {
    Arena *arena;
    Mount *mount;
    LevelVisitor *visit;
    void *context;
    int visited;
    Later *later;
    int later_count;
} Scan;

static void put_off(Scan *scan, const char *path, bool is_zip)
{
    *ARENA_PUSH(scan->arena, scan->later, scan->later_count) =
        (Later){arena_copy_string(scan->arena, path), is_zip};
}

static void hand_over(Scan *scan, Level *level)
{
    scan->visited++;
    scan->visit(scan->context, level);
}

static bool take_finding(void *context, Finding finding)
{
    Scan *scan = context;
    Mount *mount = scan->mount;
    if (!mount->is_zip && (finding.is_zip || folders_missing_above(finding) > 0)) {
        put_off(scan, pack_shown_path(&mount->pack, finding.path), finding.is_zip);
    } else if (finding.game) {
        Level *level = level_new(pack_shown_path(&mount->pack, finding.path));
        load_finding(level, &mount->pack, mount->container, finding);
        hand_over(scan, level);
    }
    return true;
}

int for_each_level(const char *path, Watch *watch, LevelVisitor *visit, void *context)
{
    Level *unopened = level_new(path);
    Mount *mount = mount_path(path, watch, &unopened->diagnostics);
    if (!mount) {
        visit(context, unopened);
        return 1;
    }
    Scan scan = {unopened->arena, mount, visit, context};
    if (anchor_is_file(&mount->pack))
        put_off(&scan, path, false);
    else
        find_levels(&mount->pack, mount->pack.anchor, DEEPEST_LEVEL, take_finding, &scan);
    mount_close(mount);

    for (int i = 0; i < scan.later_count; i++) {
        if (scan.later[i].is_zip)
            scan.visited += for_each_level(scan.later[i].path, watch, visit, context);
        else
            hand_over(&scan, level_open(scan.later[i].path));
    }
    level_close(unopened);
    return scan.visited;
}
