#include "levels/library.h"

#include "base/path.h"
#include "base/text.h"
#include "levels/scan.h"
#include "system/os.h"

#include <stdlib.h>
#include <string.h>

static const char *printable_copy(Arena *arena, const char *text)
{
    return text ? text_printable(arena, bytes_of(text)) : NULL;
}

static void add_level(void *context, Level *level)
{
    Library *library = context;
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

static void scan_path(Library *library, const char *path)
{
    for_each_level(path, &library->watch, add_level, library);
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
