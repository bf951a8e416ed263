#include "solver/hint.h"

#include "system/task.h"

struct Hint {
    Arena *arena; /* the thread's, until it is done */
    const Play *from;
    Search search;
    Solution solution;
    Task task;
    atomic_bool is_cancelled;
};

static bool is_still_wanted(void *context, long states, double seconds)
{
    (void)states, (void)seconds;
    return !atomic_load(&((Hint *)context)->is_cancelled);
}

static void think(void *context)
{
    Hint *hint = context;
    hint->solution = solve(hint->arena, hint->from, &hint->search);
}

Hint *hint_ask(const Play *play, double seconds)
{
    Arena *arena = arena_new();
    Hint *hint = ARENA_NEW(arena, Hint, 1);
    hint->arena = arena;
    hint->from = play_copy(arena, play);
    hint->search = (Search){
        .seconds = seconds, .mebibytes = HINT_MEBIBYTES, .go_on = is_still_wanted, .context = hint};
    task_start(&hint->task, think, hint);
    return hint;
}

const Solution *hint_answer(Hint *hint)
{
    task_collect(&hint->task);
    return hint->task.is_busy ? NULL : &hint->solution;
}

Gain hint_gain(const Play *from, const Script *way)
{
    static const EventKind rewards[] = {EVENT_COLLECT, EVENT_POWER_UP, EVENT_UNLOCK, EVENT_KILL};
    Arena *arena = arena_new();
    Play *play = play_copy(arena, from);
    uint64_t before = play_progress_hash(play);
    Gain gain = GAIN_NOTHING;
    for (int tick = 0; tick < way->count; tick++) {
        play_tick(play, way->ticks[tick]);
        for (int i = 0; i < COUNT(rewards); i++)
            gain = run_saw(play->run, rewards[i]) ? GAIN_SOMETHING : gain;
    }
    gain = play_progress_hash(play) != before ? GAIN_PROGRESS : gain;
    arena_free(arena);
    return gain;
}

void hint_free(Hint *hint)
{
    atomic_store(&hint->is_cancelled, true);
    task_finish(&hint->task);
    arena_free(hint->arena);
}
