/* What must hold for every game, tried on each bundled level. */
#include "fixtures/levels.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/text.h"
#include "levels/check.h"
#include "levels/library.h"
#include "play/replay.h"
#include "solver/solver.h"
#include "wuplay/assets.h"

static Level **levels;
static int level_count;

static int open_levels(void **state)
{
    Library *library = library_of(project_path("levels"));
    levels = ARENA_NEW(test_arena(), Level *, library->count);
    for (; level_count < library->count; level_count++)
        levels[level_count] = level_open(library->levels[level_count].path);
    library_free(library);
    return 0;
}

static Play *start_of(const Level *level, const Replay *replay)
{
    return play_new(test_arena(), level->game->engine, level->world, &replay->start);
}

static void every_game_has_levels_and_check_finds_nothing_in_them(void **unused)
{
    unsigned seen = 0;
    for (int i = 0; i < level_count; i++) {
        assert_string_equal(messages_of(&levels[i]->diagnostics), "");
        check_design(levels[i]->game, levels[i]->world, &levels[i]->diagnostics);
        assert_string_equal(messages_of(&levels[i]->diagnostics), "");
        seen |= 1U << (levels[i]->game - games);
    }
    assert_int_equal(seen, (1U << game_count) - 1);
}

static void every_level_has_a_replay_that_wins_without_a_death(void **unused)
{
    for (int i = 0; i < level_count; i++) {
        const Replay *replay = replay_of(levels[i]);
        Play *play = start_of(levels[i], replay);
        assert_true(replay_verify(replay, play, &(Diagnostics){test_arena()}));
        assert_null(fields_get(&replay->start, "room"));
        assert_int_equal(play->tally.outcome, WON);
        assert_int_equal(play->tally.deaths, 0);
    }
}

/* The second play is put back to the first's state time and again, from somewhere else. */
static void a_snapshot_restored_in_mid_run_goes_on_identically(void **unused)
{
    uint32_t seed = 3;
    for (int i = 0; i < level_count; i++) {
        const Replay *replay = replay_of(levels[i]);
        Play *first = start_of(levels[i], replay);
        Play *second = start_of(levels[i], replay);
        while (first->tally.outcome == PLAYING && first->tally.ticks < replay->input.count) {
            for (int tick = 0; tick < 30 && second->tally.outcome == PLAYING; tick++)
                play_tick(second, (Buttons)random_below(&seed, 1 << BUTTON_COUNT));
            play_restore(second, first->run->state, first->tally);
            int end = first->tally.ticks + 1 + random_below(&seed, 80);
            play_until(first, &replay->input, end);
            play_until(second, &replay->input, end);
            assert_memory_equal(first->run->state, second->run->state, first->run->state_size);
        }
    }
}

static void progress_starts_again_in_the_same_room(void **unused)
{
    for (int i = 0; i < level_count; i++) {
        const Replay *replay = replay_of(levels[i]);
        Play *play = start_of(levels[i], replay);
        for (int part = 1; part < 8; part++) {
            play_until(play, &replay->input, replay->input.count * part / 8);
            Fields fields = play_progress(play, test_arena(), true);
            Play *resumed = play_new(test_arena(), play->engine, levels[i]->world, &fields);
            assert_int_equal(play_status(resumed).room, play_status(play).room);
        }
    }
}

static void every_starter_is_clean_and_winnable(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        Files starter =
            built_in_folder(test_arena(), path_join(test_arena(), games[i].id, "starter/"));
        Level *level = kept(level_of_files(&starter));
        Play *play = play_of(level);
        check_design(level->game, level->world, &level->diagnostics);
        assert_string_equal(messages_of(&level->diagnostics), "");
        Search search = {.seconds = 600, .mebibytes = SOLVER_MEBIBYTES};
        assert_int_equal(solve(test_arena(), play, &search).verdict, VERDICT_SOLVED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_levels_and_check_finds_nothing_in_them),
        cmocka_unit_test(every_level_has_a_replay_that_wins_without_a_death),
        cmocka_unit_test(a_snapshot_restored_in_mid_run_goes_on_identically),
        cmocka_unit_test(progress_starts_again_in_the_same_room),
        cmocka_unit_test(every_starter_is_clean_and_winnable),
    };
    return cmocka_run_group_tests(tests, open_levels, NULL);
}
