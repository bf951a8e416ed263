#include "editor/model/document.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/model/pack_document.h"
#include "system/disk.h"
#include "system/process.h"

#include <string.h>

/* A hash of the files that saving would replace, so art and sounds do not count. Of a level with
 * errors all files count, as it is not known which of them are its rooms. */
static uint64_t version_of(const Level *level)
{
    const World *world = level->world;
    if (!level_is_playable(level))
        return hash_add(1, level->contents);
    uint64_t version = hash_bytes(0, world->source.bytes);
    for (int i = 0; !world->source.path && i < world->room_count; i++) {
        const Room *room = &world->rooms[i];
        for (int source = 0; !is_borrowed(room->name) && source < ROOM_SOURCES; source++)
            version = hash_bytes(hash_text(version, room->name), room->sources[source].bytes);
    }
    return version;
}

/* A tape or a zip is saved as a folder that is named after it. */
static const char *target_of(Arena *arena, const char *path, const Level *level)
{
    if (level->is_imported || (level->is_folder && text_ends_with(path, ".zip")))
        path = path_join(arena, path_folder(arena, path), path_stem(arena, path));
    if (level->is_imported && os_path_kind(path) == PATH_FILE)
        path = free_path(arena, path_folder(arena, path), path_name(path), true);
    return level->is_imported || level->is_folder ? arena_printf(arena, "%s/", path) : path;
}

static const char *real_path(const Document *document, const char *path)
{
    const char *real = os_real_path(document->arena, path);
    return real ? real : arena_copy_string(document->arena, path);
}

/* Makes the level at that path the one that the document saves to and watches. */
static void attach(Document *document, const char *path)
{
    Arena *arena = document->arena;
    const char *bundled = library_bundled_folder(arena);
    const char *real = real_path(document, path);
    document->path = os_path_kind(real) == PATH_FOLDER ? real : arena_copy_string(arena, path);
    recovery_close(&document->recovery);
    if (document->player_folder)
        document->recovery = recovery_open(arena, document->player_folder, real);
    level_close(document->on_disk);
    const Level *level = document->on_disk = level_open(document->path);
    document->disk_version = version_of(level);
    document->saves_a_copy =
        level->is_zipped || level->is_imported || (bundled && path_within(real, bundled));
    document->target = target_of(arena, document->path, level);
}

void document_open(Document *document, Level *level)
{
    document->check.recovery = &document->recovery;
    document->draft = draft_new(level);
    document->draft->base = version_of(level);
    document->saved = draft_freeze(document->draft, document->arena);
    attach(document, level->path);
}

/* The draft gets these pictures and sounds, and keeps its own that are not on disk yet. */
static void take_assets(Draft *draft, const World *from)
{
    World *world = &draft->world;
    int count = from->asset_count;
    Asset *assets = arena_copy_list(draft->arena, from->assets, count, sizeof *assets);
    for (int i = 0; i < world->asset_count; i++) {
        const Asset *own = &world->assets[i];
        if (!own->source.shown && !world_find_asset(from, own->kind, own->name))
            *ARENA_PUSH(draft->arena, assets, count) = *own;
    }
    draft_set_assets(draft, assets, count);
}

bool document_recover(Document *document, Diagnostics *diagnostics)
{
    Draft *draft = document->draft;
    World saved = draft->world;
    uint64_t base = UNKNOWN_BASE;
    Level *level =
        document->player_folder
            ? recovery_adopt(&document->recovery, document->player_folder,
                             real_path(document, document->path), draft->game, &base, diagnostics)
            : NULL;
    if (!level)
        return false;
    for (int i = 0; i < level->world->asset_count; i++)
        level->world->assets[i].source.shown = NULL;
    draft_replace(draft, level, base);
    take_assets(draft, &saved);
    return true;
}

void document_give_up(Document *document)
{
    task_finish(&document->check.task);
    recovery_drop(&document->recovery);
    recovery_close(&document->recovery);
}

void document_close(Document *document, Diagnostics *diagnostics)
{
    draft_end_step(document->draft);
    if (draft_is_saved(document->draft) || !document->recovery.path)
        document_give_up(document);
    else if (document_problems(document)->risk)
        report_error(diagnostics, spot_of_file(document->path),
                     "its latest changes could not be kept in %s", document->recovery.path);
    live_check_close(&document->check);
    recovery_close(&document->recovery);
    level_close(document->on_disk);
    draft_free(document->draft);
}

bool document_is_outdated(const Document *document)
{
    return !document->saves_a_copy && document->draft->base != document->disk_version;
}

DiskChange document_watch(Document *document)
{
    Draft *draft = document->draft;
    Level *fresh = document->saves_a_copy ? NULL : level_reopen_if_changed(document->on_disk);
    if (!fresh)
        return DISK_SAME;
    document->disk_version = version_of(fresh);
    bool is_usable = fresh->world && fresh->game == draft->game;
    if (is_usable && draft_is_saved(draft)) {
        draft_replace(draft, fresh, document->disk_version);
        draft_mark_saved(draft, draft->base);
        document->saved = draft_freeze(draft, document->arena);
        return DISK_RELOADED;
    }
    if (is_usable && !document_is_outdated(document)) {
        draft_keep(draft, fresh);
        take_assets(draft, fresh->world);
        return DISK_NEW_ASSETS;
    }
    level_close(fresh);
    return DISK_CONFLICT;
}

bool document_save(Document *document, const char *path, SaveMode mode, Diagnostics *diagnostics)
{
    Draft *draft = document->draft;
    if (!level_save(draft->game, &draft->world, path, mode, diagnostics))
        return false;
    document_give_up(document);
    attach(document, path);
    if (mode == SAVE_IN_PLACE &&
        pack_follow_rooms(document->on_disk, document->saved, &draft->world, diagnostics))
        attach(document, path);
    draft_mark_saved(draft, document->disk_version);
    document->saved = draft_freeze(draft, document->arena);
    document->check.is_valid = false;
    return true;
}

const char *free_path(Arena *arena, const char *folder, const char *name, bool is_folder)
{
    const char *stem = is_folder ? name : path_stem(arena, name);
    const char *path = path_join(arena, folder, name);
    for (int number = 2; os_path_kind(path) != PATH_MISSING; number++)
        path = path_join(arena, folder,
                         arena_printf(arena, "%s %d%s", stem, number, name + strlen(stem)));
    return path;
}

/* A file's assets would reach every level beside it, so with any it gets a folder of its own. */
const char *document_copy_path(const Document *document)
{
    Arena *arena = document->arena;
    const char *folder = document->levels_folder;
    if (!folder)
        return NULL;
    if (text_ends_with(document->target, "/")) {
        const char *name = path_name(path_folder(arena, document->target));
        return arena_printf(arena, "%s/", free_path(arena, folder, name, true));
    }
    const char *name = path_name(document->path);
    if (document->draft->world.asset_count > 0)
        folder = free_path(arena, folder, path_stem(arena, name), true);
    return free_path(arena, folder, name, false);
}

const char *document_typed_path(const Document *document, const char *text)
{
    Arena *arena = document->arena;
    const char *home = os_home_folder(arena);
    text = os_typed_path(arena, text);
    if (home && text_starts_with(text, "~/"))
        return path_join(arena, home, text + strlen("~/"));
    const Level *level = document->on_disk;
    bool is_enclosed = document->saves_a_copy && (level->is_zipped || !level->is_imported);
    const char *folder = is_enclosed ? document->levels_folder : NULL;
    folder = folder ? folder : path_folder(arena, document->path);
    return path_join(arena, os_is_absolute(text) ? "" : folder, text);
}

const Problems *document_problems(Document *document)
{
    live_check_catch_up(&document->check, document->draft, document->target);
    return &document->check.problems;
}

Level *document_playable(const Document *document)
{
    const Draft *draft = document->draft;
    Diagnostics diagnostics = {.arena = arena_new()};
    Files files = level_files(draft->game, &draft->world, document->target, &diagnostics);
    Level *level = files.count > 0 ? level_of_files(&files) : NULL;
    arena_free(diagnostics.arena);
    if (level && level_is_playable(level))
        return level;
    level_close(level);
    return NULL;
}
