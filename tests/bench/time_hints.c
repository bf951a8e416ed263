/* time_hints REPLAY...: asks for a hint at 200 random moments of these replays, as many in each
 * game, and prints how many had a way through the stage within a second. */
#include "base/hash.h"
#include "play/replay.h"
#include "solver/hint.h"
#include "system/clock.h"

#include <stdio.h>

enum { MOMENTS = 200 };

typedef struct Win {
    Level *level;
    const Replay *replay;
} Win;

typedef struct Score {
    int asked, in_time, answered;
    double slowest;
} Score;

static void ask(const Win *win, int tick, Score *score)
{
    Arena *arena = arena_new();
    Play *play = play_new(arena, win->level->game->engine, win->level->world, &win->replay->start);
    Script past = win->replay->input;
    past.count = tick;
    play_until(play, &past, tick);

    double began = os_seconds();
    Hint *hint = hint_ask(play, &past);
    bool is_solved = hint_await(hint)->solution.verdict == VERDICT_SOLVED;
    double seconds = os_seconds() - began;
    score->asked++;
    score->answered += is_solved;
    score->in_time += is_solved && seconds <= 1;
    score->slowest = seconds > score->slowest ? seconds : score->slowest;
    if (!is_solved || seconds > 1)
        printf("  %s, tick %d: %s after %.2f s and %ld states\n", win->replay->source.shown, tick,
               is_solved ? "a way" : "no way", seconds, hint_answer(hint)->solution.states);
    hint_free(hint);
    arena_free(arena);
}

int main(int count, char **arguments)
{
    Arena *arena = arena_new();
    Win *wins = ARENA_NEW(arena, Win, count);
    for (int i = 1; i < count; i++) {
        wins[i].replay = replay_read(arena, arguments[i], &(Diagnostics){arena});
        if (!wins[i].replay)
            return 1;
        wins[i].level = level_open(wins[i].replay->level);
    }

    int in_time = 0;
    uint32_t seed = 1;
    for (int game = 0; game < game_count; game++) {
        int ticks = 0;
        for (int i = 1; i < count; i++)
            ticks += wins[i].level->game == &games[game] ? wins[i].replay->input.count : 0;
        Score score = {0};
        for (int moment = game; moment < MOMENTS && ticks > 0; moment += game_count) {
            int tick = random_below(&seed, ticks);
            const Win *win = &wins[1];
            for (; win->level->game != &games[game] || tick >= win->replay->input.count; win++)
                tick -= win->level->game == &games[game] ? win->replay->input.count : 0;
            ask(win, tick, &score);
        }
        printf("%-8s %d of %d within 1 s, %d at all; the slowest took %.2f s\n", games[game].id,
               score.in_time, score.asked, score.answered, score.slowest);
        fflush(stdout);
        in_time += score.in_time;
    }
    printf("all      %d of %d within 1 s\n", in_time, MOMENTS);
    for (int i = 1; i < count; i++)
        level_close(wins[i].level);
    arena_free(arena);
    return 0;
}
