#include "pictures.h"

#include "scene/engine.h"
#include "support/disk.h"
#include "wuplay/tactics.h"

static Files two_scenes(const char *after_second)
{
    Files files = {.arena = test_arena()};
    add_pictured_scene(&files, "L/01",
                       "SoE\n"
                       "###\n",
                       "nL\\02");
    add_pictured_scene(&files, "L/02",
                       ".So.E\n"
                       ".####\n",
                       after_second);
    return files;
}

static void a_start_or_end_in_a_block_is_lifted_out(void **unused)
{
    Trial *trial = start_scene("...\n"
                               "#..\n"
                               "#.#\n",
                               "s0|2");
    expect_hero_at(trial, (Point){5, 4});
    trial = start_scene("S.#E\n"
                        "###.\n",
                        "e2|1");
    expect_shown_at(trial, "end", (Point){75, -15});
}

static void the_end_leads_to_the_next_scene_and_the_last_one_wins(void **unused)
{
    Trial *trial = start_level(two_scenes(""), "");
    trial_play(trial, "R*7");
    assert_int_equal(trial_status(trial).room, 0);
    trial_play(trial, "R");
    assert_int_equal(trial_status(trial).room, 1);
    expect_hero_at(trial, (Point){35, 4});
    trial_play(trial, "R*20");
    assert_int_equal(trial->outcome, WON);
    assert_int_equal(trial_counter(trial, "balls"), 2);
}

static void balls_are_not_needed(void **unused)
{
    Trial *trial = start_scene("oSE\n"
                               "###\n",
                               "");
    trial_play(trial, "R*5");
    assert_int_equal(trial->outcome, WON);
    assert_int_equal(trial_counter(trial, "balls"), 0);
}

static void a_ball_counts_once_through_deaths_and_loops(void **unused)
{
    Trial *trial = start_level(two_scenes("nL\\01"), "");
    trial_play(trial, "R*4 S");
    assert_int_equal(count_shown(trial, "ball"), 0);
    trial_play(trial, "R*200");
    assert_true(trial->events[EVENT_ENTER] > 4);
    assert_int_equal(trial_counter(trial, "balls"), 2);
}

static void five_falls_lose_the_game(void **unused)
{
    Trial *trial = start_level(two_scenes(""), "room=02");
    trial_play(trial, "L*1000");
    assert_int_equal(trial->outcome, LOST);
    assert_int_equal(trial->events[EVENT_DIE], 5);
    assert_int_equal(trial_status(trial).lives, 0);
}

static void giving_up_costs_one_life_a_press_and_the_scene_waits_a_moment(void **unused)
{
    Trial *trial = start_level(two_scenes(""), "");
    trial_play(trial, "R S*50");
    assert_int_equal(trial_status(trial).lives, 4);
    trial_play(trial, ". S R*10");
    expect_hero_at(trial, (Point){5, 4});
    trial_play(trial, "R");
    expect_hero_at(trial, (Point){10, 4});
}

static void progress_keeps_the_scene_the_lives_and_the_balls(void **unused)
{
    Trial *trial = start_level(two_scenes(""), "");
    trial_play(trial, "R*8 R*4 S");
    Fields fields = trial_progress(trial);
    assert_string_equal(fields_get(&fields, "balls"), "01:1,0|02:2,0");

    Trial *resumed = trial_resume(trial, trial->run->world);
    assert_int_equal(trial_status(resumed).room, 1);
    assert_int_equal(trial_status(resumed).lives, 4);
    assert_int_equal(trial_counter(resumed, "balls"), 2);
    assert_int_equal(count_shown(resumed, "ball"), 0);
}

static void fields_that_make_no_sense_are_ignored(void **unused)
{
    Trial *trial =
        start_level(two_scenes(""), "lives=99 place=5,20 balls=01:1,0|01:1,0|07:1,0|02:9,9|:|x");
    expect_hero_at(trial, (Point){5, 4});
    assert_int_equal(trial_status(trial).lives, 5);
    assert_int_equal(trial_counter(trial, "balls"), 1);
}

static void a_lap_of_the_enemies_gives_the_same_state(void **unused)
{
    Trial *trial = start_scene("S#...#\n"
                               "######\n",
                               "1|75|15|1|3|1|800|1|0");
    trial_play(trial, ".*40");
    Bytes before = {arena_string(test_arena(), trial->run->state, trial->run->state_size),
                    trial->run->state_size};
    trial_play(trial, ".*40");
    assert_memory_equal(trial->run->state, before.data, before.size);
}

static void the_estimate_falls_on_the_way_to_the_last_end(void **unused)
{
    const Tactics *tactics = scene_engine.tactics;
    Trial *trial = start_level(two_scenes(""), "");
    Aim first = {0};
    tactics->aim(trial->run, &first);
    int before = tactics->estimate(trial->run, &first, &(Features){0});
    trial_play(trial, "R*6");
    assert_true(tactics->estimate(trial->run, &first, &(Features){0}) < before);

    trial_play(trial, "R*12");
    Aim second = {0};
    tactics->aim(trial->run, &second);
    assert_int_equal(second.legs_left, first.legs_left - 1);
}

static void the_documents_example_plays_as_it_is(void **unused)
{
    Trial *trial =
        start_level(read_test_folder(sample_path("scene/My First Level"), "My First Level"), "");
    expect_hero_at(trial, (Point){125, 94});
    trial_play(trial, ".*10");
    expect_shown_at(trial, "enemy", (Point){240, 195});
    trial_play(trial, "RA*12 A*6 . RA*12 A*6 . RA*12 A*6 R*12");
    assert_int_equal(trial->outcome, WON);
    assert_int_equal(trial_counter(trial, "balls"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_start_or_end_in_a_block_is_lifted_out),
        cmocka_unit_test(the_end_leads_to_the_next_scene_and_the_last_one_wins),
        cmocka_unit_test(balls_are_not_needed),
        cmocka_unit_test(a_ball_counts_once_through_deaths_and_loops),
        cmocka_unit_test(five_falls_lose_the_game),
        cmocka_unit_test(giving_up_costs_one_life_a_press_and_the_scene_waits_a_moment),
        cmocka_unit_test(progress_keeps_the_scene_the_lives_and_the_balls),
        cmocka_unit_test(fields_that_make_no_sense_are_ignored),
        cmocka_unit_test(a_lap_of_the_enemies_gives_the_same_state),
        cmocka_unit_test(the_estimate_falls_on_the_way_to_the_last_end),
        cmocka_unit_test(the_documents_example_plays_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
