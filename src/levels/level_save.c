#include "levels/level_save.h"

#include "base/path.h"
#include "base/text.h"
#include "system/os.h"
#include "wuplay/assets.h"

#include <string.h>
#include <strings.h>

/* A level's files, by their paths from `folder`. */
typedef struct Plan {
    Arena *arena;
    const char *level; /* its file or folder */
    const char *folder;
    const char *stem; /* of a level that is one file among others; otherwise NULL */
    Files files;
    int own_count; /* the assets come after these */
} Plan;

static const char *ending_of(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : "";
}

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
    file->path = path_name(plan->level);
    plan->folder = path_folder(plan->arena, plan->level);
    if (game->format->claim(file->path, head).depth == 0)
        plan->stem = path_stem(plan->arena, file->path);
}

static bool make_plan(Plan *plan, const Game *game, const World *world, const char *path,
                      Diagnostics *diagnostics)
{
    Arena *arena = diagnostics->arena;
    int errors = diagnostics->errors;
    const char *level = plain_path(arena, path);
    *plan = (Plan){arena, level, level, .files = {.arena = arena}};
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
                        ending_of(asset->saved_as));
}

static void add_assets(Plan *plan, const World *world, bool only_new)
{
    for (int i = 0; i < world->asset_count; i++) {
        const Asset *asset = &world->assets[i];
        if (!is_borrowed(asset->name) && !(only_new && asset->source.shown))
            files_add(&plan->files, asset_path(plan, asset), asset->source.bytes);
    }
}

static void add_source(Files *files, const Source *source)
{
    if (source->path)
        files_add(files, source->path, source->bytes);
}

Files level_files(const Game *game, const World *world, const char *path, Diagnostics *diagnostics)
{
    Files files = {.arena = diagnostics->arena};
    Plan plan;
    if (!make_plan(&plan, game, world, path, diagnostics))
        return files;
    add_assets(&plan, world, false);
    const char *folder = plan.folder == plan.level ? path_name(plan.level) : "";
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

/* A file that stays keeps the letter case of its name. The others are added to `stale`. */
static void review_old_file(Plan *plan, const char *real_folder, const Source *source, Files *stale)
{
    const char *path = source->shown ? path_within(source->shown, real_folder) : NULL;
    if (!path)
        return;
    path = arena_copy_string(plan->arena, path);
    for (int i = 0; i < plan->own_count; i++) {
        if (strcasecmp(plan->files.items[i].path, path) == 0) {
            plan->files.items[i].path = path;
            return;
        }
    }
    files_add(stale, path, bytes_of(""));
}

/* The files of the level that is in the folder now, which would become part of the new one. */
static Files stale_files_of(Plan *plan, const Level *old)
{
    Files stale = {.arena = plan->arena};
    for (int i = 0; old->world && i < old->world->room_count * ROOM_SOURCES; i++) {
        const Room *room = &old->world->rooms[i / ROOM_SOURCES];
        if (!is_borrowed(room->name))
            review_old_file(plan, old->path, &room->sources[i % ROOM_SOURCES], &stale);
    }
    return stale;
}

/* False after reporting that the folder is another game's level, or part of a level. One of the
 * two could never be opened by that name again. */
static bool review_folder(Plan *plan, const Game *game, SaveMode mode, Files *stale,
                          Diagnostics *diagnostics)
{
    bool exists = plan->folder == plan->level && os_path_kind(plan->folder) == PATH_FOLDER;
    const char *real = exists ? os_real_path(plan->arena, plan->folder) : NULL;
    if (!real)
        return true;
    Level *old = level_open(real);
    const char *below = old->is_folder ? path_within(real, old->path) : NULL;
    bool is_own = below && !*below && old->game == game;
    bool is_taken = below && !is_own && mode != SAVE_IN_PLACE;
    if (is_taken)
        report_error(diagnostics, spot_of_file(plan->level),
                     "it belongs to '%s', a level of %s; choose another folder", old->title,
                     old->game->title);
    else if (is_own)
        *stale = stale_files_of(plan, old);
    level_close(old);
    return !is_taken;
}

static const char *path_of(const Plan *plan, const File *file)
{
    return path_join(plan->arena, plan->folder, file->path);
}

static bool is_on_disk(const Plan *plan, const File *file)
{
    Diagnostics ignored = {.arena = arena_new()};
    const char *path = path_of(plan, file);
    Source old;
    bool is_same = os_path_kind(path) == PATH_FILE &&
                   os_read(ignored.arena, path, file->bytes.size, &ignored, &old) &&
                   bytes_equal(old.bytes, file->bytes);
    arena_free(ignored.arena);
    return is_same;
}

/* Levels in one folder may share an asset, so one that is there already is in nobody's way. */
static const char *file_in_the_way(const Plan *plan, const Files *stale)
{
    for (int i = 0; i < plan->files.count; i++) {
        const File *file = &plan->files.items[i];
        if (os_path_kind(path_of(plan, file)) != PATH_MISSING &&
            (i < plan->own_count || !is_on_disk(plan, file)))
            return path_of(plan, file);
    }
    return stale->count > 0 ? path_of(plan, &stale->items[0]) : NULL;
}

typedef struct Staging {
    Staged *items;
    int count;
} Staging;

static bool went_well(const char *problem, const char *path, Diagnostics *diagnostics)
{
    if (problem)
        report_error(diagnostics, spot_of_file(path), "cannot write it: %s", problem);
    return !problem;
}

/* The path itself, or the nearest folder above it that is there. */
static const char *existing_part(Arena *arena, const char *path)
{
    while (*path && os_path_kind(path) == PATH_MISSING)
        path = path_folder(arena, path);
    return path;
}

/* Loading ignores the links in a level, so saving must not follow one out of it either. The level's
 * own file is another matter where the user named it. */
static bool leads_outside(const Plan *plan, const char *path)
{
    const char *folder = os_real_path(plan->arena, plan->folder);
    if (!folder || (plan->folder != plan->level && strcmp(path, plan->level) == 0))
        return false;
    const char *real = os_real_path(plan->arena, existing_part(plan->arena, path));
    return !real || !path_within(real, folder);
}

static const char *stage_file(const Plan *plan, const char *path, Bytes bytes, Staged *staged)
{
    if (os_path_kind(path) == PATH_OTHER)
        return "it is not a plain file";
    if (leads_outside(plan, path))
        return "a link leads it out of the level's folder";
    return os_stage(plan->arena, path, bytes, staged);
}

static bool stage(const Plan *plan, const File *file, Staging *staging, Diagnostics *diagnostics)
{
    const char *path = path_of(plan, file);
    Staged staged;
    const char *problem = stage_file(plan, path, file->bytes, &staged);
    if (!problem)
        *ARENA_PUSH(plan->arena, staging->items, staging->count) = staged;
    return went_well(problem, path, diagnostics);
}

/* What could not be replaced may not be removed either. */
static bool may_remove(const Plan *plan, const Files *stale, Diagnostics *diagnostics)
{
    Staging trial = {0};
    for (int i = 0; i < stale->count; i++) {
        if (!stage(plan, &stale->items[i], &trial, diagnostics))
            return false;
        os_discard(&trial.items[i]);
    }
    return true;
}

/* Takes away the folders that staging made for a file, if they are empty. */
static void remove_new_folders(const Plan *plan, const File *file, const char *existing)
{
    for (const char *folder = path_folder(plan->arena, path_of(plan, file));
         strlen(folder) > strlen(existing); folder = path_folder(plan->arena, folder))
        os_remove(folder);
}

static bool write_files(const Plan *plan, Diagnostics *diagnostics)
{
    const char **existing = ARENA_NEW(plan->arena, const char *, plan->files.count);
    for (int i = 0; i < plan->files.count; i++)
        existing[i] = existing_part(plan->arena, path_of(plan, &plan->files.items[i]));
    Staging staging = {0};
    bool is_fine = true;
    for (int i = 0; is_fine && i < plan->files.count; i++) {
        const File *file = &plan->files.items[i];
        is_fine = is_on_disk(plan, file) || stage(plan, file, &staging, diagnostics);
    }
    for (int i = 0; i < staging.count; i++) {
        if (is_fine)
            is_fine = went_well(os_commit(&staging.items[i]), staging.items[i].path, diagnostics);
        else
            os_discard(&staging.items[i]);
    }
    for (int i = 0; !is_fine && i < plan->files.count; i++)
        remove_new_folders(plan, &plan->files.items[i], existing[i]);
    return is_fine;
}

/* A room's own folder goes too, unless something else is in it. */
static bool remove_files(const Plan *plan, const Files *stale, Diagnostics *diagnostics)
{
    for (int i = 0; i < stale->count; i++) {
        const char *path = path_of(plan, &stale->items[i]);
        const char *problem = os_remove(path);
        if (problem) {
            report_error(diagnostics, spot_of_file(path), "cannot remove it: %s", problem);
            return false;
        }
        if (strchr(stale->items[i].path, '/'))
            os_remove(path_folder(plan->arena, path));
    }
    return true;
}

bool level_save(const Game *game, const World *world, const char *path, SaveMode mode,
                Diagnostics *diagnostics)
{
    if (!*path || text_ends_with(path, ".zip")) {
        report_error(diagnostics, spot_of_file(path),
                     "expected the name of a plain file or folder to save the level as");
        return false;
    }
    Plan plan;
    Files stale = {0};
    if (!make_plan(&plan, game, world, path, diagnostics) ||
        !review_folder(&plan, game, mode, &stale, diagnostics))
        return false;
    add_assets(&plan, world, mode == SAVE_IN_PLACE);
    const char *in_the_way = mode == SAVE_NEW ? file_in_the_way(&plan, &stale) : NULL;
    if (in_the_way)
        report_error(diagnostics, spot_of_file(in_the_way),
                     "it is there already; choose another name, or overwrite it with --force");
    return !in_the_way && may_remove(&plan, &stale, diagnostics) &&
           write_files(&plan, diagnostics) && remove_files(&plan, &stale, diagnostics);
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
                        files.count == 1 ? ending_of(files.items[0].path) : "");
}
