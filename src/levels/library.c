#include "levels/library.h"

#include "base/names.h"
#include "base/path.h"
#include "base/sorted.h"
#include "base/text.h"
#include "levels/scan.h"
#include "system/disk.h"
#include "system/process.h"

#include <string.h>

/* A level's place is that of the first level of its pack. */
typedef struct Placed {
    Listed listed;
    int game, first, number;
} Placed;

typedef struct Lister {
    Library *library;
    Mounts mounts;
    Arena *arena;
    Scan *scan;
    Names *packs; /* the number of each one's first level */
    Placed *items;
    int count;
} Lister;

static const char *copy_of(Arena *arena, const char *text)
{
    return text ? arena_copy_string(arena, text) : NULL;
}

static const char *first_of(Arena *arena, const Diagnostics *diagnostics, Severity severity)
{
    for (int i = 0; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity == severity)
            return diagnostic_text(arena, &diagnostics->items[i]);
    }
    return NULL;
}

static Listed listed_of(Arena *arena, const Level *level)
{
    Severity worst = level_is_only_a_remark(level) ? SEVERITY_WARNING : SEVERITY_ERROR;
    return (Listed){
        .game = level->game,
        .path = copy_of(arena, level->path),
        .shown = copy_of(arena, level->shown),
        .title = copy_of(arena, level->title),
        .author = copy_of(arena, level->author),
        .error = first_of(arena, &level->diagnostics, worst),
        .warning = level->game ? first_of(arena, &level->diagnostics, SEVERITY_WARNING) : NULL,
        .replay = copy_of(arena, level->replay),
        .is_folder = level->is_folder,
        .is_remark = level_is_only_a_remark(level),
        .name_in_pack = copy_of(arena, level->name_in_pack),
        .words = words_copy(arena, &level->words),
    };
}

static void join_pack(Lister *lister, Placed *placed, const PackCover *pack)
{
    Arena *arena = lister->library->arena;
    placed->first = names_add(lister->packs, copy_of(lister->arena, pack->path), placed->number);
    if (placed->first == placed->number) {
        PackCover *copy = ARENA_NEW(arena, PackCover, 1);
        *copy = (PackCover){copy_of(arena, pack->path), words_copy(arena, &pack->words)};
        placed->listed.pack = copy;
    } else {
        placed->listed.pack = lister->items[placed->first].listed.pack;
        placed->game = lister->items[placed->first].game;
    }
}

/* The mistakes in a booklet are shown with the first level of its pack. False for any other
 * file. */
static bool show_with_its_pack(Lister *lister, const Level *file)
{
    int first =
        level_is_only_a_remark(file) && text_compare(path_name(file->path), BOOKLET_FILE) == 0
            ? names_find(lister->packs, path_folder(lister->arena, file->path))
            : NO_NAME;
    if (first != NO_NAME)
        lister->items[first].listed.warning =
            first_of(lister->library->arena, &file->diagnostics, SEVERITY_WARNING);
    return first != NO_NAME;
}

static void add_level(void *context, Level *level)
{
    Lister *lister = context;
    if (show_with_its_pack(lister, level)) {
        level_close(level);
        return;
    }
    int game = level->game ? (int)(level->game - games) : game_count;
    Placed placed = {listed_of(lister->library->arena, level), game, lister->count, lister->count};
    if (level->pack)
        join_pack(lister, &placed, level->pack);
    *ARENA_PUSH(lister->arena, lister->items, lister->count) = placed;
    level_close(level);
}

/* A missing folder is watched until it comes. */
static void scan_folder(Lister *lister, const char *folder)
{
    if (!folder || !*folder)
        return;
    watch_add(&lister->library->watch, folder);
    if (os_path_kind(folder) != PATH_MISSING)
        scan_path(lister->scan, folder);
}

static int compare_places(const void *first, const void *second)
{
    const Placed *a = first;
    const Placed *b = second;
    if (a->game != b->game)
        return a->game - b->game;
    return a->first != b->first ? a->first - b->first : a->number - b->number;
}

static void start_listing(Lister *lister)
{
    Arena *own = arena_new();
    Library *library = ARENA_NEW(own, Library, 1);
    *library = (Library){own, .watch = {.arena = own}};
    Arena *arena = arena_new();
    *lister = (Lister){library,
                       {&library->watch, .skips_overrides = true},
                       arena,
                       scan_new(&lister->mounts, add_level, lister),
                       names_new_exact(arena)};
}

static Library *finish_listing(Lister *lister)
{
    Library *library = lister->library;
    sort_list(lister->items, lister->count, sizeof(Placed), compare_places);
    library->levels = ARENA_NEW(library->arena, Listed, lister->count);
    library->count = lister->count;
    for (int i = 0; i < lister->count; i++)
        library->levels[i] = lister->items[i].listed;
    scan_free(lister->scan);
    mounts_close(&lister->mounts);
    arena_free(lister->arena);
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
    Lister lister;
    start_listing(&lister);
    scan_folder(&lister, library_bundled_folder(lister.arena));
    scan_folder(&lister, user_folder);
    for (const char *list = os_variable(lister.arena, "WUPLAY_LEVELS"); list && *list;) {
        size_t length = strcspn(list, (char[]){os_list_separator, '\0'});
        scan_folder(&lister, os_typed_path(lister.arena, arena_string(lister.arena, list, length)));
        list += length + (list[length] != '\0');
    }
    return finish_listing(&lister);
}

Library *library_of(const char *path)
{
    Lister lister;
    start_listing(&lister);
    scan_path(lister.scan, path);
    return finish_listing(&lister);
}

void library_free(Library *library)
{
    if (library)
        arena_free(library->arena);
}
