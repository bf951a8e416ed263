/* A million random ticks in each game, with rewinds, for the sanitizers to watch. */
#include "fixtures/levels.h"

#include "base/hash.h"
#include "play/history.h"

enum { TICKS_A_GAME = 1000 * 1000, TICKS_A_BOUT = 2500, TICKS_A_REWIND = 400, TICKS_A_VIEW = 50 };

typedef struct Bout {
    History *history;
    View *view;
    uint64_t *hashes; /* of the state at each tick */
    uint32_t *seed;
} Bout;

static uint64_t state_hash(const Play *play)
{
    return hash_bytes((uint64_t)play->tally.deaths,
                      (Bytes){play->run->state, play->run->state_size});
}

/* A snapshot, played forward, must give the state that was there before. */
static void rewind_at_random(const Bout *bout)
{
    const Play *play = bout->history->play;
    int back = 1 + random_below(bout->seed, min_int(play->tally.ticks, TICKS_A_REWIND));
    history_seek(bout->history, play->tally.ticks - back);
    assert_int_equal(state_hash(play), bout->hashes[play->tally.ticks]);
}

static void play_a_bout(const Bout *bout)
{
    Play *play = bout->history->play;
    Buttons buttons = 0;
    for (int tick = 0; tick < TICKS_A_BOUT; tick++) {
        bout->hashes[play->tally.ticks] = state_hash(play);
        history_tick(bout->history, buttons = next_random_buttons(bout->seed, buttons));
        if (tick % TICKS_A_VIEW == 0)
            play_view(play, bout->view);
        if (play->tally.outcome != PLAYING || random_below(bout->seed, TICKS_A_REWIND) == 0)
            rewind_at_random(bout);
    }
}

/* Random buttons seldom get far, so each bout goes on from somewhere along the winning replay. */
static void play_level(const Level *level, int bouts, uint32_t *seed)
{
    const Replay *replay = replay_of(level);
    Play *guide = play_new(test_arena(), level->game->engine, level->world, &replay->start);
    for (int i = 0; i < bouts; i++) {
        Arena *arena = arena_new();
        play_until(guide, &replay->input, (int)((int64_t)replay->input.count * i / bouts));
        Play *play = play_copy(arena, guide);
        play->tally.ticks = 0;
        play_a_bout(&(Bout){history_new(arena, play), view_new(arena),
                            ARENA_NEW(arena, uint64_t, TICKS_A_BOUT), seed});
        arena_free(arena);
    }
}

static void a_million_random_ticks_rewind_exactly(void **state)
{
    Levels levels = bundled_levels_of(*state);
    uint32_t seed = 1;
    for (int i = 0; i < levels.count; i++)
        play_level(levels.items[i], TICKS_A_GAME / TICKS_A_BOUT / levels.count + 1, &seed);
}

int main(void)
{
    return run_for_each_game(a_million_random_ticks_rewind_exactly);
}
