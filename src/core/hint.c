#include "core/hint.h"

#include "core/task.h"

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

static bool makes_progress(Hint *hint, const Script *way)
{
    Play *play = play_copy(hint->arena, hint->from);
    uint64_t before = play_progress_hash(play);
    for (int tick = 0; tick < way->count; tick++)
        play_tick(play, way->ticks[tick]);
    return play_progress_hash(play) != before;
}

static void think(void *context)
{
    Hint *hint = context;
    hint->solution = solve(hint->arena, hint->from, &hint->search);
    if (!makes_progress(hint, &hint->solution.closest))
        hint->solution.closest.count = 0;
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

void hint_free(Hint *hint)
{
    atomic_store(&hint->is_cancelled, true);
    task_finish(&hint->task);
    arena_free(hint->arena);
}
