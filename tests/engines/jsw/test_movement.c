/* Walking, jumping, falling, stairs and conveyors, with the original's quirks. */
#include "pictures.h"

static Trial *on_open_floor(void)
{
    return start_picture("......W.......\n"
                         "..............\n"
                         "==============\n");
}

static void he_steps_on_every_second_tick_with_the_buttons_of_both(void **unused)
{
    Trial *trial = on_open_floor();
    Point start = trial_status(trial).at;
    trial_play(trial, "R");
    expect_hero_at(trial, start);
    trial_play(trial, ".");
    expect_hero_at(trial, point_add(start, (Point){2, 0}));
    trial_play(trial, "A R .*2");
    expect_hero_at(trial, point_add(start, (Point){6, -4}));
}

static void he_walks_two_pixels_a_step_and_turning_takes_one(void **unused)
{
    Trial *trial = on_open_floor();
    expect_move(trial, "R*5", 10, 0);
    expect_move(trial, ".*3 L", 0, 0);
    expect_move(trial, "L*2", -4, 0);
}

static void left_and_right_together_change_nothing(void **unused)
{
    Trial *trial = on_open_floor();
    expect_move(trial, "LR*3", 0, 0);
    expect_move(trial, "R LR*3", 8, 0);
}

static void a_jump_follows_its_arc(void **unused)
{
    static const int changes[] = {-4, -4, -3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4};
    Trial *trial = on_open_floor();
    expect_move(trial, "RA", 2, 0);
    for (int i = 0; i < COUNT(changes); i++)
        expect_move(trial, "L", 2, changes[i]);
    expect_move(trial, "L", 0, 4);
    expect_move(trial, "R", 2, 0);
    assert_int_equal(trial->events[EVENT_JUMP], 1);
    assert_int_equal(trial->events[EVENT_LAND], 1);
}

static void turning_and_jumping_together_goes_straight_up(void **unused)
{
    expect_move(on_open_floor(), "LA L*8", 0, -20);
}

static void he_jumps_up_through_floors_and_lands_one_or_two_cells_higher(void **unused)
{
    expect_move(start_picture("W.\n"
                              "==\n"
                              "==\n"),
                "A .*30", 0, -8);
    expect_move(start_picture("W=\n"
                              "..\n"
                              "==\n"),
                "A .*30", 0, -16);
    expect_move(start_picture("==\n"
                              "W.\n"
                              "..\n"
                              "==\n"),
                "A .*30", 0, 0);
}

static void one_foot_on_a_floor_is_enough(void **unused)
{
    Trial *trial = start_picture("W..\n"
                                 "...\n"
                                 "=..\n"
                                 "...\n"
                                 "===\n");
    expect_move(trial, "R*4", 8, 0);
    expect_move(trial, "R", 0, 0);
    expect_move(trial, "R*4", 0, 16);
}

static void items_and_scenery_do_not_hold_him_up(void **unused)
{
    expect_move(start_picture("W..*\n"
                              "....\n"
                              "*%..\n"
                              "==..\n"),
                ".*9", 0, 8);
}

static void a_drop_of_four_cells_is_safe_and_five_is_fatal(void **unused)
{
    expect_move(start_picture("W.\n"
                              "..\n"
                              "..\n"
                              "..\n"
                              "..\n"
                              "..\n"
                              "==\n"),
                ".*20", 0, 32);
    expect_death(start_picture("W.\n"
                               "..\n"
                               "..\n"
                               "..\n"
                               "..\n"
                               "..\n"
                               "..\n"
                               "==\n"),
                 ".*12");
}

static void a_jump_may_end_two_cells_lower_but_not_three(void **unused)
{
    expect_move(start_picture("W.....\n"
                              "......\n"
                              "=.....\n"
                              "......\n"
                              "....==\n"),
                "RA .*30", 36, 16);
    expect_death(start_picture("W.....\n"
                               "......\n"
                               "=.....\n"
                               "......\n"
                               "......\n"
                               "....==\n"),
                 "RA .*25");
}

static void a_wall_at_head_height_stops_him_only_going_right(void **unused)
{
    const char *picture = ".#..W..#.\n"
                          ".........\n"
                          "=========\n";
    expect_move(start_picture(picture), "R*12", 14, 0);
    expect_move(start_picture(picture), "L*17", -32, 0);
}

static void a_wall_at_his_feet_stops_him_both_ways(void **unused)
{
    const char *picture = "..W...\n"
                          "#....#\n"
                          "======\n";
    expect_move(start_picture(picture), "R*12", 14, 0);
    expect_move(start_picture(picture), "L*12", -8, 0);
}

static void a_blocked_jump_goes_on_once_it_clears_the_wall(void **unused)
{
    Trial *trial = start_picture("W.####\n"
                                 "..####\n"
                                 "======\n");
    expect_move(trial, "R*3 RA .*4", 6, -14);
    expect_move(trial, ".", 2, -2);
}

static void bumping_his_head_ends_a_jump(void **unused)
{
    Trial *trial = start_picture("####\n"
                                 "....\n"
                                 "W...\n"
                                 "....\n"
                                 "====\n");
    expect_move(trial, "RA .*3", 6, -8);
    expect_move(trial, "R*2", 0, 8);
}

static void he_can_bump_his_head_on_the_way_down(void **unused)
{
    Trial *trial = start_picture("#.....\n"
                                 "......\n"
                                 "......\n"
                                 "....W.\n"
                                 "......\n"
                                 "======\n");
    expect_move(trial, "L*3 LA .*10", -26, -20);
    expect_move(trial, ".", 0, 4);
    expect_move(trial, ".*9", 0, 16);
}

static void a_bump_can_push_him_into_a_wall_and_through_it(void **unused)
{
    Trial *trial = start_picture("#......\n"
                                 ".......\n"
                                 "#....W.\n"
                                 ".......\n"
                                 "=======\n");
    expect_move(trial, "L*4 LA .*13", -34, -16);
    expect_move(trial, ".*9", 0, 16);
}

static void he_climbs_and_descends_stairs_a_cell_at_a_time(void **unused)
{
    Trial *trial = start_picture("W../==`...\n"
                                 "../....`..\n"
                                 "==========\n");
    expect_move(trial, "R*3", 6, 0);
    expect_move(trial, "R", 2, -8);
    expect_move(trial, "R*4", 8, -8);
    expect_move(trial, "R*24", 48, 16);
    expect_move(trial, "L*17", -32, -16);
    expect_move(trial, "L*16", -32, 16);
}

static void on_stairs_he_is_drawn_on_a_smooth_slope(void **unused)
{
    Trial *trial = start_picture("W../\n"
                                 "../.\n"
                                 "====\n");
    take_steps(trial, "R*3");
    for (int i = 0, top = trial_status(trial).hero.y; i < 8; i++) {
        take_steps(trial, "R");
        assert_int_equal(trial_status(trial).hero.y, top -= 2);
    }
}

static void a_jump_passes_through_stairs_or_lands_on_them(void **unused)
{
    expect_move(start_picture("..../..\n"
                              "W../...\n"
                              "../....\n"
                              "=======\n"),
                "R RA .*30", 28, -16);
    expect_move(start_picture(".../...\n"
                              "W./....\n"
                              "./.....\n"
                              "=======\n"),
                "R*3 RA .*30", 42, 0);
}

static void stairs_are_walked_through_from_behind(void **unused)
{
    expect_move(start_picture("W.`...\n"
                              "...`..\n"
                              "======\n"),
                "R*16", 32, 0);
}

static void a_conveyor_turns_him_and_takes_him(void **unused)
{
    expect_move(start_picture("W....\n"
                              ".....\n"
                              ">>>>>\n"),
                ".*4", 8, 0);
    expect_move(start_picture("...W.\n"
                              ".....\n"
                              "<<<<<\n"),
                ".*4", -6, 0);
}

static void he_can_walk_against_a_conveyor_until_he_lets_go(void **unused)
{
    Trial *trial = start_picture("W.......\n"
                                 "........\n"
                                 "==<<<<<<\n");
    expect_move(trial, "R*16", 32, 0);
    expect_move(trial, ". R*3", 0, 0);
    expect_move(trial, ". R*3", -8, 0);
}

static void holding_against_a_conveyor_that_he_fell_on_keeps_him_still(void **unused)
{
    Trial *trial = start_picture("W....\n"
                                 ".....\n"
                                 ".....\n"
                                 ">>>>>\n");
    expect_move(trial, "L*10", 0, 8);
    expect_move(trial, ". L*2", 6, 0);
}

static void a_killer_underfoot_kills_even_beside_a_floor(void **unused)
{
    expect_death(start_picture("W..\n"
                               "...\n"
                               "==^\n"),
                 "R*4");
}

static void a_killer_can_be_jumped_and_one_below_the_floor_is_harmless(void **unused)
{
    expect_move(start_picture("W......\n"
                              "...^...\n"
                              "=======\n"
                              "^^^^^^^\n"),
                "R RA .*20", 38, 0);
}

static void he_collects_what_is_in_his_two_columns_once(void **unused)
{
    Trial *trial = start_picture("W.*...*\n"
                                 "..*....\n"
                                 "=======\n");
    take_steps(trial, "R*3");
    assert_int_equal(trial_counter(trial, "items"), 0);
    take_steps(trial, "R*4");
    assert_int_equal(trial_counter(trial, "items"), 2);
    assert_int_equal(trial->events[EVENT_COLLECT], 2);
    assert_string_equal(trial_cell(trial, point_add(MIDDLE, (Point){2, 0})), "");
    assert_string_equal(trial_cell(trial, point_add(MIDDLE, (Point){6, 0})), "item");
}

static void an_item_underfoot_is_collected_only_when_he_sinks_into_its_row(void **unused)
{
    Trial *level = start_picture("W..*\n"
                                 "....\n"
                                 "*=..\n");
    take_steps(level, ".");
    assert_int_equal(trial_counter(level, "items"), 0);
    Trial *on_stairs = start_picture("W..*\n"
                                     "....\n"
                                     "*/..\n");
    take_steps(on_stairs, ".");
    assert_int_equal(trial_counter(on_stairs, "items"), 1);
}

static void a_killer_comes_before_an_item(void **unused)
{
    Trial *trial = start_picture("W.*\n"
                                 "..^\n"
                                 "===\n");
    expect_death(trial, "R*4");
    assert_int_equal(trial_counter(trial, "items"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_steps_on_every_second_tick_with_the_buttons_of_both),
        cmocka_unit_test(he_walks_two_pixels_a_step_and_turning_takes_one),
        cmocka_unit_test(left_and_right_together_change_nothing),
        cmocka_unit_test(a_jump_follows_its_arc),
        cmocka_unit_test(turning_and_jumping_together_goes_straight_up),
        cmocka_unit_test(he_jumps_up_through_floors_and_lands_one_or_two_cells_higher),
        cmocka_unit_test(one_foot_on_a_floor_is_enough),
        cmocka_unit_test(items_and_scenery_do_not_hold_him_up),
        cmocka_unit_test(a_drop_of_four_cells_is_safe_and_five_is_fatal),
        cmocka_unit_test(a_jump_may_end_two_cells_lower_but_not_three),
        cmocka_unit_test(a_wall_at_head_height_stops_him_only_going_right),
        cmocka_unit_test(a_wall_at_his_feet_stops_him_both_ways),
        cmocka_unit_test(a_blocked_jump_goes_on_once_it_clears_the_wall),
        cmocka_unit_test(bumping_his_head_ends_a_jump),
        cmocka_unit_test(he_can_bump_his_head_on_the_way_down),
        cmocka_unit_test(a_bump_can_push_him_into_a_wall_and_through_it),
        cmocka_unit_test(he_climbs_and_descends_stairs_a_cell_at_a_time),
        cmocka_unit_test(on_stairs_he_is_drawn_on_a_smooth_slope),
        cmocka_unit_test(a_jump_passes_through_stairs_or_lands_on_them),
        cmocka_unit_test(stairs_are_walked_through_from_behind),
        cmocka_unit_test(a_conveyor_turns_him_and_takes_him),
        cmocka_unit_test(he_can_walk_against_a_conveyor_until_he_lets_go),
        cmocka_unit_test(holding_against_a_conveyor_that_he_fell_on_keeps_him_still),
        cmocka_unit_test(a_killer_underfoot_kills_even_beside_a_floor),
        cmocka_unit_test(a_killer_can_be_jumped_and_one_below_the_floor_is_harmless),
        cmocka_unit_test(he_collects_what_is_in_his_two_columns_once),
        cmocka_unit_test(an_item_underfoot_is_collected_only_when_he_sinks_into_its_row),
        cmocka_unit_test(a_killer_comes_before_an_item),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
