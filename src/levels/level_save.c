#include "levels/level_save.h"

#include "base/path.h"
#include "base/text.h"
#include "levels/endings.h"
#include "levels/journal.h"
#include "system/disk.h"
#include "wuplay/assets.h"

static void add_source(Files *files, const Source *source)
{
    if (source->path)
        files_add(files, source->path, source->bytes);
}

Files level_files(const Game *game, const World *world, const char *path, Diagnostics *diagnostics)
{
    Files files = {.arena = diagnostics->arena};
    Plan plan;
    if (!plan_make(&plan, game, world, path, diagnostics))
        return files;
    plan_add_assets(&plan, false);
    const char *folder = plan_is_folder(&plan) ? path_name(plan.level) : "";
    for (int i = 0; i < plan.files.count; i++)
        files_add(&files, path_join(plan.arena, folder, plan.files.items[i].path),
                  plan.files.items[i].bytes);

    for (int i = 0; i < world->room_count * ROOM_SOURCES; i++) {
        const Room *room = &world->rooms[i / ROOM_SOURCES];
        if (is_borrowed(room->name))
            add_source(&files, &room->sources[i % ROOM_SOURCES]);
    }
    for (int i = 0; i < world->asset_count; i++) {
        if (is_borrowed(world->assets[i].name))
            add_source(&files, &world->assets[i].source);
    }
    return files;
}

/* A level that is saved in place keeps whatever name it has. */
static bool expect_fitting_name(const Game *game, const char *path, SaveMode mode,
                                Diagnostics *diagnostics)
{
    bool is_new_name = mode != SAVE_IN_PLACE && os_path_kind(path) != PATH_FOLDER;
    if (!*path || text_ends_with(path, ".zip"))
        report_error(diagnostics, spot_of_file(path),
                     "expected the name of a plain file or folder to save the level as");
    else if (is_new_name && promises_a_kind(path))
        report_error(diagnostics, spot_of_file(path),
                     "a level of %s cannot be saved as a %s file, only in its own format; choose a "
                     "name without that ending",
                     game->title, path_ending(path));
    else if (is_new_name && text_compare(path_name(path), BOOKLET_FILE) == 0)
        report_error(diagnostics, spot_of_file(path),
                     "that name is for a pack's words; choose another");
    else
        return true;
    return false;
}

static bool save(const Game *game, const World *world, const char *path, SaveMode mode,
                 const Level *original, Diagnostics *diagnostics)
{
    Plan plan;
    Files stale = {.arena = diagnostics->arena};
    if (!expect_fitting_name(game, path, mode, diagnostics) ||
        !plan_make(&plan, game, world, path, diagnostics))
        return false;
    plan_add_assets(&plan, mode == SAVE_IN_PLACE);
    return review_plan(&plan, mode, original, &stale, diagnostics) &&
           journal_change(plan.folder, &plan.files, &stale, diagnostics);
}

bool level_save(const Game *game, const World *world, const char *path, SaveMode mode,
                Diagnostics *diagnostics)
{
    return save(game, world, path, mode, NULL, diagnostics);
}

bool level_copy(const Level *level, const char *path, SaveMode mode, Diagnostics *diagnostics)
{
    return save(level->game, level->world, path, mode, level, diagnostics);
}

static Files starter_files(Arena *arena, const Game *game)
{
    return built_in_folder(arena, arena_printf(arena, "%s/starter/", game->id));
}

/* Its folder has a name that no level will get, so that saving renames all that mentions it. */
Level *level_starter(const Game *game)
{
    Arena *arena = arena_new();
    Files files = starter_files(arena, game);
    for (int i = 0; i < files.count; i++)
        files.items[i].path = path_join(arena, "(starter)", files.items[i].path);
    Level *level = level_of_files(&files);
    arena_free(arena);
    return level;
}

const char *level_starter_name(Arena *arena, const Game *game, const char *stem)
{
    Files files = starter_files(arena, game);
    return arena_printf(arena, "%s%s", stem,
                        files.count == 1 ? path_ending(files.items[0].path) : "");
}
