#include "editor/model/live_check.h"

#include "base/path.h"
#include "base/reader.h"
#include "editor/model/recovery.h"
#include "levels/check.h"
#include "levels/level_save.h"
#include "system/os.h"

#include <string.h>

static size_t offset_of(const Source *source, Spot spot)
{
    if (spot.line == 0)
        return spot.offset;
    Reader reader = reader_open(source, NULL);
    while (reader.number < spot.line && reader_next_line(&reader)) {}
    return reader_offset(&reader);
}

static bool is_in_file(const Source *source, Spot spot)
{
    return source->shown && spot.path && strcmp(source->shown, spot.path) == 0;
}

/* Where rooms share a file, it is the last one that starts before the spot. */
static const Room *room_of(const World *world, Spot spot)
{
    bool is_shared = is_in_file(&world->source, spot);
    if (is_shared && spot.line == 0 && !spot.has_offset)
        return NULL;
    const Source *first = &world->rooms[0].sources[0];
    size_t offset = is_shared ? offset_of(first->shown ? first : &world->source, spot) : 0;
    for (int i = world->room_count - 1; i >= 0; i--) {
        const Room *room = &world->rooms[i];
        if (is_shared ? room->written.start <= offset
                      : is_in_file(&room->sources[0], spot) || is_in_file(&room->sources[1], spot))
            return room;
    }
    return NULL;
}

/* A message about a picture or a sound relies on its spot to say which. So does an error in a line,
 * which may need a text editor. */
static const char *text_of(Arena *arena, const World *world, const Diagnostic *found)
{
    for (int i = 0; world && i < world->asset_count; i++) {
        if (is_in_file(&world->assets[i].source, found->spot))
            return arena_printf(arena, "%s: %s", path_name(found->spot.path), found->message);
    }
    if (found->severity == SEVERITY_ERROR && found->spot.line > 0)
        return arena_printf(arena, "%s (%s, line %d)", found->message, path_name(found->spot.path),
                            found->spot.line);
    return arena_copy_string(arena, found->message);
}

static void add_problems(Problems *problems, const Diagnostics *diagnostics, Severity severity,
                         const World *world)
{
    Arena *arena = problems->arena;
    for (int i = 0; i < diagnostics->count; i++) {
        const Diagnostic *found = &diagnostics->items[i];
        if (found->severity != severity)
            continue;
        const Room *room = world ? room_of(world, found->spot) : NULL;
        *ARENA_PUSH(arena, problems->items, problems->count) = (Problem){
            .severity = severity,
            .text = text_of(arena, world, found),
            .room = room ? arena_copy_string(arena, room->name) : NULL,
            .has_cell = room && found->spot.has_cell && room_contains(room, found->spot.cell),
            .cell = found->spot.cell,
        };
    }
}

static void add_all_problems(Problems *problems, const Diagnostics *diagnostics, const World *world)
{
    add_problems(problems, diagnostics, SEVERITY_ERROR, world);
    add_problems(problems, diagnostics, SEVERITY_WARNING, world);
    problems->errors += diagnostics->errors;
    problems->warnings += diagnostics->warnings;
}

static void keep_for_recovery(LiveCheck *check, const Files *files)
{
    Diagnostics diagnostics = {.arena = check->next.arena};
    if (check->is_saved && check->is_kept) {
        os_remove(check->recovery);
        check->is_kept = false;
    } else if (!check->is_saved) {
        check->is_kept |= recovery_write(check->recovery, files, &diagnostics);
    }
    if (diagnostics.errors > 0) {
        Diagnostics warning = {.arena = diagnostics.arena};
        report_warning(&warning, spot_of_file(check->recovery),
                       "unsaved work would not survive a crash: %s",
                       diagnostics_first_error(&diagnostics));
        add_all_problems(&check->next, &warning, NULL);
    }
}

static void look(void *context)
{
    LiveCheck *check = context;
    Diagnostics saving = {.arena = arena_new()};
    Files files = level_files(check->game, check->world, check->path, &saving);
    add_all_problems(&check->next, &saving, NULL);
    if (files.count > 0) {
        Level *level = level_of_files(&files);
        if (level_is_playable(level))
            check_design(level->game, level->world, &level->diagnostics);
        if (level->world)
            check->check_art(level->world, &level->diagnostics);
        add_all_problems(&check->next, &level->diagnostics, level->world);
        level_close(level);
        if (check->recovery)
            keep_for_recovery(check, &files);
    }
    arena_free(saving.arena);
}

static void take_problems(LiveCheck *check)
{
    if (check->task.is_busy || !check->next.arena)
        return;
    arena_free(check->problems.arena);
    check->problems = check->next;
    check->next = (Problems){0};
}

void live_check_update(LiveCheck *check, const Draft *draft, const char *path, const char *recovery)
{
    task_collect(&check->task);
    take_problems(check);
    if (check->task.is_busy || draft->step_is_open ||
        (check->has_begun && check->version == draft->version))
        return;
    check->has_begun = true;
    check->version = draft->version;
    check->next.arena = arena_new();
    check->game = draft->game;
    check->world = draft_freeze(draft, check->next.arena);
    check->path = path;
    check->recovery = recovery;
    check->is_saved = draft_is_saved(draft);
    task_start(&check->task, look, check);
}

void live_check_catch_up(LiveCheck *check, const Draft *draft, const char *path,
                         const char *recovery)
{
    task_finish(&check->task);
    live_check_update(check, draft, path, recovery);
    task_finish(&check->task);
    take_problems(check);
}

void live_check_drop_recovery(LiveCheck *check, const char *recovery)
{
    task_finish(&check->task);
    if (check->is_kept)
        os_remove(recovery);
    check->is_kept = false;
}

void live_check_close(LiveCheck *check)
{
    task_finish(&check->task);
    arena_free(check->next.arena);
    arena_free(check->problems.arena);
}

Level *draft_playable(const Draft *draft, const char *path)
{
    Diagnostics diagnostics = {.arena = arena_new()};
    Files files = level_files(draft->game, &draft->world, path, &diagnostics);
    Level *level = files.count > 0 ? level_of_files(&files) : NULL;
    arena_free(diagnostics.arena);
    if (level && level_is_playable(level))
        return level;
    level_close(level);
    return NULL;
}
