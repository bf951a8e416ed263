#include "george/engine.h"
#include "pictures.h"

/* Feelers move on ticks 1, 5, 9 and so on. */
static void wait_for_moves(Trial *trial, int moves)
{
    trial_play(trial, arena_printf(test_arena(), ".*%d", 4 * moves));
}

static Trial *after_moves(const char *picture, int moves)
{
    Trial *trial = play(picture, "");
    wait_for_moves(trial, moves);
    return trial;
}

static void a_feeler_moves_on_every_other_beat(void **unused)
{
    expect_picture(play("r...#G\n", "."), ".f..#G\n");
    expect_picture(play("r...#G\n", ".*4"), ".f..#G\n");
    expect_picture(play("r...#G\n", ".*5"), "..f.#G\n");
}

static void it_takes_an_opening_to_its_left(void **unused)
{
    expect_picture(after_moves("#.##G\n"
                               "r..##\n",
                               2),
                   "#f##G\n"
                   "...##\n");
}

static void it_follows_the_unseen_perimeter_through_earth(void **unused)
{
    expect_picture(after_moves("..:#G\n"
                               "u::##\n",
                               4),
                   "..:#G\n"
                   ".:f##\n");
}

static void it_turns_back_at_exits_lives_and_diamonds(void **unused)
{
    expect_picture(after_moves("r.E#G\n", 2), "f.E#G\n");
    expect_picture(after_moves("r.+#G\n", 2), "f.+#G\n");
    expect_picture(after_moves("r.*#G\n", 2), "f.*#G\n");
}

static void with_no_other_way_it_turns_left(void **unused)
{
    expect_picture(after_moves("..#G\n"
                               "#r##\n",
                               1),
                   ".f#G\n"
                   "#.##\n");
    expect_picture(after_moves("#..#G\n"
                               "#u###\n",
                               2),
                   "#.f#G\n"
                   "#.###\n");
}

static void a_stranded_feeler_goes_straight_on_to_a_wall(void **unused)
{
    Trial *trial = after_moves(".....#G\n"
                               ".o...##\n"
                               "..r..##\n"
                               ".....##\n"
                               ".....##\n",
                               2);
    expect_picture(trial, ".....#G\n"
                          ".....##\n"
                          "....f##\n"
                          ".....##\n"
                          ".o...##\n");
    wait_for_moves(trial, 1);
    expect_picture(trial, ".....#G\n"
                          ".....##\n"
                          ".....##\n"
                          "....f##\n");
}

static void it_circles_a_boulder_that_stays(void **unused)
{
    expect_picture(after_moves(".....#G\n"
                               "..l..##\n"
                               "..o..##\n"
                               "..:..##\n",
                               5),
                   ".....#G\n"
                   ".....##\n"
                   "..o..##\n"
                   "..:f.##\n");
}

static void a_cage_with_a_feeler_becomes_a_diamond(void **unused)
{
    Trial *trial = after_moves("r.CG\n", 2);
    expect_picture(trial, "..*G\n");
    assert_int_equal(trial_counter(trial, "diamonds"), 1);
    assert_int_equal(trial->events[EVENT_CATCH], 1);
}

/* To the second, the cage is already a diamond, so it turns aside into whoever is waiting. */
static void of_two_feelers_in_one_cell_only_one_is_caged(void **unused)
{
    World *world = MAPS("rr.C\n"
                        "##G#\n");
    world->rooms[0].things[1].at.x = 1;
    Trial *trial = trial_start(&george_engine, world, "");
    wait_for_moves(trial, 1);
    expect_picture(trial, "..fC\n"
                          "##G#\n");
    wait_for_moves(trial, 1);
    expect_picture(trial, "...*\n"
                          "##f#\n");
    assert_int_equal(trial->events[EVENT_DIE], 1);
}

static void a_boxed_in_feeler_waits_and_then_tries_up_right_down_left(void **unused)
{
    Trial *trial = after_moves("#bo#\n"
                               "##:G\n"
                               "##.#\n",
                               3);
    expect_picture(trial, "#fo#\n");
    trial_play(trial, "L*4 R*4 .");
    expect_picture(trial, "#.f#\n"
                          "##.G\n"
                          "##o#\n");
    expect_picture(after_moves("###G\n"
                               ".b##\n"
                               "#.##\n",
                               1),
                   "###G\n"
                   "..##\n"
                   "#f##\n");
}

static void a_feeler_blocks_nothing(void **unused)
{
    expect_picture(after_moves("o#G\n"
                               "b##\n",
                               1),
                   "f#G\n"
                   "o##\n");
}

static void a_feeler_kills_by_entering_his_cell_or_being_walked_into(void **unused)
{
    assert_int_equal(play("r.G\n", ".*4")->events[EVENT_DIE], 0);
    assert_int_equal(play("r.G\n", ".*5")->events[EVENT_DIE], 1);
    assert_int_equal(play("Gr..\n", "R")->events[EVENT_DIE], 1);
}

static void the_cell_that_he_is_leaving_is_safe(void **unused)
{
    Trial *trial = play("rG...\n", "R*12");
    expect_picture(trial, "...fG\n");
    assert_int_equal(trial->events[EVENT_DIE], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_feeler_moves_on_every_other_beat),
        cmocka_unit_test(it_takes_an_opening_to_its_left),
        cmocka_unit_test(it_follows_the_unseen_perimeter_through_earth),
        cmocka_unit_test(it_turns_back_at_exits_lives_and_diamonds),
        cmocka_unit_test(with_no_other_way_it_turns_left),
        cmocka_unit_test(a_stranded_feeler_goes_straight_on_to_a_wall),
        cmocka_unit_test(it_circles_a_boulder_that_stays),
        cmocka_unit_test(a_cage_with_a_feeler_becomes_a_diamond),
        cmocka_unit_test(of_two_feelers_in_one_cell_only_one_is_caged),
        cmocka_unit_test(a_boxed_in_feeler_waits_and_then_tries_up_right_down_left),
        cmocka_unit_test(a_feeler_blocks_nothing),
        cmocka_unit_test(a_feeler_kills_by_entering_his_cell_or_being_walked_into),
        cmocka_unit_test(the_cell_that_he_is_leaving_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
