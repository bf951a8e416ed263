#include "core/library.h"

#include "base/path.h"
#include "base/text.h"
#include "core/finder.h"
#include "core/os.h"

#include <stdlib.h>
#include <string.h>

typedef struct Later {
    const char *path;
    bool is_zip;
} Later;

/* One folder or zip being scanned. What needs a mount of its own waits until this one is closed. */
typedef struct Scan {
    Library *library;
    Mount *mount;
    Later *later;
    int later_count;
} Scan;

static const char *printable_copy(Arena *arena, const char *text)
{
    return text ? text_printable(arena, bytes_of(text)) : NULL;
}

/* Closes the level. */
static void add_level(Library *library, Level *level)
{
    Arena *arena = library->arena;
    *ARENA_PUSH(arena, library->levels, library->count) = (Listed){
        .game = level->game,
        .path = arena_copy_string(arena, level->path),
        .shown = arena_copy_string(arena, level->shown),
        .title = printable_copy(arena, level->title),
        .author = printable_copy(arena, level->world ? level->world->author : NULL),
        .error = printable_copy(arena, diagnostics_first_error(&level->diagnostics)),
    };
    level_close(level);
}

static bool add_finding(void *context, Finding finding)
{
    Scan *scan = context;
    Arena *arena = scan->library->arena;
    Mount *mount = scan->mount;
    if (!mount->is_zip && (finding.is_zip || folders_missing_above(finding) > 0)) {
        *ARENA_PUSH(arena, scan->later, scan->later_count) = (Later){
            arena_copy_string(arena, pack_shown_path(&mount->pack, finding.path)), finding.is_zip};
    } else if (finding.game) {
        Level *level = level_new(finding.path);
        load_finding(level, &mount->pack, mount->container, finding);
        add_level(scan->library, level);
    }
    return true;
}

static void scan_path(Library *library, const char *path)
{
    Level *unopened = level_new(path);
    Scan scan = {library, mount_path(path, &library->watch, &unopened->diagnostics)};
    if (!scan.mount) {
        add_level(library, unopened);
        return;
    }
    level_close(unopened);

    Pack *pack = &scan.mount->pack;
    if (*pack->anchor && pack_list(pack, pack->anchor).count == 0)
        *ARENA_PUSH(library->arena, scan.later, scan.later_count) = (Later){path};
    else
        find_levels(pack, pack->anchor, DEEPEST_LEVEL, add_finding, &scan);
    mount_close(scan.mount);

    for (int i = 0; i < scan.later_count; i++) {
        if (scan.later[i].is_zip)
            scan_path(library, scan.later[i].path);
        else
            add_level(library, level_open(scan.later[i].path));
    }
}

static bool is_listed(const Listed *levels, int count, const char *path)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(levels[i].path, path) == 0)
            return true;
    }
    return false;
}

/* Folders may overlap, and a level is listed once. A missing folder is watched until it comes. */
static void scan_folder(Library *library, const char *folder)
{
    if (!folder || !*folder)
        return;
    watch_add(&library->watch, folder);
    if (os_path_kind(folder) == PATH_MISSING)
        return;
    int before = library->count;
    scan_path(library, folder);
    int kept = before;
    for (int i = before; i < library->count; i++) {
        if (!is_listed(library->levels, before, library->levels[i].path))
            library->levels[kept++] = library->levels[i];
    }
    library->count = kept;
}

static Library *sorted_by_game(Library *library)
{
    Listed *sorted = ARENA_NEW(library->arena, Listed, library->count);
    int count = 0;
    for (int game = 0; game <= game_count; game++) {
        for (int i = 0; i < library->count; i++) {
            if (library->levels[i].game == (game < game_count ? &games[game] : NULL))
                sorted[count++] = library->levels[i];
        }
    }
    library->levels = sorted;
    return library;
}

static Library *library_new(void)
{
    Arena *arena = arena_new();
    Library *library = ARENA_NEW(arena, Library, 1);
    *library = (Library){arena, .watch = {.arena = arena}};
    return library;
}

const char *library_bundled_folder(Arena *arena)
{
    /* In a build folder, and installed. */
    static const char *const places[] = {"levels", "../share/wuplay/levels"};
    const char *program = os_program_folder(arena);
    for (int i = 0; program && i < COUNT(places); i++) {
        const char *folder = path_join(arena, program, places[i]);
        if (os_path_kind(folder) == PATH_FOLDER)
            return os_real_path(arena, folder);
    }
    return NULL;
}

Library *library_scan(const char *user_folder)
{
    Library *library = library_new();
    scan_folder(library, library_bundled_folder(library->arena));
    scan_folder(library, user_folder);
    for (const char *list = getenv("WUPLAY_LEVELS"); list && *list;) {
        size_t length = strcspn(list, ":");
        scan_folder(library, arena_string(library->arena, list, length));
        list += length + (list[length] == ':');
    }
    return sorted_by_game(library);
}

Library *library_of(const char *path)
{
    Library *library = library_new();
    scan_path(library, arena_copy_string(library->arena, path));
    return sorted_by_game(library);
}

void library_free(Library *library)
{
    if (library)
        arena_free(library->arena);
}
