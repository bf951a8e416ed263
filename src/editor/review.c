#include "editor/review.h"

#include "base/path.h"
#include "base/reader.h"
#include "editor/recovery.h"
#include "levels/check.h"
#include "levels/level_save.h"
#include "render/art.h"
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

static void add_problems(Findings *findings, const Diagnostics *diagnostics, Severity severity,
                         const World *world)
{
    Arena *arena = findings->arena;
    for (int i = 0; i < diagnostics->count; i++) {
        const Diagnostic *found = &diagnostics->items[i];
        if (found->severity != severity)
            continue;
        const Room *room = world ? room_of(world, found->spot) : NULL;
        *ARENA_PUSH(arena, findings->problems, findings->count) = (Problem){
            .severity = severity,
            .text = text_of(arena, world, found),
            .room = room ? arena_copy_string(arena, room->name) : NULL,
            .has_cell = room && found->spot.has_cell && room_contains(room, found->spot.cell),
            .cell = found->spot.cell,
        };
    }
}

static void add_findings(Findings *findings, const Diagnostics *diagnostics, const World *world)
{
    add_problems(findings, diagnostics, SEVERITY_ERROR, world);
    add_problems(findings, diagnostics, SEVERITY_WARNING, world);
    findings->errors += diagnostics->errors;
    findings->warnings += diagnostics->warnings;
}

static void keep_for_recovery(Review *review, const Files *files)
{
    Diagnostics diagnostics = {.arena = review->next.arena};
    if (review->is_saved && review->is_kept) {
        os_remove(review->recovery);
        review->is_kept = false;
    } else if (!review->is_saved) {
        review->is_kept |= recovery_write(review->recovery, files, &diagnostics);
    }
    if (diagnostics.errors > 0) {
        Diagnostics warning = {.arena = diagnostics.arena};
        report_warning(&warning, spot_of_file(review->recovery),
                       "unsaved work would not survive a crash: %s",
                       diagnostics_first_error(&diagnostics));
        add_findings(&review->next, &warning, NULL);
    }
}

static void look(void *context)
{
    Review *review = context;
    Diagnostics saving = {.arena = arena_new()};
    Files files = level_files(review->game, review->world, review->path, &saving);
    add_findings(&review->next, &saving, NULL);
    if (files.count > 0) {
        Level *level = level_of_files(&files);
        if (level_is_playable(level))
            check_design(level->game, level->world, &level->diagnostics);
        if (level->world)
            art_check(level->world, &level->diagnostics);
        add_findings(&review->next, &level->diagnostics, level->world);
        level_close(level);
        if (review->recovery)
            keep_for_recovery(review, &files);
    }
    arena_free(saving.arena);
}

static void take_findings(Review *review)
{
    if (review->task.is_busy || !review->next.arena)
        return;
    arena_free(review->findings.arena);
    review->findings = review->next;
    review->next = (Findings){0};
}

void review_update(Review *review, const Draft *draft, const char *path, const char *recovery)
{
    task_collect(&review->task);
    take_findings(review);
    if (review->task.is_busy || draft->step_is_open ||
        (review->has_begun && review->version == draft->version))
        return;
    review->has_begun = true;
    review->version = draft->version;
    review->next.arena = arena_new();
    review->game = draft->game;
    review->world = draft_freeze(draft, review->next.arena);
    review->path = path;
    review->recovery = recovery;
    review->is_saved = draft_is_saved(draft);
    task_start(&review->task, look, review);
}

void review_catch_up(Review *review, const Draft *draft, const char *path, const char *recovery)
{
    task_finish(&review->task);
    review_update(review, draft, path, recovery);
    task_finish(&review->task);
    take_findings(review);
}

void review_drop_recovery(Review *review, const char *recovery)
{
    task_finish(&review->task);
    if (review->is_kept)
        os_remove(recovery);
    review->is_kept = false;
}

void review_close(Review *review)
{
    task_finish(&review->task);
    arena_free(review->next.arena);
    arena_free(review->findings.arena);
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
