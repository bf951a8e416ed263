#include "pictures.h"

static void a_move_takes_four_ticks(void **unused)
{
    expect_picture(play("G:::\n", "R"), ".G::\n");
    expect_picture(play("G:::\n", "R*4 .*8"), ".G::\n");
    expect_picture(play("G:::\n", "R*5"), "..G:\n");
}

static void a_tap_between_beats_or_in_mid_move_is_kept(void **unused)
{
    Trial *trial = play("G...\n", ". R");
    expect_picture(trial, "G...\n");
    trial_play(trial, ".");
    expect_picture(trial, ".G..\n");
    expect_picture(play("G...\n", "R . R .*9"), "..G.\n");
}

static void a_tap_against_a_wall_is_tried_once(void **unused)
{
    expect_picture(play("G.\n"
                        "#.\n",
                        "D . R .*9"),
                   ".G\n"
                   "#.\n");
}

static void the_first_possible_of_up_down_left_right_counts(void **unused)
{
    expect_hero_at(play("...\n.G.\n...\n", "UDLR"), (Point){1, 0});
    expect_hero_at(play(".#.\n.G.\n...\n", "UDLR"), (Point){1, 2});
    expect_hero_at(play(".#.\n.G.\n.#.\n", "UDLR"), (Point){0, 1});
    expect_hero_at(play(".#.\n#G.\n.#.\n", "UDLR"), (Point){2, 1});
}

static void he_cannot_pass_the_unseen_perimeter(void **unused)
{
    expect_hero_at(play("G\n", "U*8 L*8"), (Point){0, 0});
    expect_hero_at(play(".......G.o\n", "R*20"), (Point){8, 0});
}

static void he_pushes_one_boulder_into_an_empty_cell(void **unused)
{
    expect_picture(play("Go..:\n", "R*20"), "..Go:\n");
    expect_picture(play("Goo.\n", "R*20"), "Goo.\n");
    expect_picture(play("GC.\n", "R*20"), "GC.\n");
}

static void a_pushed_boulder_falls_on_the_same_beat(void **unused)
{
    expect_picture(play("Go.\n"
                        "##.\n",
                        "R"),
                   ".G.\n"
                   "##o\n");
}

static void a_boulder_above_him_drops_only_one_cell_as_he_moves(void **unused)
{
    Trial *trial = play("#o#o\n"
                        ".G..\n"
                        "#.#.\n"
                        "#.#.\n",
                        "L*4");
    expect_picture(trial, "#.#.\n"
                          "Go..\n"
                          "#.#o\n"
                          "#.#.\n");
}

static void he_can_turn_back_and_push_it_as_it_falls(void **unused)
{
    expect_picture(play("#o#\n"
                        ".G.\n"
                        "#.#\n",
                        "L*4 R*4"),
                   "#.#\n"
                   ".Go\n"
                   "#.#\n");
}

static void a_boulder_that_rests_on_him_is_harmless(void **unused)
{
    Trial *trial = play(".o.\n"
                        "G:.\n",
                        "R .*20");
    expect_picture(trial, ".o.\n"
                          ".G.\n");
    assert_int_equal(trial->events[EVENT_DIE], 0);
}

static void what_comes_down_on_his_head_kills_him(void **unused)
{
    assert_int_equal(play("o\n"
                          ".\n"
                          "G\n",
                          ".")
                         ->events[EVENT_DIE],
                     1);
    assert_int_equal(play(".*\n"
                          ".(\n"
                          "G#\n",
                          ".")
                         ->events[EVENT_DIE],
                     1);
}

static void he_cannot_outrun_a_boulder_downwards(void **unused)
{
    Trial *trial = play("o\n"
                        "G\n"
                        ".\n"
                        ".\n",
                        "D*2");
    assert_int_equal(trial->events[EVENT_DIE], 0);
    trial_play(trial, "D");
    assert_int_equal(trial->events[EVENT_DIE], 1);
}

static void he_catches_a_falling_diamond_from_the_side(void **unused)
{
    Trial *trial = play("#*\n"
                        "G.\n"
                        "#.\n",
                        ". . R");
    assert_int_equal(trial_counter(trial, "diamonds"), 0);
    assert_int_equal(trial->events[EVENT_DIE], 0);
}

static void the_exit_opens_when_no_diamond_or_cage_is_left(void **unused)
{
    Trial *trial = play("*GE\n", "R*8");
    expect_picture(trial, "*GE\n");
    trial_play(trial, "L*4 R*5");
    assert_int_equal(trial->outcome, WON);
    assert_int_equal(trial->events[EVENT_UNLOCK], 1);
    assert_int_equal(play("CGE\n", "R*8")->outcome, PLAYING);
}

static void lives_stop_at_nine(void **unused)
{
    Trial *trial = play("G++++++++\n", "R*4");
    assert_int_equal(trial_status(trial).lives, 4);
    trial_play(trial, "R*40");
    assert_int_equal(trial_status(trial).lives, 9);
}

static void giving_up_costs_one_life_and_restores_the_map(void **unused)
{
    Trial *trial = play("G*:\n", "R*8 S*100");
    expect_picture(trial, "G*:\n");
    assert_int_equal(trial_status(trial).lives, 2);
    trial_play(trial, ". S .*50 S");
    assert_int_equal(trial->outcome, LOST);
    assert_int_equal(trial->events[EVENT_DIE], 3);
}

static void time_may_wait_only_between_moves(void **unused)
{
    Trial *trial = play("G...\n", "R");
    for (int i = 0; i < 3; i++) {
        assert_false(trial_status(trial).at_rest);
        trial_tick(trial, 0);
    }
    assert_true(trial_status(trial).at_rest);
    trial_play(trial, ". R");
    assert_false(trial_status(trial).at_rest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_takes_four_ticks),
        cmocka_unit_test(a_tap_between_beats_or_in_mid_move_is_kept),
        cmocka_unit_test(a_tap_against_a_wall_is_tried_once),
        cmocka_unit_test(the_first_possible_of_up_down_left_right_counts),
        cmocka_unit_test(he_cannot_pass_the_unseen_perimeter),
        cmocka_unit_test(he_pushes_one_boulder_into_an_empty_cell),
        cmocka_unit_test(a_pushed_boulder_falls_on_the_same_beat),
        cmocka_unit_test(a_boulder_above_him_drops_only_one_cell_as_he_moves),
        cmocka_unit_test(he_can_turn_back_and_push_it_as_it_falls),
        cmocka_unit_test(a_boulder_that_rests_on_him_is_harmless),
        cmocka_unit_test(what_comes_down_on_his_head_kills_him),
        cmocka_unit_test(he_cannot_outrun_a_boulder_downwards),
        cmocka_unit_test(he_catches_a_falling_diamond_from_the_side),
        cmocka_unit_test(the_exit_opens_when_no_diamond_or_cage_is_left),
        cmocka_unit_test(lives_stop_at_nine),
        cmocka_unit_test(giving_up_costs_one_life_and_restores_the_map),
        cmocka_unit_test(time_may_wait_only_between_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
