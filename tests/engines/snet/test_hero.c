#include "pictures.h"

static const char flat[] = "S...............................\n"
                           "################################\n";

static int speed_of(const char *fields)
{
    Trial *trial = play_picture(flat, 0, 0, fields);
    trial_play(trial, "R*20");
    int before = place_of(trial).x;
    trial_play(trial, "R");
    return place_of(trial).x - before;
}

static void characters_differ_in_speed_and_health(void **unused)
{
    assert_int_equal(speed_of(""), 7);
    assert_int_equal(speed_of("character=soldier"), 6);
    assert_int_equal(speed_of("character=SPY"), 8);
    assert_int_equal(speed_of("powers=speed"), 9);
    assert_int_equal(trial_counter(play_picture(flat, 0, 0, "character=soldier"), "health"), 10);
    assert_int_equal(trial_counter(play_picture(flat, 0, 0, "character=spy"), "health"), 5);
}

static void jump_is_higher_when_held_and_with_the_power_up(void **unused)
{
    assert_int_equal(rise_during(play_picture(flat, 0, 0, ""), "A .*30"), 37);
    assert_int_equal(rise_during(play_picture(flat, 0, 0, ""), "A*30"), 89);
    assert_int_equal(rise_during(play_picture(flat, 0, 0, "powers=jump"), "A*30"), 135);
}

static int jumps_after_the_ledge(const char *script)
{
    Trial *trial = play_picture("S....\n##...\n.....\n.....\n", 0, 0, "");
    while (snet_is_standing(hero_of(trial)))
        trial_play(trial, "R");
    trial_play(trial, script);
    return trial->events[EVENT_JUMP];
}

static void jump_counts_just_after_a_ledge(void **unused)
{
    assert_int_equal(jumps_after_the_ledge("R*2 RA"), 1);
    assert_int_equal(jumps_after_the_ledge("R*4 RA"), 0);
}

static void jump_counts_just_before_landing_but_holding_does_not_repeat(void **unused)
{
    Trial *early = play_picture(flat, 0, 0, "");
    trial_play(early, "A*21 . A*30");
    assert_int_equal(early->events[EVENT_JUMP], 2);
    Trial *held = play_picture(flat, 0, 0, "");
    trial_play(held, "A*80");
    assert_int_equal(held->events[EVENT_JUMP], 1);
}

static void leaning_on_a_wall_slows_a_fall(void **unused)
{
    Trial *trial = play_picture(flat, 0, 0, "place=0,100");
    trial_play(trial, "L*20");
    assert_in_range(place_of(trial).y, 170, 180);
}

static int climb(const char *picture, bool alternates)
{
    Trial *trial = play_picture(picture, 0, 0, "");
    int highest = STANDING;
    Buttons way = BUTTON_LEFT;
    for (int tick = 0; tick < 200; tick++) {
        bool kicks = hero_of(trial)->wall_grace && hero_of(trial)->held;
        trial_tick(trial, way | (kicks ? 0 : BUTTON_A));
        if (alternates && run_saw(trial->run, EVENT_JUMP))
            way = hero_of(trial)->facing < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
        highest = min_int(highest, place_of(trial).y);
    }
    return STANDING - highest;
}

static void two_walls_can_be_climbed_but_not_one(void **unused)
{
    const char *shaft = "...#\n...#\n...#\n...#\n...#\n...#\n...#\n...#\n...#\n.S.#\n####\n";
    assert_true(climb(shaft, true) > 8 * TILE);
    assert_true(climb(shaft, false) < 4 * TILE);
}

static void downhill_gathers_speed_that_lasts(void **unused)
{
    Trial *trial = play_picture("S...............\n"
                                "#`..............\n"
                                "##`.............\n"
                                "###`............\n"
                                "################\n",
                                0, 0, "");
    trial_play(trial, "R*30");
    assert_int_equal(place_of(trial).y, STANDING);
    assert_true(hero_of(trial)->body.velocity.x > 11 * PIXEL);
}

static void crest_throws_a_runner_but_a_slope_holds_one_who_stands(void **unused)
{
    const char *hill = "..../#######\n"
                       "S../########\n"
                       "############\n";
    assert_true(rise_during(play_picture(hill, 0, 0, ""), "R*50") > 2 * TILE + 15);
    Trial *trial = play_picture(hill, 0, 0, "");
    trial_play(trial, "R*19 .*5");
    Point stopped = place_of(trial);
    assert_in_range(stopped.y, STANDING - 2 * TILE + 1, STANDING - 1);
    trial_play(trial, ".*30");
    expect_hero_at(trial, stopped);
}

static void steep_slope_cannot_be_walked_up(void **unused)
{
    const char *cliff = "...f#\n"
                        "S..G#\n"
                        "#####\n";
    assert_true(rise_during(play_picture(cliff, 0, 0, ""), "R*100") < TILE);
}

static void bouncy_tile_throws_him_high(void **unused)
{
    assert_int_equal(rise_during(play_picture("S\n~\n", 0, 0, ""), ".*60"), 183);
}

static void one_way_tile_is_a_floor_from_above(void **unused)
{
    Trial *trial = play_picture("-\nS\n#\n", 0, 0, "");
    trial_play(trial, "A*30");
    assert_int_equal(place_of(trial).y, STANDING - 2 * TILE);
}

static void spikes_kill_and_he_returns_to_the_last_savepoint(void **unused)
{
    Trial *trial = play_picture("S.S.J.^\n#######\n", 0, 0, "");
    trial_play(trial, "R*36");
    assert_int_equal(trial->events[EVENT_DIE], 1);
    wait_for(trial, EVENT_TELEPORT, 25);
    expect_hero_at(trial, (Point){2 * TILE + 8, STANDING});
    assert_int_equal(trial->events[EVENT_SAVE], 1);
    assert_string_equal(trial_cell(trial, (Point){4, 14}), "");
    assert_int_equal(rise_during(trial, "A*30"), 135);
}

static void invincibility_defies_spikes_for_a_while(void **unused)
{
    Trial *trial = play_picture("Si^#\n####\n", 0, 0, "");
    trial_play(trial, "R*240");
    assert_int_equal(trial->events[EVENT_DIE], 0);
    wait_for(trial, EVENT_DIE, 25);
}

static void pickups_and_savepoints_restore(void **unused)
{
    Trial *trial = play_picture("S.ha.#\n######\n", 0, 0, "place=44,564");
    hero_of(trial)->health = hero_of(trial)->ammo = 1;
    trial_play(trial, "R*40");
    assert_int_equal(trial_counter(trial, "health"), 5);
    assert_int_equal(trial_counter(trial, "ammo"), FULL_AMMO);
    trial_play(trial, "L*40");
    assert_int_equal(trial_counter(trial, "health"), 7);
    assert_int_equal(trial->events[EVENT_COLLECT], 2);
}

static void mover_carries_and_crushes(void **unused)
{
    Trial *rider = play_picture("S\nM\n", 0, 0, "");
    trial_play(rider, ".*50");
    expect_hero_at(rider, (Point){108, STANDING});
    Trial *trapped = play_picture("M.S#\n####\n", 0, 0, "");
    trial_play(trapped, ".*28");
    assert_int_equal(trapped->events[EVENT_DIE], 0);
    wait_for(trapped, EVENT_DIE, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_differ_in_speed_and_health),
        cmocka_unit_test(jump_is_higher_when_held_and_with_the_power_up),
        cmocka_unit_test(jump_counts_just_after_a_ledge),
        cmocka_unit_test(jump_counts_just_before_landing_but_holding_does_not_repeat),
        cmocka_unit_test(leaning_on_a_wall_slows_a_fall),
        cmocka_unit_test(two_walls_can_be_climbed_but_not_one),
        cmocka_unit_test(downhill_gathers_speed_that_lasts),
        cmocka_unit_test(crest_throws_a_runner_but_a_slope_holds_one_who_stands),
        cmocka_unit_test(steep_slope_cannot_be_walked_up),
        cmocka_unit_test(bouncy_tile_throws_him_high),
        cmocka_unit_test(one_way_tile_is_a_floor_from_above),
        cmocka_unit_test(spikes_kill_and_he_returns_to_the_last_savepoint),
        cmocka_unit_test(invincibility_defies_spikes_for_a_while),
        cmocka_unit_test(pickups_and_savepoints_restore),
        cmocka_unit_test(mover_carries_and_crushes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
