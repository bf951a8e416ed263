#include "pictures.h"

#include "snet/weapons.h"

static const char flat[] = "S...............................\n"
                           "################################\n";

static void every_weapon_hurts_breaks_and_flips(void **unused)
{
    for (Weapon weapon = WEAPON_GRAPPLE; weapon < WEAPON_COUNT; weapon++) {
        Trial *trial = play_armed("SX#\n###\n", SPAWNER, 0, weapon);
        trial_play(trial, "B");
        assert_int_equal(trial->run->events[0].variant, weapon);
        trial_play(trial, ".*3");
        assert_true(foe_of(trial, SPAWNER)->health < snet_species(foe_of(trial, SPAWNER))->health);

        trial = play_armed("S%#\n###\n", 0, 0, weapon);
        trial_play(trial, "B .*5");
        assert_string_equal(trial_cell(trial, (Point){1, 14}), "");

        trial = play_armed("Sl#\n###\n", 0, 0, weapon);
        trial_play(trial, "B .*20");
        assert_int_equal(trial_counter(trial, "levers"), 1);
    }
}

static void weapons_are_found_and_cycled(void **unused)
{
    Trial *trial = play_picture("S1.3#\n#####\n", 0, 0, "");
    trial_play(trial, "B C");
    assert_int_equal(trial->events[EVENT_SHOOT], 0);
    trial_play(trial, "R*30");
    assert_string_equal(trial_status(trial).counters[2].word, "wind");
    assert_true(view_says(trial_view(trial), "WIND"));
    trial_play(trial, "C*4");
    assert_string_equal(trial_status(trial).counters[2].word, "grapple");
}

static void ammo_runs_out_and_comes_back(void **unused)
{
    Trial *trial = play_armed(flat, 0, 0, WEAPON_WIND);
    trial_play(trial, "R*20 B*200");
    assert_in_range(trial_counter(trial, "ammo"), 0, 2);
    assert_in_range(trial->events[EVENT_SHOOT], 18, 20);
    trial_play(trial, ".*200");
    assert_int_equal(trial_counter(trial, "ammo"), FULL_AMMO);
}

static void grapple_swings_over_a_pit(void **unused)
{
    const char *pit = "################\n"
                      "................\n"
                      "................\n"
                      "................\n"
                      "................\n"
                      "S...............\n"
                      "##.......#######\n";
    Trial *trial = play_armed(pit, 0, 0, WEAPON_GRAPPLE);
    trial_play(trial, "R*8 RA*8 RB*15 R*30");
    assert_int_equal(trial->events[EVENT_DIE], 0);
    assert_true(place_of(trial).x > 9 * TILE);
}

static void grapple_yanks_an_enemy(void **unused)
{
    Trial *trial = play_armed("S....X\n######\n", SPAWNER, 0, WEAPON_GRAPPLE);
    trial_play(trial, "B .*30");
    assert_true(snet_foe_centre(foe_of(trial, SPAWNER)).x < 4 * TILE);
}

static void blox_sets_as_a_platform_for_a_while(void **unused)
{
    Trial *trial = play_armed(flat, 0, 0, WEAPON_BLOX);
    trial_play(trial, "B .*9 RA*19 .*10");
    assert_int_equal(place_of(trial).y, STANDING - 38);
    trial_play(trial, ".*110");
    assert_int_equal(place_of(trial).y, STANDING);
}

static void blox_thrown_down_make_stairs_that_end(void **unused)
{
    Trial *trial = play_armed(flat, 0, 0, WEAPON_BLOX);
    trial_play(trial, "R*20 .*5");
    for (int i = 0; i < 5; i++)
        trial_play(trial, "A*13 DB .*4");
    assert_true(place_of(trial).y < STANDING - 10 * TILE);
    assert_int_equal(count_shots(trial, SHOT_BLOCK), MAX_BLOCKS);
    trial_play(trial, ".*100");
    assert_int_equal(trial_counter(trial, "ammo"), 0);
}

static void blox_holds_a_button_down(void **unused)
{
    Trial *trial = play_armed("S..uD\n#####\n", 0, 0, WEAPON_BLOX);
    trial_play(trial, "B .*12");
    assert_true(circuit_is_live(game_of(trial)->circuit, (Point){4, 14}));
}

static void ricochet_turns_a_corner_off_a_slope(void **unused)
{
    Trial *trial = play_armed("...l.\n"
                              ".....\n"
                              "S../#\n"
                              "#####\n",
                              0, 0, WEAPON_RICOCHET);
    trial_play(trial, "B .*30");
    assert_int_equal(trial_counter(trial, "levers"), 1);
}

static void wind_hurts_most_by_the_crash(void **unused)
{
    Trial *open = play_armed("S.X.........\n############\n", SPAWNER, 0, WEAPON_WIND);
    Trial *walled = play_armed("....#\nS.X.#\n#####\n", SPAWNER, 0, WEAPON_WIND);
    trial_play(open, "B .*25");
    trial_play(walled, "B .*25");
    assert_true(snet_foe_centre(foe_of(open, SPAWNER)).x > 5 * TILE);
    assert_int_equal(foe_of(open, SPAWNER)->health, 9);
    assert_int_equal(foe_of(walled, SPAWNER)->health, 5);
}

static void wind_sends_a_shot_back(void **unused)
{
    Trial *trial = play_armed("S........X\n##########\n", GLASS_CANNON, 0, WEAPON_WIND);
    wait_for(trial, EVENT_SHOOT, 50);
    trial_play(trial, ".*6 B .*40");
    assert_int_equal(trial->events[EVENT_HURT], 0);
    assert_int_equal(count_foes(trial), 0);
}

static void wind_and_shotgun_lift_but_not_for_ever(void **unused)
{
    assert_int_equal(rise_during(play_armed(flat, 0, 0, WEAPON_WIND), "A*12 DB*90"), 218);
    assert_int_equal(rise_during(play_armed(flat, 0, 0, WEAPON_SHOTGUN), "A*12 DB*90"), 183);
}

static void shotgun_is_deadly_only_from_close_by(void **unused)
{
    Trial *near = play_armed("SX\n##\n", SPAWNER, 0, WEAPON_SHOTGUN);
    Trial *far = play_armed("S....X\n######\n", SPAWNER, 0, WEAPON_SHOTGUN);
    trial_play(near, "B .*10");
    trial_play(far, "B .*10");
    assert_int_equal(foe_of(near, SPAWNER)->health, 5);
    assert_int_equal(foe_of(far, SPAWNER)->health, 10);
}

static void parasol_glides(void **unused)
{
    Trial *trial = play_picture(flat, 0, 0, "character=spy powers=weapon3 place=200,100");
    trial_play(trial, "B*50");
    assert_in_range(place_of(trial).y, 195, 200);
}

static void parasol_stops_shots_only_from_ahead(void **unused)
{
    const char *range = ".S.......X\n##########\n";
    Trial *facing = play_armed(range, GLASS_CANNON, 0, WEAPON_PARASOL);
    Trial *turned = play_armed(range, GLASS_CANNON, 0, WEAPON_PARASOL);
    trial_play(facing, "B*60");
    trial_play(turned, "L B*60");
    assert_int_equal(facing->events[EVENT_BLOCK], 1);
    assert_int_equal(facing->events[EVENT_HURT], 0);
    assert_int_equal(turned->events[EVENT_HURT], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_weapon_hurts_breaks_and_flips),
        cmocka_unit_test(weapons_are_found_and_cycled),
        cmocka_unit_test(ammo_runs_out_and_comes_back),
        cmocka_unit_test(grapple_swings_over_a_pit),
        cmocka_unit_test(grapple_yanks_an_enemy),
        cmocka_unit_test(blox_sets_as_a_platform_for_a_while),
        cmocka_unit_test(blox_thrown_down_make_stairs_that_end),
        cmocka_unit_test(blox_holds_a_button_down),
        cmocka_unit_test(ricochet_turns_a_corner_off_a_slope),
        cmocka_unit_test(wind_hurts_most_by_the_crash),
        cmocka_unit_test(wind_sends_a_shot_back),
        cmocka_unit_test(wind_and_shotgun_lift_but_not_for_ever),
        cmocka_unit_test(shotgun_is_deadly_only_from_close_by),
        cmocka_unit_test(parasol_glides),
        cmocka_unit_test(parasol_stops_shots_only_from_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
