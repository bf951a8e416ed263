/* What the three heroes meet besides, and how rooms follow one another. */
#include "pictures.h"

#define HEROES "JGR"
#define FALLERS "o*c"

static void the_exit_opens_when_the_diamonds_are_collected(void **unused)
{
    for (const char *hero = HEROES; *hero; hero++) {
        Trial *trial = medley_trial(arena_printf(test_arena(), "%cXy*\n", *hero));
        trial_play(trial, "R*30");
        assert_int_equal(trial->outcome, PLAYING);
        assert_int_equal(trial_counter(trial, "items"), 1);
        trial_play(trial, "L*30");
        assert_int_equal(trial->outcome, WON);
    }
}

static void a_filled_cage_is_a_diamond(void **unused)
{
    Trial *trial = expect_play("####\n"
                               "FC.J\n",
                               ".*2",
                               "####\n"
                               ".*.J\n");
    assert_int_equal(trial_counter(trial, "diamonds"), 1);
    trial_play(trial, "L*12");
    assert_int_equal(trial_counter(trial, "diamonds"), 0);
}

static void a_key_opens_one_door(void **unused)
{
    expect_of_each(HEROES,
                   "?kK.K.\n"
                   "######\n",
                   "R*40",
                   "...?K.\n"
                   "######\n");
}

static void spikes_lava_and_feelers_kill(void **unused)
{
    expect_death_of_each(HEROES, "?.^\n", "R*20");
    expect_death_of_each(HEROES, "?.w\n", "R*20");
    expect_death_of_each(HEROES,
                         "?.\n"
                         "#w\n",
                         "R*20");
    expect_death_of_each(HEROES, "?..f\n", ".*20");
    expect_of_each(HEROES,
                   "?w\n"
                   "##\n",
                   ".*9",
                   "?w\n"
                   "##\n");
}

static void only_george_digs(void **unused)
{
    expect_play("G::\n", "R*12", "..G\n");
    expect_of_each("JR", "?::\n", "R*12", "?::\n");
}

static void a_floor_is_passed_only_from_below(void **unused)
{
    expect_of_each(HEROES,
                   "?\n"
                   "=\n"
                   ".\n",
                   "D*9",
                   "?\n"
                   "=\n"
                   ".\n");
    expect_play("#.#\n"
                "#=#\n"
                "#R#\n",
                "A*9 .*20",
                "#R#\n"
                "#=#\n"
                "#.#\n");
    expect_play(".\n"
                "=\n"
                "G\n",
                "U*9",
                "G\n"
                "=\n"
                ".\n");
}

static void ice_carries_every_hero_on(void **unused)
{
    expect_of_each(HEROES,
                   "?.....#\n"
                   "#~~~~~#\n",
                   "R*4 .*40",
                   ".....?#\n"
                   "#~~~~~#\n");
}

static void george_pushes_what_does_not_fall_any_way(void **unused)
{
    expect_play("G\n"
                "b\n"
                ".\n",
                "D*9",
                ".\n"
                "G\n"
                "b\n");
    expect_play(".\n"
                "o\n"
                "G\n",
                "U*9",
                ".\n"
                "o\n"
                "G\n");
}

static void pieces_and_movers_lift_heroes_and_loose_things(void **unused)
{
    expect_of_each(HEROES FALLERS,
                   "J.#.\n"
                   "#.#.\n"
                   "#.#?\n"
                   "#s#P\n",
                   "R .*30",
                   "..#?\n"
                   "#.#P\n"
                   "#.#.\n"
                   "#J#.\n");
    expect_of_each(HEROES FALLERS,
                   ".J\n"
                   ".#\n"
                   "?#\n"
                   "M#\n",
                   ".*20",
                   "?J\n"
                   "P#\n"
                   ".#\n"
                   ".#\n");
}

static void a_mover_takes_heroes_along(void **unused)
{
    expect_of_each(HEROES,
                   "?...\n"
                   "m...\n",
                   ".*26",
                   "...?\n"
                   "...P\n");
}

static void a_lift_pushes_what_has_room_and_crushes_a_hero_who_has_none(void **unused)
{
    expect_of_each(HEROES "ob",
                   "m?...J\n"
                   "######\n",
                   ".*26",
                   "...P?J\n"
                   "######\n");
    expect_death_of_each(HEROES,
                         "#\n"
                         "?\n"
                         "M\n",
                         ".*12");
    expect_death_of_each(HEROES, "m?#.\n", ".*12");
}

static void a_mover_turns_round_at_what_it_cannot_push(void **unused)
{
    expect_play("mo#.J\n", ".*12", "Po#.J\n");
}

static void heroes_are_solid_and_control_passes_in_reading_order(void **unused)
{
    Trial *trial = expect_play("J.G.R..\n", "B R*12", "J..GR..\n");
    trial_play(trial, "B R*20");
    expect_picture(trial, "J..G..R\n");
    trial_play(trial, "B R*20");
    expect_picture(trial, "..JG..R\n");
    expect_play("R\n"
                "J\n",
                ".*9",
                "R\n"
                "J\n");
}

static void what_is_on_a_runners_head_rides_up_with_him(void **unused)
{
    expect_of_each(HEROES "o",
                   "#\n"
                   ".\n"
                   ".\n"
                   "?\n"
                   "R\n"
                   "M\n",
                   ".*20",
                   "#\n"
                   "?\n"
                   "R\n"
                   "P\n"
                   ".\n"
                   ".\n");
}

static void a_death_restarts_the_room_and_an_exit_leads_to_the_next(void **unused)
{
    Trial *trial = medley_trial("JX\nroom second\nGo.^\n##.#\n");
    trial_play(trial, "R .*4");
    assert_int_equal(trial_status(trial).room, 1);
    trial_play(trial, "R*12 .*30");
    assert_int_equal(trial->events[EVENT_DIE], 1);
    expect_picture(trial, "Go.^\n##.#\n");
}

static void a_room_without_a_hero_is_skipped(void **unused)
{
    Trial *trial = medley_trial("..\nroom b\nJX\nroom c\n..\nroom d\nGX\nroom e\n..\n");
    assert_int_equal(trial_status(trial).room, 1);
    trial_play(trial, "R .*4");
    assert_int_equal(trial_status(trial).room, 3);
    trial_play(trial, "R .*4");
    assert_int_equal(trial->outcome, WON);
    assert_int_equal(trial_status(trial_start(trial->engine, trial->run->world, "room=e")).room, 1);
}

static void progress_goes_on_in_the_same_room_with_the_same_hero(void **unused)
{
    Trial *trial = medley_trial("JX\nroom second\nG..R\n");
    trial_play(trial, "R .*4 B");
    Fields fields = trial_progress(trial);
    assert_string_equal(fields_get(&fields, "room"), "second");
    assert_string_equal(fields_get(&fields, "hero"), "2");
    expect_hero_at(trial_start(trial->engine, trial->run->world, "room=second hero=2"),
                   (Point){3, 0});
    expect_hero_at(trial_start(trial->engine, trial->run->world, "room=second hero=2 place=38,6"),
                   (Point){1, 0});
    expect_hero_at(trial_start(trial->engine, trial->run->world, "room=second hero=2 place=0,0"),
                   (Point){3, 0});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exit_opens_when_the_diamonds_are_collected),
        cmocka_unit_test(a_filled_cage_is_a_diamond),
        cmocka_unit_test(a_key_opens_one_door),
        cmocka_unit_test(spikes_lava_and_feelers_kill),
        cmocka_unit_test(only_george_digs),
        cmocka_unit_test(a_floor_is_passed_only_from_below),
        cmocka_unit_test(ice_carries_every_hero_on),
        cmocka_unit_test(george_pushes_what_does_not_fall_any_way),
        cmocka_unit_test(pieces_and_movers_lift_heroes_and_loose_things),
        cmocka_unit_test(a_mover_takes_heroes_along),
        cmocka_unit_test(a_lift_pushes_what_has_room_and_crushes_a_hero_who_has_none),
        cmocka_unit_test(a_mover_turns_round_at_what_it_cannot_push),
        cmocka_unit_test(heroes_are_solid_and_control_passes_in_reading_order),
        cmocka_unit_test(what_is_on_a_runners_head_rides_up_with_him),
        cmocka_unit_test(a_death_restarts_the_room_and_an_exit_leads_to_the_next),
        cmocka_unit_test(a_room_without_a_hero_is_skipped),
        cmocka_unit_test(progress_goes_on_in_the_same_room_with_the_same_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
