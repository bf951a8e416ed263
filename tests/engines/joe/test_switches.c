/* Switches, buttons, moving pieces and teleports. */
#include "pictures.h"

static const char corridor[] = "O1.#...\n"
                               "#######\n";
static const char slides_right[] = "Switch 1: 3 0 1 0 3";

static void a_piece_takes_two_ticks_a_step(void **unused)
{
    Trial *trial = joe_trial(corridor, slides_right);
    trial_play(trial, "R . .");
    expect_picture(trial, ".O..#..\n");
    trial_play(trial, ".");
    expect_picture(trial, ".O..#..\n");
    trial_play(trial, ".");
    expect_picture(trial, ".O...#.\n");
}

static void a_switch_fires_on_entering_and_not_while_he_stays(void **unused)
{
    expect_play(corridor, slides_right, "R .*50", ".O....#\n");
    expect_play(corridor, slides_right, "R .*9 L .*9 R", ".O.#...\n");
}

static void a_firing_while_the_piece_moves_is_ignored(void **unused)
{
    expect_play("O11#...\n#######\n", slides_right, "R*6", ".1O...#\n");
}

static void clone_switches_work_the_same_piece(void **unused)
{
    expect_play("O11#...\n#######\n", slides_right, "R .*12 R", ".1O#...\n");
}

static void a_button_is_solid_and_fires_from_its_own_side(void **unused)
{
    expect_play(corridor, "Switch 1: 3 0 1 0 3 <", "R*4", "O!....#\n");
    expect_play(corridor, "Switch 1: 3 0 1 0 3 >", "R*4", "O!.#...\n");
}

static void a_piece_stops_at_the_edge_and_comes_back(void **unused)
{
    const char *before = "...#.O1\n#######\n";
    expect_play(before, "Switch 1: 3 0 -2 0 9", "R", "#.....O\n");
    expect_play(before, "Switch 1: 3 0 -2 0 9", "R .*9 L .*9 R", "...#..O\n");
}

static void a_piece_destroys_objects_only_where_it_lands(void **unused)
{
    expect_play("O1#/*/o.\n########\n", "Switch 1: 2 0 2 0 2", "R", ".O././#.\n");
}

static void a_piece_kills_a_hero_or_igor(void **unused)
{
    Trial *trial = joe_trial(corridor, "Switch 1: 3 0 -1 0 2");
    trial_play(trial, "R .*9");
    assert_int_equal(trial->events[EVENT_DIE], 1);
    expect_play("O1#{#\n#####\n", "Switch 1: 2 0 1 0 1", "R .*9 R", ".1O##\n");
}

static void a_lift_carries_him_and_he_takes_what_he_meets(void **unused)
{
    Trial *trial = joe_trial("...\n./.\nO1.\n#~#\n", "Switch 1: 1 3 0 -1 2");
    trial_play(trial, "R .*9");
    expect_picture(trial, ".O.\n.~.\n...\n#.#\n");
    assert_int_equal(trial_counter(trial, "keys"), 1);
}

static void a_lift_carries_a_pile_in_every_direction(void **unused)
{
    const char *before = ".....\n...o.\n...Q.\nO1.~.\n##...\n";
    expect_play(before, "Switch 1: 3 3 0 -1 1", "R", "...o.\n...Q.\n...~.\n.O...\n##...\n");
    expect_play(before, "Switch 1: 3 3 1 0 1", "R", ".....\n....o\n....Q\n.O..~\n##...\n");
    expect_play(before, "Switch 1: 3 3 -1 1 1", "R", ".....\n.....\n..o..\n.OQ..\n##~..\n");
}

static void igor_rides_a_lift(void **unused)
{
    Trial *trial = joe_trial("....\n...{\nO1.~\n##..\n", "Switch 1: 3 2 0 -1 1");
    trial_play(trial, "R .*3");
    expect_picture(trial, "...}\n...~\n.O..\n##..\n");
}

static void a_rider_is_left_behind_at_a_wall(void **unused)
{
    expect_play("O1.#.\n#~...\n#####\n", "Switch 1: 1 1 1 0 3", "R", ".1.#.\n#.O.~\n#####\n");
}

static void a_lift_crushes_its_rider_against_a_ceiling(void **unused)
{
    Trial *trial = joe_trial(".#\nO1\n#~\n", "Switch 1: 1 2 0 -1 1");
    trial_play(trial, "R .*4");
    assert_int_equal(trial->events[EVENT_DIE], 1);
}

static void a_gate_leads_both_ways_unless_it_is_one_way(void **unused)
{
    const char *before = "O+#+.\n#^#^#\n";
    expect_play(before, "Teleport: 1 0 3 0", "R", ".+#O.\n");
    expect_play(before, "Teleport: 1 0 3 0", "R .*9 R .*9 L", ".O#+.\n");
    expect_play(before, "Teleport: 1 0 3 0 *", "R .*9 R .*9 L", ".+#O.\n");
}

static void a_gate_ends_a_jump_and_arriving_triggers_what_is_there(void **unused)
{
    Trial *trial = joe_trial("......./.\n.........\nO........\n#########\n", "Teleport: 1 1 7 0");
    trial_play(trial, "RA .*30");
    expect_hero_at(trial, (Point){7, 2});
    assert_int_equal(trial_counter(trial, "keys"), 1);
}

static void a_gate_whose_far_end_is_solid_does_nothing(void **unused)
{
    expect_play("O..#\n####\n", "Teleport: 1 0 3 0", "R", ".O.#\n");
}

static void a_ball_that_is_a_piece_is_not_held_up(void **unused)
{
    Trial *trial = joe_trial("..#\n"
                             "O1@\n"
                             "###\n",
                             "Switch 1: 2 1 0 -1 1");
    trial_play(trial, "R*3");
    expect_picture(trial, "...\n"
                          ".O@\n"
                          "###\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_that_is_a_piece_is_not_held_up),
        cmocka_unit_test(a_piece_takes_two_ticks_a_step),
        cmocka_unit_test(a_switch_fires_on_entering_and_not_while_he_stays),
        cmocka_unit_test(a_firing_while_the_piece_moves_is_ignored),
        cmocka_unit_test(clone_switches_work_the_same_piece),
        cmocka_unit_test(a_button_is_solid_and_fires_from_its_own_side),
        cmocka_unit_test(a_piece_stops_at_the_edge_and_comes_back),
        cmocka_unit_test(a_piece_destroys_objects_only_where_it_lands),
        cmocka_unit_test(a_piece_kills_a_hero_or_igor),
        cmocka_unit_test(a_lift_carries_him_and_he_takes_what_he_meets),
        cmocka_unit_test(a_lift_carries_a_pile_in_every_direction),
        cmocka_unit_test(igor_rides_a_lift),
        cmocka_unit_test(a_rider_is_left_behind_at_a_wall),
        cmocka_unit_test(a_lift_crushes_its_rider_against_a_ceiling),
        cmocka_unit_test(a_gate_leads_both_ways_unless_it_is_one_way),
        cmocka_unit_test(a_gate_ends_a_jump_and_arriving_triggers_what_is_there),
        cmocka_unit_test(a_gate_whose_far_end_is_solid_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
