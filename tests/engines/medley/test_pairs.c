/* Each rule on each thing that it acts on. A room needs a hero, so many have a Joe in a corner. */
#include "pictures.h"

#define HEROES "JGR"
#define FALLERS "o*c"

static void belts_carry_heroes_and_loose_things_until_they_are_blocked(void **unused)
{
    expect_of_each(HEROES FALLERS "b",
                   "?...#J\n"
                   ">>>>##\n",
                   ".*40",
                   "...?#J\n"
                   ">>>>##\n");
    expect_of_each(HEROES FALLERS "b",
                   "J#...?\n"
                   "##<<<<\n",
                   ".*40",
                   "J#?...\n"
                   "##<<<<\n");
}

static void belts_carry_piles_and_queues_one_cell_at_a_time(void **unused)
{
    expect_play("c.....J\n"
                "ccc...#\n"
                ">>>>>>#\n",
                ".*8",
                ".c....J\n"
                ".ccc..#\n"
                ">>>>>>#\n");
    expect_play(".c..J\n"
                ">><<#\n",
                ".*8",
                "..c.J\n"
                ">><<#\n");
}

static void things_fall_and_the_round_ones_shed_what_lands_on_them(void **unused)
{
    expect_of_each(FALLERS,
                   ".?.J\n"
                   "...#\n"
                   "...#\n",
                   ".*6",
                   "...J\n"
                   "...#\n"
                   ".?.#\n");
    expect_of_each(FALLERS,
                   ".?.J\n"
                   ".o.#\n",
                   ".*2",
                   "...J\n"
                   "?o.#\n");
    expect_of_each(FALLERS,
                   ".?.J\n"
                   ".c.#\n",
                   ".*9",
                   ".?.J\n"
                   ".c.#\n");
    expect_play("o.*J\n"
                "o.o#\n",
                ".*2",
                "o..J\n"
                "o*o#\n");
}

static void things_rest_on_a_door_and_fall_when_it_opens(void **unused)
{
    expect_of_each(FALLERS,
                   "..?\n"
                   "JLD\n"
                   "##.\n",
                   ".*9",
                   "..?\n"
                   "JLD\n"
                   "##.\n");
    expect_of_each(FALLERS,
                   "..?\n"
                   "JLD\n"
                   "##.\n",
                   "R .*6 C .*8",
                   "...\n"
                   ".J.\n"
                   "##?\n");
}

static void things_rest_on_a_piece_and_fall_when_it_goes(void **unused)
{
    expect_of_each(FALLERS,
                   "..?..\n"
                   "Jsp..\n"
                   "##.##\n",
                   ".*9",
                   "..?..\n"
                   "JsP..\n"
                   "##.##\n");
    expect_of_each(FALLERS,
                   "..?..\n"
                   "Jsp..\n"
                   "##.##\n",
                   "R .*16",
                   ".....\n"
                   ".J..P\n"
                   "##?##\n");
}

static void things_rest_on_a_mover_and_fall_when_it_goes(void **unused)
{
    expect_of_each(FALLERS,
                   "?...J\n"
                   "m...#\n"
                   ".####\n",
                   ".*2",
                   "?...J\n"
                   "P...#\n"
                   ".####\n");
    expect_of_each(FALLERS,
                   "?...J\n"
                   "m...#\n"
                   ".####\n",
                   ".*26",
                   "....J\n"
                   "...P#\n"
                   "?####\n");
}

static void what_falls_kills_any_hero_from_above_but_may_rest_on_his_head(void **unused)
{
    expect_death_of_each(HEROES,
                         "o\n"
                         ".\n"
                         "?\n",
                         ".*4");
    expect_death_of_each(HEROES,
                         "*\n"
                         ".\n"
                         "?\n",
                         ".*4");
    expect_death_of_each(HEROES,
                         "c\n"
                         ".\n"
                         "?\n",
                         ".*4");
    expect_of_each(HEROES,
                   "o\n"
                   "?\n",
                   ".*9",
                   "o\n"
                   "?\n");
}

static void any_hero_pushes(void **unused)
{
    expect_of_each(HEROES,
                   "?o..#\n"
                   "#####\n",
                   "R*30",
                   "..?o#\n"
                   "#####\n");
    expect_of_each(HEROES,
                   "?c..#\n"
                   "#####\n",
                   "R*30",
                   "..?c#\n"
                   "#####\n");
    expect_of_each(HEROES,
                   "?b..#\n"
                   "#####\n",
                   "R*30",
                   "..?b#\n"
                   "#####\n");
    expect_of_each(HEROES,
                   "?oo..\n"
                   "#####\n",
                   "R*20",
                   "?oo..\n"
                   "#####\n");
}

static void teleports_take_heroes_and_do_not_send_them_back(void **unused)
{
    expect_of_each(HEROES,
                   "?1#1.\n"
                   "#####\n",
                   "R*4 .*20",
                   ".1#?.\n"
                   "#####\n");
}

static void teleports_take_all_that_falls(void **unused)
{
    expect_of_each(FALLERS,
                   "?#1J\n"
                   "1#.#\n",
                   ".*9",
                   ".#1J\n"
                   "1#?#\n");
    expect_of_each(FALLERS,
                   "?##J\n"
                   "1#1#\n",
                   ".*9",
                   ".##J\n"
                   "1#?#\n");
}

static void teleports_take_feelers(void **unused)
{
    expect_play("###J\n"
                "F1##\n"
                "####\n"
                "1..#\n",
                ".*5",
                "###J\n"
                ".1##\n"
                "####\n"
                "1F.#\n");
}

static void a_teleport_waits_until_its_far_end_is_free(void **unused)
{
    expect_play("c#...\n"
                "c#...\n"
                "1#1.J\n"
                "#####\n",
                ".*20",
                ".#...\n"
                ".#...\n"
                "c#c.J\n"
                "#####\n");
}

static void buttons_feel_heroes_and_all_that_falls(void **unused)
{
    expect_of_each("JR" FALLERS,
                   "?.J\n"
                   "_D#\n",
                   ".*9",
                   "..J\n"
                   "?.#\n");
    expect_play("G.\n"
                "_D\n",
                "D .*4",
                "..\n"
                "G.\n");
}

static void buttons_feel_feelers(void **unused)
{
    expect_play("###J\n"
                "F_D#\n",
                ".",
                "###J\n"
                ".F.#\n");
}

static void tripwires_feel_heroes_feelers_and_all_that_falls(void **unused)
{
    expect_of_each(HEROES FALLERS,
                   "DT..?#J\n"
                   "#######\n",
                   ".",
                   ".T..?#J\n"
                   "#######\n");
    expect_play("DT.F.#J\n"
                "#######\n",
                ".",
                ".T..F#J\n"
                "#######\n");
    expect_play("DT...#J\n"
                "#######\n",
                ".*3",
                "DT...#J\n"
                "#######\n");
}

static void a_live_wire_opens_a_door(void **unused)
{
    expect_of_each(HEROES,
                   "?L..\n"
                   "#+D#\n",
                   "R*4 .*4 C .*2",
                   ".?..\n"
                   "#+.#\n");
}

static void a_live_wire_fires_a_laser_which_loose_things_stop(void **unused)
{
    expect_death_of_each(HEROES,
                         "!+V..?\n"
                         "######\n",
                         ".*3");
    expect_of_each(HEROES,
                   "!+V.c?\n"
                   "######\n",
                   ".*9",
                   "!+V.c?\n"
                   "######\n");
    expect_play("!+V.F.#J\n"
                "########\n",
                ".*3",
                "!+V...#J\n"
                "########\n");
}

static void a_live_wire_reverses_a_whole_belt_but_a_button_beside_it_does_not(void **unused)
{
    expect_play("....c.J\n"
                "!+>>>>#\n",
                ".*32",
                ".c....J\n"
                "!+>>>>#\n");
    expect_play("c...cJ\n"
                ">>>>_#\n",
                ".*32",
                "....cJ\n"
                ">>>>c#\n");
}

static void a_live_wire_sends_a_piece_out_and_a_dead_one_brings_it_back(void **unused)
{
    Trial *trial = expect_play("JL...\n"
                               "#+p..\n",
                               "R .*4 C .*10",
                               ".J...\n"
                               "#+..P\n");
    trial_play(trial, "C .*10");
    expect_picture(trial, ".J...\n"
                          "#+P..\n");
}

static void a_wired_mover_runs_only_while_it_is_live(void **unused)
{
    Trial *trial = expect_play("JL....\n"
                               "#+m...\n",
                               "R .*20",
                               ".J....\n"
                               "#+P...\n");
    trial_play(trial, "C .*15 C .*40");
    expect_picture(trial, ".J....\n"
                          "#+..P.\n");
}

static void a_wired_teleport_works_only_while_it_is_live(void **unused)
{
    Trial *trial = expect_play("..c#.\n"
                               "JL1#1\n"
                               "#++##\n",
                               "R .*20",
                               "...#.\n"
                               ".Jc#1\n"
                               "#++##\n");
    trial_play(trial, "C .*2");
    expect_picture(trial, "...#.\n"
                          ".J1#c\n"
                          "#++##\n");
}

static void feelers_follow_whatever_is_solid_now(void **unused)
{
    expect_of_each("Do#",
                   "#####J\n"
                   "F.?.##\n"
                   "#.####\n"
                   "#.####\n",
                   ".*5",
                   "#####J\n"
                   "..?.##\n"
                   "#F####\n"
                   "#.####\n");
    expect_play("#####J\n"
                "F.p.##\n"
                "#.####\n"
                "#.####\n",
                ".*5",
                "#####J\n"
                "..P.##\n"
                "#F####\n"
                "#.####\n");
    expect_play("##!##J\n"
                "F.D.##\n"
                "#.####\n"
                "#.####\n",
                ".*5",
                "##!##J\n"
                "..F.##\n"
                "#.####\n"
                "#.####\n");
}

static void bombs_clear_earth_boulders_and_whatever_is_destroyable(void **unused)
{
    expect_of_each(":oc%",
                   "#!##J\n"
                   "?q?##\n"
                   "#####\n",
                   ".*2",
                   "#!##J\n"
                   "...##\n"
                   "#####\n");
    expect_of_each("*#b",
                   "#!##J\n"
                   "?q?##\n"
                   "#####\n",
                   ".*2",
                   "#!##J\n"
                   "?.?##\n"
                   "#####\n");
}

static void bombs_kill_feelers_and_heroes(void **unused)
{
    expect_play("#!##J\n"
                "#qF##\n"
                "#####\n",
                ".*2",
                "#!##J\n"
                "#..##\n"
                "#####\n");
    expect_death_of_each(HEROES,
                         "#!#\n"
                         "#q?\n",
                         ".*2");
}

static void what_falls_slides_on_ice_until_it_is_blocked_or_off_it(void **unused)
{
    expect_of_each(HEROES,
                   "?o....#\n"
                   "##~~~~#\n",
                   "R*4 .*20",
                   ".?...o#\n"
                   "##~~~~#\n");
    expect_of_each(FALLERS,
                   "J#.....?\n"
                   "####~~<<\n",
                   ".*40",
                   "J#.?....\n"
                   "####~~<<\n");
    expect_play("Jb..c.\n"
                "##~~~~\n",
                "R .*20",
                ".Jb.c.\n"
                "##~~~~\n");
}

static void lifts_do_not_pass_through_each_other(void **unused)
{
    expect_play("Js....\n"
                "##p..N\n",
                "R .*30",
                ".J....\n"
                "##.PP.\n");
    expect_play("J....\n"
                "#m..n\n",
                ".*20",
                "J....\n"
                "#P..P\n");
}

static void lifts_in_a_row_go_as_one(void **unused)
{
    Trial *trial = expect_play("J......\n"
                               "#mmm...\n",
                               ".*30",
                               "J......\n"
                               "#...PPP\n");
    trial_play(trial, ".*50");
    expect_picture(trial, "J......\n"
                          "#PPP...\n");
}

static void a_one_way_mover_holds_a_hero_only_from_above(void **unused)
{
    expect_of_each(HEROES,
                   "...\n"
                   "?..\n"
                   "W##\n",
                   ".*8",
                   "?..\n"
                   "P..\n"
                   ".##\n");
    expect_of_each(HEROES,
                   "...\n"
                   "...\n"
                   "...\n"
                   "?W.\n",
                   "R*14",
                   "...\n"
                   ".P.\n"
                   "...\n"
                   "..?\n");
}

static void a_floor_may_be_deadly_or_pushable(void **unused)
{
    expect_death_of_each(HEROES,
                         "?\n"
                         "g\n",
                         ".*2");
    expect_of_each(HEROES,
                   "?t.#\n"
                   "####\n",
                   "R*20",
                   ".?t#\n"
                   "####\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(belts_carry_heroes_and_loose_things_until_they_are_blocked),
        cmocka_unit_test(belts_carry_piles_and_queues_one_cell_at_a_time),
        cmocka_unit_test(things_fall_and_the_round_ones_shed_what_lands_on_them),
        cmocka_unit_test(things_rest_on_a_door_and_fall_when_it_opens),
        cmocka_unit_test(things_rest_on_a_piece_and_fall_when_it_goes),
        cmocka_unit_test(things_rest_on_a_mover_and_fall_when_it_goes),
        cmocka_unit_test(what_falls_kills_any_hero_from_above_but_may_rest_on_his_head),
        cmocka_unit_test(any_hero_pushes),
        cmocka_unit_test(teleports_take_heroes_and_do_not_send_them_back),
        cmocka_unit_test(teleports_take_all_that_falls),
        cmocka_unit_test(teleports_take_feelers),
        cmocka_unit_test(a_teleport_waits_until_its_far_end_is_free),
        cmocka_unit_test(buttons_feel_heroes_and_all_that_falls),
        cmocka_unit_test(buttons_feel_feelers),
        cmocka_unit_test(tripwires_feel_heroes_feelers_and_all_that_falls),
        cmocka_unit_test(a_live_wire_opens_a_door),
        cmocka_unit_test(a_live_wire_fires_a_laser_which_loose_things_stop),
        cmocka_unit_test(a_live_wire_reverses_a_whole_belt_but_a_button_beside_it_does_not),
        cmocka_unit_test(a_live_wire_sends_a_piece_out_and_a_dead_one_brings_it_back),
        cmocka_unit_test(a_wired_mover_runs_only_while_it_is_live),
        cmocka_unit_test(a_wired_teleport_works_only_while_it_is_live),
        cmocka_unit_test(feelers_follow_whatever_is_solid_now),
        cmocka_unit_test(bombs_clear_earth_boulders_and_whatever_is_destroyable),
        cmocka_unit_test(bombs_kill_feelers_and_heroes),
        cmocka_unit_test(what_falls_slides_on_ice_until_it_is_blocked_or_off_it),
        cmocka_unit_test(lifts_do_not_pass_through_each_other),
        cmocka_unit_test(lifts_in_a_row_go_as_one),
        cmocka_unit_test(a_one_way_mover_holds_a_hero_only_from_above),
        cmocka_unit_test(a_floor_may_be_deadly_or_pushable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
