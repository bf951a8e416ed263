#include "editor/model/live_check.h"

#include "base/path.h"
#include "base/reader.h"
#include "levels/check.h"
#include "levels/level_save.h"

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

/* The file is named for a picture or a sound, and for an error that may need a text editor. */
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
    Diagnostics failure = {.arena = check->next.arena};
    if (check->is_saved) {
        recovery_drop(check->recovery);
    } else if (!recovery_write(check->recovery, files, check->base, &failure)) {
        Diagnostics warning = {.arena = failure.arena};
        report_warning(&warning, spot_of_file(check->recovery->path),
                       "unsaved work would not survive a crash: %s", failure.items[0].message);
        check->next.risk = warning.items[0].message;
        add_all_problems(&check->next, &warning, NULL);
    }
}

static void check_on_thread(void *context)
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
        if (check->recovery->path)
            keep_for_recovery(check, &files);
    } else if (!check->is_saved) {
        check->next.risk = "the level's format cannot hold it";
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

void live_check_update(LiveCheck *check, const Draft *draft, const char *path)
{
    task_collect(&check->task);
    take_problems(check);
    if (check->task.is_busy || draft->step_is_open ||
        (check->is_valid && check->version == draft->version))
        return;
    check->is_valid = true;
    check->version = draft->version;
    check->next.arena = arena_new();
    check->game = draft->game;
    check->world = draft_freeze(draft, check->next.arena);
    check->path = path;
    check->base = draft->base;
    check->is_saved = draft_is_saved(draft);
    task_start(&check->task, check_on_thread, check);
}

void live_check_catch_up(LiveCheck *check, const Draft *draft, const char *path)
{
    task_finish(&check->task);
    take_problems(check);
    check->is_valid &= !check->problems.risk;
    live_check_update(check, draft, path);
    task_finish(&check->task);
    take_problems(check);
}

void live_check_close(LiveCheck *check)
{
    task_finish(&check->task);
    arena_free(check->next.arena);
    arena_free(check->problems.arena);
}
