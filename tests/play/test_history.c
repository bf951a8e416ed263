#include "base/hash.h"
#include "fixtures/levels.h"
#include "play/history.h"

enum { HALF_AN_HOUR = 30 * 60 * TICKS_PER_SECOND };

static void expect_as_if_played_straight(const History *history, const Level *level)
{
    Script script = history_script(history);
    Play *straight = play_of(level);
    play_until(straight, &script, script.count);
    const Play *play = history->play;
    assert_memory_equal(&straight->tally, &play->tally, sizeof(Tally));
    assert_memory_equal(straight->run->state, play->run->state, play->run->state_size);
}

static void play_at_random(History *history, uint32_t *seed, int ticks)
{
    Buttons buttons = 0;
    for (; ticks > 0 && history->play->tally.outcome == PLAYING; ticks--) {
        if (random_below(seed, 8) == 0)
            buttons = (Buttons)random_below(seed, random_below(seed, 20) ? BUTTON_S : 256);
        history_tick(history, buttons);
    }
}

static void any_mix_of_playing_and_rewinding_equals_the_run_that_was_kept(void **unused)
{
    uint32_t seed = 1;
    for (int i = 0; i < game_count; i++) {
        const Level *level = kept(first_level_of(&games[i]));
        History *history = history_new(test_arena(), play_of(level));
        for (int round = 0; round < 25; round++) {
            play_at_random(history, &seed, random_below(&seed, 500));
            int target = max_int(0, history->play->tally.ticks - random_below(&seed, 300));
            history_seek(history, target);
            assert_int_equal(history->play->tally.ticks, target);
            expect_as_if_played_straight(history, level);
        }
    }
}

static void a_loaded_script_can_be_entered_anywhere_and_ends_with_the_game(void **unused)
{
    const Level *level = kept(first_level_of(&games[0]));
    Script script = replay_of(level)->input;
    int length = script.count;
    script_add(&script, BUTTON_LEFT, 50);
    History *history = history_new(test_arena(), play_of(level));
    history_load(history, &script);

    history_seek(history, script.count);
    assert_int_equal(history->play->tally.outcome, WON);
    assert_int_equal(history->end, length);
    history_seek(history, length / 3);
    history_seek(history, length - 1);
    expect_as_if_played_straight(history, level);

    history_seek(history, length / 2);
    history_tick(history, 0);
    assert_int_equal(history->end, length / 2 + 1);
}

/* An engine with a huge state, whose first word sums up every button so far. */
static size_t prepare_huge(Run *run)
{
    return MEBIBYTE;
}

static void start_huge(Run *run, const Fields *fields)
{
}

static Outcome tick_huge(Run *run, Buttons buttons)
{
    *(uint64_t *)run->state = hash_add(*(uint64_t *)run->state, buttons);
    return PLAYING;
}

static void half_an_hour_of_a_huge_state_stays_within_reach_and_budget(void **unused)
{
    static const Engine huge = {.prepare = prepare_huge, .start = start_huge, .tick = tick_huge};
    static uint64_t sums[HALF_AN_HOUR];
    Play *play = play_new(test_arena(), &huge, NULL, &(Fields){0});
    History *history = history_new(test_arena(), play);
    for (int tick = 0; tick < HALF_AN_HOUR; tick++) {
        sums[tick] = *(uint64_t *)play->run->state;
        history_tick(history, (Buttons)tick);
    }
    int held = 0;
    for (int i = 0; i < history->most_snapshots; i++)
        held += history->snapshots[i].state != NULL;
    assert_in_range(held, 2, 31);

    for (int tick = HALF_AN_HOUR - 1; tick >= 0; tick -= 409) {
        history_seek(history, tick);
        assert_int_equal(*(uint64_t *)play->run->state, sums[tick]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_mix_of_playing_and_rewinding_equals_the_run_that_was_kept),
        cmocka_unit_test(a_loaded_script_can_be_entered_anywhere_and_ends_with_the_game),
        cmocka_unit_test(half_an_hour_of_a_huge_state_stays_within_reach_and_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
