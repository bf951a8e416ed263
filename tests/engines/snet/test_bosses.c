#include "pictures.h"

#include "snet/weapons.h"

static const char hall[] = ".S........X.....\n"
                           "################\n";

static const char hangar[] = "S...............................\n"
                             "#...........X...................\n"
                             "#...............................\n"
                             "#...............................\n"
                             "################################\n";

static bool strike(Trial *trial, int id, int damage)
{
    return snet_strike_foe(game_of(trial), foe_of(trial, id), damage, (Point){1, 0});
}

/* With the hero out of harm's way. */
static void wait_for_phase(Trial *trial, int id, Phase phase)
{
    for (int tick = 0; tick < 400 && foe_of(trial, id)->phase != phase; tick++) {
        hero_of(trial)->invincible = 2;
        trial_play(trial, ".");
    }
    assert_int_equal(foe_of(trial, id)->phase, phase);
}

static Trial *board_aircraft(void)
{
    Trial *trial = play_picture(hangar, AIRCRAFT, 0, "character=soldier place=500,440");
    trial_play(trial, ".*5");
    return trial;
}

static void aircraft_waits_and_is_safe_until_it_is_boarded(void **unused)
{
    Trial *trial = play_picture(hangar, AIRCRAFT, 0, "");
    Point parked = snet_foe_centre(foe_of(trial, AIRCRAFT));
    trial_play(trial, ".*50");
    assert_true(point_equal(snet_foe_centre(foe_of(trial, AIRCRAFT)), parked));
    assert_false(strike(trial, AIRCRAFT, 1));
    assert_true(strike(board_aircraft(), AIRCRAFT, 1));
}

static void aircraft_carries_fires_and_drags_its_passenger(void **unused)
{
    Trial *trial = board_aircraft();
    int seat = place_of(trial).x - snet_deck_of(foe_of(trial, AIRCRAFT)).x;
    wait_for_phase(trial, AIRCRAFT, PHASE_ATTACK);
    assert_true(trial->events[EVENT_SHOOT] >= 2);
    assert_true(place_of(trial).y < 444 - TILE);
    assert_in_range(place_of(trial).x - snet_deck_of(foe_of(trial, AIRCRAFT)).x, seat - 4, seat);
    trial_play(trial, ".*20");
    assert_true(place_of(trial).x - snet_deck_of(foe_of(trial, AIRCRAFT)).x < seat - TILE);
}

static void aircraft_mends_when_he_falls_off(void **unused)
{
    Trial *trial = board_aircraft();
    strike(trial, AIRCRAFT, 30);
    trial_play(trial, "L*10");
    assert_int_equal(trial_counter(trial, "boss"), 10);
    trial_play(trial, "L*30 .*60");
    assert_int_equal(trial_counter(trial, "boss"), 40);
}

static void his_own_block_does_not_count_as_falling_off(void **unused)
{
    Trial *trial = play_picture(hangar, AIRCRAFT, 0, "powers=weapon2 place=500,440");
    trial_play(trial, ".*5");
    strike(trial, AIRCRAFT, 30);
    trial_play(trial, "A*12 DB .*4");
    assert_true(snet_stands_on_block(game_of(trial)));
    assert_int_equal(trial_counter(trial, "boss"), 10);
}

static void slime_leaps_at_him_and_splashes(void **unused)
{
    Trial *trial = play_picture(hall, SLIME, 0, "");
    wait_for(trial, EVENT_SPLASH, 100);
    assert_true(snet_foe_centre(foe_of(trial, SLIME)).x < 8 * TILE);
    assert_int_equal(count_shots(trial, SHOT_BULLET), 2);
}

static void slime_splits_twice_and_is_beaten_with_its_last_part(void **unused)
{
    Trial *trial = play_picture(hall, SLIME, 0, "");
    Game *game = game_of(trial);
    trial_play(trial, ".");
    assert_int_equal(trial_counter(trial, "boss"), 48);
    strike(trial, SLIME, 20);
    assert_int_equal(count_foes(trial), 2);
    snet_kill_foe(game, &game->foes[1]);
    snet_kill_foe(game, &game->foes[0]);
    assert_int_equal(count_foes(trial), 4);
    assert_int_equal(trial_counter(trial, "boss"), 12);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(trial_counter(trial, "bosses"), 1);
        snet_kill_foe(game, &game->foes[i]);
    }
    assert_int_equal(trial_counter(trial, "bosses"), 0);
}

static void parts_of_a_slime_go_on_leaping(void **unused)
{
    Trial *trial = play_picture(hall, SLIME, 0, "");
    trial_play(trial, ".");
    for (int parts = 2; parts <= 4; parts *= 2) {
        for (int i = parts / 2 - 1; i >= 0; i--)
            snet_kill_foe(game_of(trial), &game_of(trial)->foes[i]);
        int splashes = trial->events[EVENT_SPLASH];
        hero_of(trial)->invincible = 200;
        trial_play(trial, ".*120");
        assert_true(trial->events[EVENT_SPLASH] - splashes >= 2 * parts);
    }
}

static void vacuum_pulls_and_is_open_only_then(void **unused)
{
    Trial *trial = play_picture(hall, VACUUM, 0, "");
    wait_for_phase(trial, VACUUM, PHASE_WARN);
    assert_false(strike(trial, VACUUM, 1));
    wait_for_phase(trial, VACUUM, PHASE_ATTACK);
    int before = place_of(trial).x;
    trial_play(trial, ".*20");
    assert_int_equal(place_of(trial).x, before + 60);
    int breathless = hero_of(trial)->breathlessness;
    assert_true(strike(trial, VACUUM, 1));
    assert_true(hero_of(trial)->breathlessness < breathless);
}

static void vacuum_chokes_a_hero_who_hides(void **unused)
{
    Trial *trial = play_picture("###.........\n"
                                "S.#.......X.\n"
                                "############\n",
                                VACUUM, 0, "");
    trial_play(trial, ".*200");
    assert_int_equal(trial->events[EVENT_HURT], 0);
    assert_int_equal(count_marks(trial, MARK_SPRITE, "hud-air"), 1);
    wait_for(trial, EVENT_HURT, 150);
}

static void sentry_falls_only_to_the_circuit_and_resets_it(void **unused)
{
    Trial *trial = play_picture(".l++Z...\n"
                                "##......\n"
                                "........\n"
                                "....X...\n"
                                "....###.\n",
                                SENTRY, 0, "place=48,444");
    for (int tick = 0; tick < 500; tick++) {
        hero_of(trial)->invincible = 2;
        trial_play(trial, ".");
        assert_false(strike(trial, SENTRY, 1));
    }
    assert_true(trial->events[EVENT_SHOOT] > 5);
    trial_play(trial, "U .*2");
    assert_true(strike(trial, SENTRY, 1));
    wait_for_phase(trial, SENTRY, PHASE_CALM);
    assert_int_equal(trial_counter(trial, "levers"), 0);
    assert_false(strike(trial, SENTRY, 1));
}

static void sentry_overheats_where_there_is_no_laser(void **unused)
{
    Trial *trial = play_picture(hall, SENTRY, 0, "");
    wait_for_phase(trial, SENTRY, PHASE_WARN);
    assert_int_equal(count_marks(trial, MARK_LINE, NULL), 1);
    wait_for_phase(trial, SENTRY, PHASE_REST);
    assert_true(strike(trial, SENTRY, 1));
}

static void core_hunts_slams_and_lies_open(void **unused)
{
    Trial *trial = play_picture(hall, CORE, 0, "place=200,564");
    wait_for_phase(trial, CORE, PHASE_REST);
    wait_for_phase(trial, CORE, PHASE_WARN);
    Point way = snet_towards_hero(game_of(trial), foe_of(trial, CORE));
    assert_true(way.x > -TILE && way.x < TILE && way.y > 3 * TILE);
    assert_false(strike(trial, CORE, 1));
    wait_for_phase(trial, CORE, PHASE_REST);
    assert_true(strike(trial, CORE, 45));
    assert_int_equal(count_foes(trial), 1);
    wait_for_phase(trial, CORE, PHASE_CALM);
    wait_for_phase(trial, CORE, PHASE_REST);
    assert_non_null(foe_of(trial, FLYER));
}

static void beaten_boss_stays_away_and_the_last_one_wins(void **unused)
{
    Trial *trial = play_picture("S....X....Y\n###########\n", VACUUM, CORE, "");
    trial_play(trial, ".");
    assert_true(view_says(trial_view(trial), "VACUUM"));
    snet_kill_foe(game_of(trial), foe_of(trial, VACUUM));
    trial_play(trial, "S .");
    assert_null(foe_of(trial, VACUUM));
    assert_int_equal(trial->outcome, PLAYING);
    kill_all(trial);
    trial_play(trial, ".");
    assert_int_equal(trial->outcome, WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aircraft_waits_and_is_safe_until_it_is_boarded),
        cmocka_unit_test(aircraft_carries_fires_and_drags_its_passenger),
        cmocka_unit_test(aircraft_mends_when_he_falls_off),
        cmocka_unit_test(his_own_block_does_not_count_as_falling_off),
        cmocka_unit_test(slime_leaps_at_him_and_splashes),
        cmocka_unit_test(slime_splits_twice_and_is_beaten_with_its_last_part),
        cmocka_unit_test(parts_of_a_slime_go_on_leaping),
        cmocka_unit_test(vacuum_pulls_and_is_open_only_then),
        cmocka_unit_test(vacuum_chokes_a_hero_who_hides),
        cmocka_unit_test(sentry_falls_only_to_the_circuit_and_resets_it),
        cmocka_unit_test(sentry_overheats_where_there_is_no_laser),
        cmocka_unit_test(core_hunts_slams_and_lies_open),
        cmocka_unit_test(beaten_boss_stays_away_and_the_last_one_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
