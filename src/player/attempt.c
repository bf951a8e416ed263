#include "player/attempt.h"

#include "base/path.h"

#include <string.h>

/* Gives the arena of the play that it replaces, for the caller to free. */
static Arena *begin_play(Attempt *attempt, const Fields *fields)
{
    Arena *old = attempt->play_arena;
    Arena *arena = attempt->play_arena = arena_new();
    attempt->play = play_new(arena, attempt->game->engine, attempt->world, fields);
    attempt->history = history_new(arena, attempt->play);
    return old;
}

static bool skips_ahead(const Attempt *attempt)
{
    const Option *option = attempt->game->engine->option;
    return attempt->start.count > (option && fields_get(&attempt->start, option->name) ? 1 : 0);
}

static void begin_at(Attempt *attempt, const Fields *fields, int earlier_ticks)
{
    arena_free(begin_play(attempt, fields));
    attempt->is_timed = attempt->keeps_bookmark = attempt->level && !skips_ahead(attempt);
    attempt->earlier_ticks = earlier_ticks;
    attempt->has_bookmark = attempt->is_noted = false;
    attempt->bookmarked = play_progress_hash(attempt->play);
}

void attempt_start_again(Attempt *attempt)
{
    begin_at(attempt, &attempt->start, 0);
}

static Attempt *begin(Attempt plan, const Fields *start)
{
    plan.arena = plan.start.arena = arena_new();
    fields_set_all(&plan.start, start);
    Attempt *attempt = ARENA_NEW(plan.arena, Attempt, 1);
    *attempt = plan;
    attempt_start_again(attempt);
    return attempt;
}

Attempt *attempt_new(Level *level, Saves *saves, const Fields *start)
{
    return begin((Attempt){NULL, level->game, level->world, level, saves}, start);
}

Attempt *attempt_of_world(const Game *game, const World *world, const Fields *start)
{
    return begin((Attempt){NULL, game, world}, start);
}

void attempt_continue(Attempt *attempt, const Bookmark *bookmark)
{
    const Option *option = attempt->game->engine->option;
    const char *choice = option ? fields_get(&bookmark->fields, option->name) : NULL;
    attempt->start = (Fields){.arena = attempt->arena};
    if (choice)
        fields_set(&attempt->start, option->name, "%s", choice);
    begin_at(attempt, &bookmark->fields, bookmark->ticks);
    attempt->has_bookmark = true;
}

void attempt_load(Attempt *attempt, const Script *input)
{
    history_load(attempt->history, input);
    attempt->is_timed = attempt->keeps_bookmark = false;
}

void attempt_reload(Attempt *attempt, Level *level)
{
    Play *play = attempt->play;
    Script played = history_script(attempt->history);
    bool is_same = world_fingerprint(level->world) == world_fingerprint(attempt->world);
    /* Before the hero has set off, a start that was moved should be seen to move. */
    bool has_set_off = fields_get(&play->start, "place") != NULL;
    for (int tick = 0; tick < played.count; tick++)
        has_set_off |= played.ticks[tick] != 0;
    bool goes_on = !is_same && has_set_off && play->tally.outcome == PLAYING;
    Fields fields = goes_on ? play_progress(play, attempt->play_arena, true) : play->start;

    attempt->world = level->world;
    Arena *old = begin_play(attempt, &fields);
    if (is_same) {
        history_load(attempt->history, &played);
        history_seek(attempt->history, played.count);
    }
    attempt->earlier_ticks += goes_on ? played.count : 0;
    attempt->is_timed &= !goes_on;
    arena_free(old);
    level_close(attempt->level);
    attempt->level = level;
}

int attempt_ticks(const Attempt *attempt)
{
    return attempt->earlier_ticks + attempt->play->tally.ticks;
}

static bool write_replay(const Attempt *attempt, const char *path, Diagnostics *diagnostics)
{
    Script script = history_script(attempt->history);
    return replay_write(path, attempt->level, &attempt->play->start, &script, diagnostics);
}

/* Gives its path, or NULL. */
static const char *keep_replay(const Attempt *attempt, Diagnostics *diagnostics)
{
    const char *folder = saves_replay_folder(attempt->saves);
    if (!folder)
        return NULL;
    const char *path = store_dated_path(attempt->arena, folder, attempt->game->id, ".replay");
    return write_replay(attempt, path, diagnostics) ? path : NULL;
}

/* A start that has led nowhere yet leaves an older bookmark alone. */
static bool move_bookmark(Attempt *attempt, bool is_leaving)
{
    if (attempt->play->tally.outcome != PLAYING)
        return false;
    uint64_t progress = play_progress_hash(attempt->play);
    if (progress == attempt->bookmarked && !(is_leaving && attempt->has_bookmark))
        return false;
    Arena *arena = arena_new();
    Bookmark bookmark = {play_progress(attempt->play, arena, false), attempt_ticks(attempt)};
    saves_set_bookmark(attempt->saves, attempt->level->path, &bookmark);
    arena_free(arena);
    attempt->bookmarked = progress;
    attempt->has_bookmark = true;
    return true;
}

static void keep_progress(Attempt *attempt, bool is_leaving, Diagnostics *diagnostics)
{
    if (!attempt->level || !attempt->keeps_bookmark)
        return;
    bool is_news = !attempt->is_noted;
    if (is_news)
        saves_set_last_level(attempt->saves, attempt->level->path);
    attempt->is_noted = true;
    if (move_bookmark(attempt, is_leaving) || is_news)
        saves_sync(attempt->saves, diagnostics);
}

/* Continuing now leads to the next level, if there is one. */
static void leave_level_behind(Attempt *attempt)
{
    const char *next = level_next(attempt->level, attempt->arena);
    saves_set_bookmark(attempt->saves, attempt->level->path, &(Bookmark){0});
    saves_set_last_level(attempt->saves, next ? next : attempt->level->path);
    attempt->is_noted = true;
}

static void keep_win(Attempt *attempt, Diagnostics *diagnostics)
{
    if (attempt->record_path && write_replay(attempt, attempt->record_path, diagnostics))
        attempt->record_path = NULL;
    const char *replay = keep_replay(attempt, diagnostics);
    saves_add_win(attempt->saves, attempt->level->path,
                  (Win){attempt_ticks(attempt), attempt->is_timed,
                        world_fingerprint(attempt->world), replay ? path_name(replay) : ""});
    if (attempt->keeps_bookmark)
        leave_level_behind(attempt);
    saves_sync(attempt->saves, diagnostics);
}

void attempt_tick(Attempt *attempt, Buttons buttons, Diagnostics *diagnostics)
{
    history_tick(attempt->history, buttons);
    Tally tally = attempt->play->tally;
    if (attempt->level && tally.outcome == WON)
        keep_win(attempt, diagnostics);
    else if (tally.ticks % TICKS_PER_SECOND == 0)
        keep_progress(attempt, false, diagnostics);
}

static bool write_recording(const Attempt *attempt, Diagnostics *diagnostics)
{
    if (!attempt->record_path || write_replay(attempt, attempt->record_path, diagnostics))
        return true;
    const char *instead = keep_replay(attempt, diagnostics);
    if (instead)
        report_warning(diagnostics, spot_of_file(instead), "the recording is here instead");
    return false;
}

bool attempt_close(Attempt *attempt, Diagnostics *diagnostics)
{
    bool is_recorded = write_recording(attempt, diagnostics);
    keep_progress(attempt, true, diagnostics);
    arena_free(attempt->play_arena);
    level_close(attempt->level);
    arena_free(attempt->arena);
    return is_recorded;
}
