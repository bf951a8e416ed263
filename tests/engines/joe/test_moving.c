/* Walking, the jump and the keys. */
#include "pictures.h"

static const char field[] = "........\n"
                            "........\n"
                            ".O......\n"
                            "########\n";

static const Point jump_path[] = {{1, 1}, {2, 1}, {2, 0}, {3, 0}, {4, 0},
                                  {5, 0}, {5, 1}, {6, 1}, {6, 2}};

static const char *with(const char *picture, Point cell, char object)
{
    char *copy = arena_copy_string(test_arena(), picture);
    copy[cell.y * ((int)strcspn(picture, "\n") + 1) + cell.x] = object;
    return copy;
}

static void a_jump_takes_its_nine_cells_two_ticks_each(void **unused)
{
    Trial *trial = joe_trial(field, "");
    for (int i = 0; i < COUNT(jump_path); i++) {
        trial_play(trial, i == 0 ? "RA" : ".");
        expect_hero_at(trial, jump_path[i]);
        trial_play(trial, ".");
        expect_hero_at(trial, jump_path[i]);
    }
}

static void a_jump_to_the_left_is_the_mirror_image(void **unused)
{
    expect_play("......\n......\n.....O\n######\n", "", "LA", "......\n......\nO.....\n######\n");
}

static void a_block_on_each_step_ends_the_jump_there(void **unused)
{
    /* The block at 5,1 is met early, by step 11's look at the diagonal. */
    static const Point landings[] = {{1, 2}, {1, 2}, {2, 2}, {2, 2}, {3, 2},
                                     {4, 2}, {4, 2}, {5, 2}, {6, 1}};
    for (int i = 0; i < COUNT(jump_path); i++) {
        Trial *trial = joe_trial(with(field, jump_path[i], '#'), "");
        trial_play(trial, "RA .*30");
        expect_hero_at(trial, landings[i]);
        assert_int_equal(trial->events[EVENT_JUMP], i > 0);
    }
}

static void only_the_cells_of_the_path_matter(void **unused)
{
    for (Point cell = {0, 0}; cell.y < 3; cell.y++) {
        for (cell.x = 0; cell.x < 8; cell.x++) {
            bool on_path = false;
            for (int i = 0; i < COUNT(jump_path); i++)
                on_path |= point_equal(cell, jump_path[i]);
            if (point_equal(cell, (Point){1, 2}))
                continue;
            Trial *trial = joe_trial(with(field, cell, '*'), "");
            trial_play(trial, "RA .*20");
            assert_int_equal(trial->events[EVENT_DIE], on_path);
        }
    }
}

static void a_walk_waits_two_ticks_and_then_takes_three_a_cell(void **unused)
{
    static const int xs[] = {1, 1, 2, 2, 2, 3, 3, 3, 4};
    Trial *trial = joe_trial(field, "");
    for (int i = 0; i < COUNT(xs); i++) {
        trial_play(trial, "R");
        expect_hero_at(trial, (Point){xs[i], 2});
    }
}

static void a_tap_of_one_to_four_ticks_is_one_action(void **unused)
{
    for (int ticks = 1; ticks <= 4; ticks++) {
        const char *const taps[] = {"R", "A", "U", "RA"};
        for (int i = 0; i < COUNT(taps); i++) {
            /* The block makes the jump as short as a jump can be. */
            Trial *trial = joe_trial(with(field, (Point){2, 1}, '#'), "");
            trial_play(trial, arena_printf(test_arena(), "%s*%d .*40", taps[i], ticks));
            assert_int_equal(trial->events[EVENT_JUMP] + trial->events[EVENT_STEP], 1);
        }
    }
}

static void quick_taps_each_count(void **unused)
{
    expect_play("O....\n#####\n", "", "R . R . R", "...O.\n#####\n");
}

static void a_direction_and_jump_two_ticks_apart_turn_and_jump_from_a_ledge(void **unused)
{
    const char *const ways[] = {"L*2 LA", "A*2 LA", "L . A", "A . L", "L LA*3", "L*2 LU*4", "LA"};
    for (int i = 0; i < COUNT(ways); i++)
        expect_play("......\n"
                    "......\n"
                    ".....O\n"
                    "#****#\n",
                    "", ways[i],
                    "......\n"
                    "......\n"
                    "O.....\n"
                    "#****#\n");
}

static void down_with_a_direction_only_turns(void **unused)
{
    const char *ledge = "......\n......\n.....O\n#****#\n";
    expect_play(ledge, "", "D DL*20", ledge);
    expect_play(ledge, "", "L LD", ledge);
    expect_play(ledge, "", "DL . A", "......\n......\nO.....\n#****#\n");
}

static void only_a_tap_in_the_last_four_ticks_is_kept_for_the_landing(void **unused)
{
    for (int tick = 5; tick <= 18; tick++) {
        Trial *trial = joe_trial(field, "");
        trial_play(trial, arena_printf(test_arena(), "RA .*%d L .*30", tick - 2));
        expect_hero_at(trial, (Point){tick >= 15 ? 5 : 6, 2});
    }
}

static void a_held_jump_repeats(void **unused)
{
    Trial *trial = joe_trial("............\n............\nO...........\n############\n", "");
    trial_play(trial, "RA*19 .*30");
    expect_hero_at(trial, (Point){10, 2});
}

static void no_fall_hurts_and_the_edge_is_a_wall(void **unused)
{
    Trial *trial = joe_trial("O\n", "");
    trial_play(trial, ".*46");
    expect_hero_at(trial, (Point){0, 23});
    trial_play(trial, "L*20");
    expect_hero_at(trial, (Point){0, 24});
    assert_int_equal(trial->events[EVENT_DIE], 0);
}

static void a_death_restarts_the_level_after_25_ticks(void **unused)
{
    Trial *trial = joe_trial("O/*\n###\n", "");
    trial_play(trial, "R*6");
    assert_int_equal(trial->events[EVENT_DIE], 1);
    trial_play(trial, ".*24");
    expect_picture(trial, "..O\n###\n");
    trial_play(trial, ".");
    expect_picture(trial, "O/*\n###\n");
    assert_int_equal(trial_counter(trial, "keys"), 0);
}

static void s_restarts_at_once(void **unused)
{
    expect_play("O/.\n###\n", "", "R*6 S", "O/.\n###\n");
}

static void the_exit_wins_also_in_mid_jump(void **unused)
{
    Trial *trial = joe_trial(field, "LevelExit: 3 0");
    trial_play(trial, "RA .*20");
    assert_int_equal(trial->outcome, WON);
    assert_int_equal(trial->ticks, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_takes_its_nine_cells_two_ticks_each),
        cmocka_unit_test(a_jump_to_the_left_is_the_mirror_image),
        cmocka_unit_test(a_block_on_each_step_ends_the_jump_there),
        cmocka_unit_test(only_the_cells_of_the_path_matter),
        cmocka_unit_test(a_walk_waits_two_ticks_and_then_takes_three_a_cell),
        cmocka_unit_test(a_tap_of_one_to_four_ticks_is_one_action),
        cmocka_unit_test(quick_taps_each_count),
        cmocka_unit_test(a_direction_and_jump_two_ticks_apart_turn_and_jump_from_a_ledge),
        cmocka_unit_test(down_with_a_direction_only_turns),
        cmocka_unit_test(only_a_tap_in_the_last_four_ticks_is_kept_for_the_landing),
        cmocka_unit_test(a_held_jump_repeats),
        cmocka_unit_test(no_fall_hurts_and_the_edge_is_a_wall),
        cmocka_unit_test(a_death_restarts_the_level_after_25_ticks),
        cmocka_unit_test(s_restarts_at_once),
        cmocka_unit_test(the_exit_wins_also_in_mid_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
