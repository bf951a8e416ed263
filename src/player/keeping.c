#include "player/keeping.h"

#include "base/hash.h"
#include "base/path.h"

#include <limits.h>
#include <string.h>

static const Record *record_of(const Attempt *attempt)
{
    return saves_find(attempt->saves, attempt->level->path);
}

Bookmark bookmark_of_attempt(Arena *arena, const Attempt *attempt)
{
    Fields progress = play_progress(attempt->play, arena, false);
    Bookmark bookmark = {{.arena = arena}, attempt_ticks(attempt), attempt_deaths(attempt)};
    for (int i = 0; i < progress.count; i++) {
        Field field = progress.items[i];
        if (attempt->play->tally.outcome != LOST || strcmp(field.key, "lives") != 0)
            fields_set(&bookmark.fields, field.key, "%s", field.value);
    }
    return bookmark;
}

uint64_t bookmark_hash(const Bookmark *bookmark)
{
    uint64_t hash = hash_add(0, (unsigned)bookmark->ticks);
    for (int i = 0; i < bookmark->fields.count; i++)
        hash = hash_text(hash_text(hash, bookmark->fields.items[i].key),
                         bookmark->fields.items[i].value);
    return hash | 1;
}

const Bookmark *other_saved_game(const Attempt *attempt)
{
    const Bookmark *saved = attempt->level ? &record_of(attempt)->bookmark : NULL;
    return saved && saved->fields.count > 0 && bookmark_hash(saved) != attempt->saved ? saved
                                                                                      : NULL;
}

/* Both are judged as they would be on continuing, without what a saved game does not hold. */
static Lead lead_over(const Attempt *attempt, const Fields *other)
{
    Arena *arena = arena_new();
    const Engine *engine = attempt->game->engine;
    Bookmark now = bookmark_of_attempt(arena, attempt);
    Headway mine = headway_of_start(arena, engine, attempt->world, &now.fields);
    Headway its = headway_of_start(arena, engine, attempt->world, other);
    Lead lead = headway_lead(&mine, &its);
    arena_free(arena);
    return lead;
}

static bool may_replace_saved_game(const Attempt *attempt)
{
    const Fields *saved = &record_of(attempt)->bookmark.fields;
    if (other_saved_game(attempt))
        return lead_over(attempt, saved) == LEAD_AHEAD;
    bool has_rewound = attempt->has_rewound || attempt->play->tally.ticks < attempt->history->end;
    return saved->count == 0 || !has_rewound || lead_over(attempt, saved) != LEAD_BEHIND;
}

static bool can_be_saved(const Attempt *attempt)
{
    return attempt->level && attempt_counts(attempt) && !attempt->is_under_review &&
           attempt->play->tally.outcome != WON && play_progress_hash(attempt->play) != 0;
}

bool has_unsaved_progress(const Attempt *attempt)
{
    return can_be_saved(attempt) && !may_replace_saved_game(attempt) &&
           lead_over(attempt, &attempt->start) == LEAD_AHEAD &&
           lead_over(attempt, &record_of(attempt)->bookmark.fields) == LEAD_BEHIND;
}

void replace_saved_game(Attempt *attempt)
{
    Arena *arena = arena_new();
    Bookmark bookmark = bookmark_of_attempt(arena, attempt);
    saves_set_bookmark(attempt->saves, attempt->level->path, &bookmark);
    attempt->saved = bookmark_hash(&bookmark);
    attempt->has_rewound = false;
    attempt->has_news = true;
    arena_free(arena);
}

static void move_bookmark(Attempt *attempt, bool is_leaving, Diagnostics *diagnostics)
{
    uint64_t progress = play_progress_hash(attempt->play);
    bool is_lost = attempt->play->tally.outcome == LOST;
    if (progress == attempt->examined && !is_lost && !(is_leaving && attempt->saved))
        return;
    attempt->examined = progress;
    /* Another running copy may have got further meanwhile. */
    saves_sync(attempt->saves, diagnostics);
    if (may_replace_saved_game(attempt))
        replace_saved_game(attempt);
}

void keep_progress(Attempt *attempt, bool is_leaving, Diagnostics *diagnostics)
{
    if (!attempt->level)
        return;
    if (can_be_saved(attempt))
        move_bookmark(attempt, is_leaving, diagnostics);
    if (attempt_counts(attempt) && !attempt->is_noted) {
        saves_set_last_level(attempt->saves, attempt->level->path);
        attempt->has_news = attempt->is_noted = true;
    }
    if (attempt->has_news)
        saves_sync(attempt->saves, diagnostics);
    attempt->has_news = false;
}

static void keep_room(Attempt *attempt, int room, int ticks)
{
    const char *name = attempt->world->rooms[room].name;
    if (ticks == 0 && record_room(record_of(attempt), name))
        return;
    saves_add_room(attempt->saves, attempt->level->path,
                   (RoomRecord){name, ticks, attempt->fingerprint});
    attempt->has_news = true;
}

/* A record that lists no rooms implies them by its saved game or its wins. Once it lists one, it
 * must list those too. */
static void keep_implied_rooms(Attempt *attempt)
{
    Arena *arena = arena_new();
    const bool *reached = rooms_reached(arena, attempt->level, record_of(attempt));
    for (int room = 0; room < attempt->world->room_count; room++) {
        if (reached[room])
            keep_room(attempt, room, 0);
    }
    arena_free(arena);
}

void keep_milestone(Attempt *attempt)
{
    Milestone milestone = attempt->milestone;
    if (!attempt->level || attempt->watched > 0 ||
        (milestone.entered == NO_ROOM && milestone.finished == NO_ROOM))
        return;
    if (record_of(attempt)->room_count == 0)
        keep_implied_rooms(attempt);
    if (milestone.entered != NO_ROOM)
        keep_room(attempt, milestone.entered, 0);
    if (milestone.finished != NO_ROOM)
        keep_room(attempt, milestone.finished, milestone.ticks);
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

static Result result_of(const Attempt *attempt)
{
    const Record *record = record_of(attempt);
    const Win *best = record_best(record);
    Headway headway = headway_of(attempt->play_arena, attempt->play);
    if (attempt->has_emptied_hub && headway.hub != NO_ROOM)
        headway.items_left -= headway.rooms[headway.hub].items_left;
    Result result = {
        attempt_counts(attempt), .items = headway.items, .items_left = headway.items_left,
        .earlier_best = best && best->fingerprint == attempt->fingerprint ? best->ticks : 0};
    if (!result.counts)
        return result;
    result.par = level_par(attempt->level);
    result.medals = medals_earned(&headway, attempt_deaths(attempt),
                                  attempt->is_timed ? attempt_ticks(attempt) : INT_MAX, result.par);
    result.new_medals = result.medals & ~record->medals;
    return result;
}

static void look_ahead(void *context)
{
    Lookahead *lookahead = context;
    lookahead->next = level_next(lookahead->level, lookahead->arena);
}

void keep_next_level(Attempt *attempt)
{
    Lookahead *lookahead = &attempt->lookahead;
    if (!lookahead->task.is_busy)
        return;
    task_finish(&lookahead->task);
    if (lookahead->next)
        attempt->result.next = arena_copy_string(attempt->arena, lookahead->next);
    if (lookahead->next && attempt->result.counts) {
        saves_set_last_level(attempt->saves, lookahead->next);
        attempt->has_news = true;
    }
    arena_free(lookahead->arena);
}

void keep_win(Attempt *attempt, Diagnostics *diagnostics)
{
    keep_next_level(attempt); /* of a win that he has rewound */
    attempt->lookahead = (Lookahead){.level = attempt->level, .arena = arena_new()};
    task_start(&attempt->lookahead.task, look_ahead, &attempt->lookahead);
    if (attempt->record_path && write_replay(attempt, attempt->record_path, diagnostics))
        attempt->record_path = NULL;
    const char *path = attempt->level->path;
    const char *replay = keep_replay(attempt, diagnostics);
    Result result = attempt->result = result_of(attempt);
    Win win = {attempt_ticks(attempt), result.counts && attempt->is_timed, attempt->fingerprint,
               replay ? path_name(replay) : ""};
    if (result.counts) {
        saves_add_win(attempt->saves, path, win);
        saves_add_medals(attempt->saves, path, result.new_medals);
        saves_set_bookmark(attempt->saves, path, &(Bookmark){0});
        saves_set_last_level(attempt->saves, path);
        attempt->is_noted = true;
    } else {
        saves_add_practice(attempt->saves, path, win);
    }
    saves_sync(attempt->saves, diagnostics);
}

bool keep_recording(const Attempt *attempt, Diagnostics *diagnostics)
{
    if (!attempt->record_path || write_replay(attempt, attempt->record_path, diagnostics))
        return true;
    const char *instead = keep_replay(attempt, diagnostics);
    if (instead)
        report_warning(diagnostics, spot_of_file(instead), "the recording is here instead");
    return false;
}
