#include "levels/plan.h"

#include "base/path.h"
#include "base/text.h"
#include "system/disk.h"

#include <string.h>

/* A folder's name must be known even where it is given as "." or with a slash after it. */
static const char *plain_path(Arena *arena, const char *path)
{
    const char *real = os_path_kind(path) == PATH_FOLDER ? os_real_path(arena, path) : NULL;
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    const char *trimmed = arena_string(arena, path, length);
    return real && strcmp(path_name(real), path_name(trimmed)) != 0 ? real : trimmed;
}

static bool is_one_file(const Files *files, const char *name)
{
    return files->count == 1 && strcmp(files->items[0].path, name) == 0;
}

/* A format that has both forms tells a file from a folder by the dot in its name. */
static Files save_for_folder(const Game *game, const World *world, Diagnostics *diagnostics)
{
    Files files = {.arena = diagnostics->arena};
    game->format->save(world, "folder", &files, diagnostics);
    return is_one_file(&files, "folder") ? (Files){.arena = files.arena} : files;
}

static void plan_as_file(Plan *plan, const Game *game)
{
    File *file = &plan->files.items[0];
    Bytes head = file->bytes;
    head.size = head.size < FORMAT_HEAD_SIZE ? head.size : FORMAT_HEAD_SIZE;
    /* A link that the user names is his own, and the level lies where it leads. */
    const char *real = os_is_link(plan->level) ? os_real_path(plan->arena, plan->level) : NULL;
    plan->level = real ? real : plan->level;
    file->path = path_name(plan->level);
    plan->folder = path_folder(plan->arena, plan->level);
    if (game->format->claim(file->path, head).depth == 0)
        plan->stem = path_stem(plan->arena, file->path);
}

bool plan_make(Plan *plan, const Game *game, const World *world, const char *path,
               Diagnostics *diagnostics)
{
    Arena *arena = diagnostics->arena;
    int errors = diagnostics->errors;
    const char *level = plain_path(arena, path);
    *plan = (Plan){arena, game, world, level, level, .files = {.arena = arena}};
    game->format->save(world, path_name(level), &plan->files, diagnostics);
    if (diagnostics->errors > errors)
        return false;

    PathKind kind = text_ends_with(path, "/") ? PATH_FOLDER : os_path_kind(level);
    bool is_file = is_one_file(&plan->files, path_name(level));
    if (is_file && kind == PATH_FOLDER)
        plan->files = save_for_folder(game, world, diagnostics);
    else if (is_file || (kind == PATH_FILE && plan->files.count == 1))
        plan_as_file(plan, game);
    else if (kind == PATH_FILE)
        report_error(diagnostics, spot_of_file(path), "it is a file, and this level is a folder");
    if (plan->files.count == 0)
        report_error(diagnostics, spot_of_file(path), "it is a folder, and this level is a file");
    plan->own_count = plan->files.count;
    return diagnostics->errors == errors;
}

/* The music that lies beside a level is named for it. */
static const char *asset_path(const Plan *plan, const Asset *asset)
{
    if (asset->kind != ASSET_MUSIC || strchr(asset->saved_as, '/'))
        return asset->saved_as;
    return arena_printf(plan->arena, "%s%s", plan->stem ? plan->stem : asset->name,
                        path_ending(asset->saved_as));
}

void plan_add_assets(Plan *plan, bool only_new)
{
    const World *world = plan->world;
    for (int i = 0; i < world->asset_count; i++) {
        const Asset *asset = &world->assets[i];
        if (!is_borrowed(asset->name) && !(only_new && asset->source.shown))
            files_add(&plan->files, asset_path(plan, asset), asset->source.bytes);
    }
}
