#include "pictures.h"

static bool dies(const char *picture, const char *script)
{
    Trial *trial = joe_trial(picture, "");
    trial_play(trial, script);
    return trial->events[EVENT_DIE] > 0;
}

static void walls_of_every_kind_are_solid_and_scenery_is_not(void **unused)
{
    for (const char *object = "#[]WGgbdSs<>|'`,;^~IiqVEX+"; *object; object++) {
        Trial *trial = joe_trial(arena_printf(test_arena(), "O%c.\n###\n", *object), "");
        trial_play(trial, "R .*9");
        expect_hero_at(trial, (Point){strchr("VEX+", *object) != NULL, 0});
    }
}

static void a_door_takes_one_key_of_its_own_kind(void **unused)
{
    expect_play("O/DD\n####\n", "", "R*20", "..OD\n####\n");
    expect_play("O/B.\n####\n", "", "R*20", ".OB.\n####\n");
    expect_play("O\\BD\n####\n", "", "R*20", "..OD\n####\n");
}

static void a_door_underfoot_opens_for_a_key(void **unused)
{
    expect_play("O.\n#D\n##\n", "", "R", ".O\n#D\n##\n");
    expect_play("O/\n#D\n##\n", "", "R", "..\n#O\n##\n");
}

static void mines_and_water_kill(void **unused)
{
    assert_true(dies("O*\n##\n", "R .*3"));
    assert_true(dies("O.\n#w\n##\n", "R .*9"));
    assert_false(dies("Oq\n#w\n##\n", "R .*9"));
}

static void a_log_is_pushed_into_a_free_cell_only(void **unused)
{
    expect_play("Oo..#\n#####\n", "", "R*30", "..Oo#\n#####\n");
    expect_play("Ooo.\n####\n", "", "R*30", "Ooo.\n####\n");
}

static void a_log_falls_into_a_hole_however_hard_it_is_pushed(void **unused)
{
    expect_play("Oo..#\n##.##\n#####\n", "", "R*30", "...O#\n##o##\n#####\n");
}

static void a_log_in_water_floats_and_stays(void **unused)
{
    expect_play("Oo..\n##w#\n##w#\n", "", "R .*9 R .*9 R", "...O\n##q#\n##w#\n");
}

static void a_log_rests_on_a_hero_until_he_leaves(void **unused)
{
    expect_play("o.\no.\nO.\n##\n", "", ".*9 R", "..\no.\noO\n##\n");
}

static void a_log_passes_in_front_of_an_object(void **unused)
{
    Trial *trial = joe_trial("Oo/.#\n#####\n", "");
    trial_play(trial, "R*20");
    expect_picture(trial, "..Oo#\n#####\n");
    assert_int_equal(trial_counter(trial, "keys"), 1);
}

static void a_cart_is_pushed_whole_and_never_falls(void **unused)
{
    expect_play("O==...\n##....\n", "", "R", ".O==..\n##....\n");
    expect_play("..==O\n...##\n", "", "L", ".==O.\n...##\n");
    expect_play("O====.\n######\n", "", "R", "O====.\n######\n");
}

static void a_cart_carries_what_stands_on_it(void **unused)
{
    expect_play(".o...\n.oQ..\nO==..\n#####\n", "", "R", "..o..\n..oQ.\n.O==.\n#####\n");
    expect_play("..o#.\nO==..\n#####\n", "", "R", "..o#.\n.O==.\n#####\n");
}

static void a_ball_rolls_until_it_is_blocked(void **unused)
{
    expect_play("O@....#\n####..#\n#######\n", "", "R", ".O....#\n####.@#\n#######\n");
}

static void a_ball_runs_down_slopes(void **unused)
{
    expect_play("...@O\n..(##\n.(###\n#####\n", "", "L", "...O.\n..(##\n@(###\n#####\n");
    expect_play("@...#O\n....##\n)...#.\n#####.\n", "", ".", "....#O\n....##\n)..@#.\n#####.\n");
}

static void a_ball_held_up_on_a_slope_goes_when_the_way_clears(void **unused)
{
    expect_play("@....#\n)O...#\n######\n", "", ".*9 R*12", ".....#\n)..@O#\n######\n");
}

static void a_ball_sinks_in_water(void **unused)
{
    expect_play("O@..\n##w#\n####\n", "", "R", ".O..\n##w#\n####\n");
}

static void a_ball_and_a_mine_destroy_each_other(void **unused)
{
    expect_play("O@.**\n#####\n", "", "R", ".O..*\n#####\n");
}

static void ice_carries_him_until_he_is_off_it_or_blocked(void **unused)
{
    expect_play("O./...\n#IiI##\n", "", "R .*3 L", "....O.\n#IiI##\n");
    expect_play("O...#\n#IIII\n", "", "R", "...O#\n#IIII\n");
    expect_play(".O..\nIIII\n", "", ".*9", ".O..\nIIII\n");
    assert_true(dies("O..*.\n#IIII\n", "R .*12"));
}

static void landing_on_ice_slides_too(void **unused)
{
    expect_play("........\n........\nO.......\n#####II#\n", "", "RA",
                "........\n........\n.......O\n#####II#\n");
}

static void a_slope_is_climbed_from_its_low_side_only(void **unused)
{
    expect_play("...\nO(#\n###\n", "", "R", ".O.\n.(#\n###\n");
    expect_play("...\n#hO\n###\n", "", "L", ".O.\n#h.\n###\n");
    expect_play("...\nO)#\n###\n", "", "R", "...\nO)#\n###\n");
    expect_play(".#.\nOr#\n###\n", "", "R", ".#.\nOr#\n###\n");
}

static void a_mushroom_swaps_left_and_right_until_medicine(void **unused)
{
    expect_play("OT.M.\n#####\n", "", "R .*5 L", "..OM.\n#####\n");
    expect_play("OTM..\n#####\n", "", "R .*5 L .*5 R", "...O.\n#####\n");
}

static void igor_walks_a_cell_in_four_ticks_and_turns_at_walls_and_drops(void **unused)
{
    static const char *const pictures[] = {"O#.}.\n####.\n", "O#.{.\n####.\n", "O#{..\n####.\n",
                                           "O#}..\n####.\n", "O#.}.\n####.\n"};
    Trial *trial = joe_trial("O#}..\n####.\n", "");
    for (int i = 0; i < COUNT(pictures); i++) {
        trial_play(trial, ".*4");
        expect_picture(trial, pictures[i]);
    }
}

static void igor_kills_on_touch(void **unused)
{
    assert_true(dies("O.{\n###\n", ".*5"));
    assert_true(dies("O..\n#{#\n###\n", "R .*9"));
}

static void b_swaps_the_heroes_who_are_solid_and_share_keys(void **unused)
{
    expect_play("OQ.\n###\n", "", "R*9", "OQ.\n###\n");
    expect_play("/OQD\n####\n", "", "L .*5 B*9 R", "O..Q\n####\n");
}

static void the_idle_hero_falls_and_his_death_is_a_death(void **unused)
{
    expect_play("Q.\nO.\n##\n", "", "R", "..\nQO\n##\n");
    assert_true(dies("OQ\n#.\n#*\n", ".*5"));
}

static void joe_must_reach_the_exit_and_jasper_only_without_him(void **unused)
{
    Trial *both = joe_trial("OQ.\n###\n", "LevelExit: 2 0");
    trial_play(both, "B R .*9");
    assert_int_equal(both->outcome, PLAYING);
    Trial *alone = joe_trial(".Q.\n###\n", "LevelExit: 2 0");
    trial_play(alone, "R .*9");
    assert_int_equal(alone->outcome, WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_of_every_kind_are_solid_and_scenery_is_not),
        cmocka_unit_test(a_door_takes_one_key_of_its_own_kind),
        cmocka_unit_test(a_door_underfoot_opens_for_a_key),
        cmocka_unit_test(mines_and_water_kill),
        cmocka_unit_test(a_log_is_pushed_into_a_free_cell_only),
        cmocka_unit_test(a_log_falls_into_a_hole_however_hard_it_is_pushed),
        cmocka_unit_test(a_log_in_water_floats_and_stays),
        cmocka_unit_test(a_log_rests_on_a_hero_until_he_leaves),
        cmocka_unit_test(a_log_passes_in_front_of_an_object),
        cmocka_unit_test(a_cart_is_pushed_whole_and_never_falls),
        cmocka_unit_test(a_cart_carries_what_stands_on_it),
        cmocka_unit_test(a_ball_rolls_until_it_is_blocked),
        cmocka_unit_test(a_ball_runs_down_slopes),
        cmocka_unit_test(a_ball_held_up_on_a_slope_goes_when_the_way_clears),
        cmocka_unit_test(a_ball_sinks_in_water),
        cmocka_unit_test(a_ball_and_a_mine_destroy_each_other),
        cmocka_unit_test(ice_carries_him_until_he_is_off_it_or_blocked),
        cmocka_unit_test(landing_on_ice_slides_too),
        cmocka_unit_test(a_slope_is_climbed_from_its_low_side_only),
        cmocka_unit_test(a_mushroom_swaps_left_and_right_until_medicine),
        cmocka_unit_test(igor_walks_a_cell_in_four_ticks_and_turns_at_walls_and_drops),
        cmocka_unit_test(igor_kills_on_touch),
        cmocka_unit_test(b_swaps_the_heroes_who_are_solid_and_share_keys),
        cmocka_unit_test(the_idle_hero_falls_and_his_death_is_a_death),
        cmocka_unit_test(joe_must_reach_the_exit_and_jasper_only_without_him),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
