#include "base/hash.h"
#include "george/engine.h"
#include "pictures.h"
#include "wuplay/tactics.h"

static int estimate(const char *picture)
{
    Run *run = play(picture, "")->run;
    Aim aim = {0};
    george_engine.tactics->aim(run, &aim);
    return george_engine.tactics->estimate(run, &aim, &(Features){0});
}

static void the_estimate_falls_as_the_work_gets_done(void **unused)
{
    assert_true(estimate("G...*E\n") > estimate("...G*E\n"));
    assert_true(estimate("...G*E\n") > estimate("...G.E\n"));
    assert_true(estimate("G.o*.E\n") > estimate("G.:*.E\n"));
    assert_true(estimate("r.*.C#GE\n") > estimate("r...C*GE\n"));
}

static uint64_t hash_of_map(Trial *trial)
{
    Status status = trial_status(trial);
    uint64_t hash = hash_pair(hash_add(0, (uint64_t)status.lives), status.at.x, status.at.y);
    const View *view = trial_view(trial);
    for (int i = 0; i < room_area(view->room); i++)
        hash = hash_add(hash, view->tiles[i].id);
    return hash;
}

/* Whether one of the solver's moves does on this beat what the buttons do. */
static bool some_move_matches(Trial *trial, Trial *copy, Buttons buttons)
{
    Move moves[MAX_MOVES];
    int count = george_engine.tactics->moves(trial->run, EFFORT_THOROUGH, moves);
    void *before = arena_alloc(test_arena(), 1, trial->run->state_size);
    memcpy(before, trial->run->state, trial->run->state_size);
    trial_tick(trial, buttons);
    if (count == 0)
        moves[count++] = (Move){0};
    for (int i = 0; i < count; i++) {
        run_restore(copy->run, before);
        trial_tick(copy, moves[i].buttons);
        if (hash_of_map(copy) == hash_of_map(trial))
            return true;
    }
    return false;
}

static void the_moves_cover_whatever_a_player_presses(void **unused)
{
    static const char cave[] = "o*o:o*:C\n"
                               ":::.:o::\n"
                               ".o.G.:^.\n"
                               ":^::o::.\n"
                               "::.::::u\n";
    Trial *copy = play(cave, "");
    for (uint32_t game = 0; game < 40; game++) {
        Trial *trial = play(cave, "");
        uint32_t seed = game;
        while (trial->ticks < 100 && trial->outcome == PLAYING) {
            Buttons buttons = (Buttons)random_below(&seed, BUTTON_B);
            assert_true(some_move_matches(trial, copy, buttons & random_below(&seed, BUTTON_B)));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_estimate_falls_as_the_work_gets_done),
        cmocka_unit_test(the_moves_cover_whatever_a_player_presses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
