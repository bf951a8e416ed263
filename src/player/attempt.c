#include "player/attempt.h"

#include "player/keeping.h"

#include <string.h>

/* Returns the old Play's arena for the caller to free, as `fields` may lie in it. */
static Arena *begin_play(Attempt *attempt, const Fields *fields)
{
    Arena *old = attempt->play_arena;
    Arena *arena = attempt->play_arena = arena_new();
    attempt->play = play_new(arena, attempt->game->engine, attempt->world, fields);
    attempt->history = history_new(arena, attempt->play);
    attempt->timer = room_timer_begin(arena, attempt->play);
    attempt->milestone = (Milestone){NO_ROOM, NO_ROOM};
    return old;
}

/* A game that goes on in another Play keeps its totals. One that was taken over from a replay still
 * does not count. */
static void carry_over(Attempt *attempt)
{
    attempt->earlier_deaths = attempt_deaths(attempt);
    attempt->earlier_ticks = attempt_ticks(attempt);
    attempt->is_whole = attempt_counts(attempt);
    attempt->watched = 0;
    attempt->has_rewound = true; /* The new Play's history cannot tell that it has not. */
}

static bool skips_ahead(const Attempt *attempt)
{
    const Option *option = attempt->game->engine->option;
    return attempt->start.count > (option && fields_get(&attempt->start, option->name) ? 1 : 0);
}

static void begin_game(Attempt *attempt, const Bookmark *from)
{
    arena_free(begin_play(attempt, &from->fields));
    attempt->visited = ARENA_NEW(attempt->arena, bool, attempt->world->room_count);
    attempt->visited[play_status(attempt->play).room] = true;
    attempt->is_timed = attempt->is_whole = attempt->level && !skips_ahead(attempt);
    attempt->earlier_ticks = from->ticks;
    attempt->earlier_deaths = from->deaths;
    attempt->watched = 0;
    attempt->saved = 0;
    attempt->examined = play_progress_hash(attempt->play);
    attempt->has_rewound = attempt->is_noted = attempt->has_emptied_hub = false;
}

void attempt_start_again(Attempt *attempt)
{
    begin_game(attempt, &(Bookmark){attempt->start});
}

static Attempt *begin(Attempt plan, const Fields *start)
{
    plan.arena = plan.start.arena = arena_new();
    plan.fingerprint = world_fingerprint(plan.world);
    fields_set_all(&plan.start, start);
    Attempt *attempt = ARENA_NEW(plan.arena, Attempt, 1);
    *attempt = plan;
    attempt_start_again(attempt);
    return attempt;
}

Attempt *attempt_new(Level *level, Saves *saves, const Fields *start)
{
    return begin((Attempt){NULL, level->game, level->world, .level = level, .saves = saves}, start);
}

Attempt *attempt_of_world(const Game *game, const World *world, const Fields *start)
{
    return begin((Attempt){NULL, game, world}, start);
}

static void recall_rooms(Attempt *attempt)
{
    Arena *arena = arena_new();
    const Record *record = saves_find(attempt->saves, attempt->level->path);
    size_t size = (size_t)attempt->world->room_count * sizeof(bool);
    attempt->visited = arena_alloc(attempt->arena, 1, size);
    memcpy(attempt->visited, rooms_reached(arena, attempt->level, record), size);
    attempt->visited[play_status(attempt->play).room] = true;
    arena_free(arena);
}

void attempt_continue(Attempt *attempt, const Bookmark *bookmark)
{
    const Option *option = attempt->game->engine->option;
    const char *choice = option ? fields_get(&bookmark->fields, option->name) : NULL;
    attempt->start = (Fields){.arena = attempt->arena};
    if (choice)
        fields_set(&attempt->start, option->name, "%s", choice);
    begin_game(attempt, bookmark);
    recall_rooms(attempt);
    attempt->saved = bookmark_hash(bookmark);
}

void attempt_go_on(Attempt *attempt, int room)
{
    Fields fields = bookmark_of_attempt(attempt->play_arena, attempt).fields;
    fields_set(&fields, "room", "%s", attempt->world->rooms[room].name);
    Headway headway = headway_of(attempt->play_arena, attempt->play);
    attempt->has_emptied_hub |=
        headway.hub != NO_ROOM && headway.rooms[headway.hub].items_left == 0;
    carry_over(attempt);
    arena_free(begin_play(attempt, &fields));
}

void attempt_load(Attempt *attempt, const Script *input)
{
    history_load(attempt->history, input);
    attempt->watched = input->count;
}

void attempt_review(Attempt *attempt)
{
    attempt->is_under_review = true;
    history_seek(attempt->history, 0);
}

void attempt_reload(Attempt *attempt, Level *level)
{
    keep_next_level(attempt);
    Play *play = attempt->play;
    Script played = history_script(attempt->history);
    uint64_t fingerprint = world_fingerprint(level->world);
    bool is_same = fingerprint == attempt->fingerprint;
    /* Before the hero has set off, a start that was moved should be seen to move. */
    bool has_set_off = fields_get(&play->start, "place") != NULL;
    for (int tick = 0; tick < played.count; tick++)
        has_set_off |= played.ticks[tick] != 0;
    bool goes_on = !is_same && has_set_off && play->tally.outcome == PLAYING;
    Fields fields = goes_on ? play_progress(play, attempt->play_arena, true) : play->start;
    if (goes_on)
        carry_over(attempt);
    attempt->is_timed &= !goes_on;
    attempt->has_rewound |= !is_same;

    Level *old_level = attempt->level;
    attempt->level = level;
    attempt->world = level->world;
    attempt->fingerprint = fingerprint;
    Arena *old = begin_play(attempt, &fields);
    if (is_same) {
        history_load(attempt->history, &played);
        history_seek(attempt->history, played.count);
    } else {
        recall_rooms(attempt);
    }
    arena_free(old);
    level_close(old_level);
}

void attempt_tick(Attempt *attempt, Buttons buttons, Diagnostics *diagnostics)
{
    Play *play = attempt->play;
    attempt->has_rewound |= play->tally.ticks < attempt->history->end;
    attempt->watched = min_int(attempt->watched, play->tally.ticks);
    attempt->is_under_review = false;
    room_timer_catch_up(&attempt->timer);
    history_tick(attempt->history, buttons);
    attempt->milestone = room_timer_follow(&attempt->timer, buttons);
    attempt->visited[play_status(play).room] = true;

    keep_milestone(attempt);
    if (attempt->level && play->tally.outcome == WON)
        keep_win(attempt, diagnostics);
    else if (play->tally.outcome == LOST || play->tally.ticks % TICKS_PER_SECOND == 0)
        keep_progress(attempt, false, diagnostics);
}

void attempt_conclude(Attempt *attempt, Diagnostics *diagnostics)
{
    keep_next_level(attempt);
    keep_progress(attempt, false, diagnostics);
}

bool attempt_close(Attempt *attempt, Diagnostics *diagnostics)
{
    keep_next_level(attempt);
    bool is_recorded = keep_recording(attempt, diagnostics);
    keep_progress(attempt, true, diagnostics);
    arena_free(attempt->play_arena);
    level_close(attempt->level);
    arena_free(attempt->arena);
    return is_recorded;
}
