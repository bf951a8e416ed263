#include "pictures.h"

#include "snet/weapons.h"

#include <stdlib.h>

static const char duel[] = "S.....X.........\n"
                           "################\n";

/* The hero is out of sight and out of reach. */
static const char pen[] = ".#..............\n"
                          "S#.....X..Y.....\n"
                          "################\n";

static int x_of(Trial *trial, int id)
{
    return snet_foe_centre(foe_of(trial, id)).x;
}

static int distance_walked(Trial *trial, int id, const char *script)
{
    int before = x_of(trial, id);
    trial_play(trial, script);
    return abs(x_of(trial, id) - before);
}

static bool strike(Trial *trial, int id, int heading)
{
    return snet_strike_foe(game_of(trial), foe_of(trial, id), 1, (Point){heading, 0});
}

static void bland_patrols_and_hurts_by_touch(void **unused)
{
    Trial *trial = play_picture("S..X.^\n#.####\n", BLAND, 0, "");
    int least = VIEW_SIZE;
    int most = 0;
    for (int tick = 0; tick < 300; tick++) {
        trial_play(trial, ".");
        least = min_int(least, x_of(trial, BLAND));
        most = max_int(most, x_of(trial, BLAND));
    }
    assert_in_range(least, 2 * TILE, 3 * TILE);
    assert_in_range(most, 4 * TILE, 5 * TILE);

    trial = play_picture(duel, BLAND, 0, "");
    wait_for(trial, EVENT_HURT, 200);
    trial_play(trial, ".*20");
    assert_int_equal(trial_counter(trial, "health"), 6);
}

static void walker_goes_up_and_down_slopes(void **unused)
{
    Trial *trial = play_picture("S#.../`..X\n##########\n", BLAND, 0, "");
    assert_true(distance_walked(trial, BLAND, ".*170") > 6 * TILE);
}

static void gunners_keep_their_distance_and_fire(void **unused)
{
    for (int id = SHIELDED_GUNNER; id <= GUNNER; id++) {
        Trial *trial = play_picture(duel, id, 0, "character=soldier place=48,564");
        wait_for(trial, EVENT_HURT, 100);
        trial_play(trial, ".*100");
        assert_true(trial->events[EVENT_SHOOT] >= 2);
        assert_true(snet_foe_centre(foe_of(trial, id)).y < FLOOR - 2 * TILE);
    }
}

static void flyers_chase_through_the_air(void **unused)
{
    for (int id = FLYER; id <= SHIELDED_FLYER; id++) {
        Trial *trial = play_picture("....X\n.....\n.....\nS....\n#....\n", id, 0, "");
        wait_for(trial, EVENT_HURT, 100);
        assert_int_equal(trial->events[EVENT_SHOOT], 0);
    }
}

/* Of shots that come at it on each tick of a turn. */
static int shots_stopped(int id)
{
    int stopped = 0;
    for (int wait = 0; wait < 32; wait += 2) {
        Trial *trial = play_picture("S#..........X.\n##############\n", id, 0, "");
        trial_play(trial, arena_printf(test_arena(), ".*%d", wait + 1));
        Point from = point_add(snet_foe_centre(foe_of(trial, id)), (Point){-60, 0});
        snet_add_shot(game_of(trial), SHOT_PELLET, from, (Point){1, 0});
        trial_play(trial, ".*4");
        stopped += trial->events[EVENT_BLOCK];
    }
    return stopped;
}

static void rotating_shields_stop_some_shots(void **unused)
{
    assert_in_range(shots_stopped(SHIELDED_GUNNER), 2, 12);
    assert_in_range(shots_stopped(SHIELDED_FLYER), 2, 12);
    assert_int_equal(shots_stopped(GUNNER) + shots_stopped(FLYER), 0);
}

static void picker_upper_drops_an_enemy_on_the_hero(void **unused)
{
    Trial *trial = play_picture(".........X..\n"
                                "............\n"
                                "..S......Y..\n"
                                "####....####\n",
                                PICKER_UPPER, BLAND, "");
    wait_for(trial, EVENT_HURT, 200);
    assert_true(x_of(trial, BLAND) < 4 * TILE);
    assert_true(snet_foe_centre(foe_of(trial, PICKER_UPPER)).y < FLOOR - 2 * TILE);
}

static void spawner_keeps_three_blands(void **unused)
{
    Trial *trial = play_picture("S...........\n"
                                "-...........\n"
                                "........X...\n"
                                "############\n",
                                SPAWNER, 0, "");
    trial_play(trial, ".*500");
    assert_int_equal(count_foes(trial), 4);
    snet_kill_foe(game_of(trial), foe_of(trial, BLAND));
    trial_play(trial, ".*100");
    assert_int_equal(count_foes(trial), 4);
}

static void glass_cannon_hits_hard_and_breaks_at_once(void **unused)
{
    Trial *trial = play_picture(duel, GLASS_CANNON, 0, "place=48,564");
    trial_play(trial, ".*5");
    assert_int_equal(count_marks(trial, MARK_LINE, NULL), 1);
    wait_for(trial, EVENT_HURT, 50);
    assert_int_equal(trial_counter(trial, "health"), 4);
    strike(trial, GLASS_CANNON, 1);
    assert_int_equal(count_foes(trial), 0);
}

static void curly_runs_jumps_and_fires_bursts(void **unused)
{
    Trial *trial = play_picture("S.......#..X\n############\n", CURLY, 0, "");
    wait_for(trial, EVENT_SHOOT, 150);
    trial_play(trial, ".*9");
    assert_int_equal(trial->events[EVENT_SHOOT], 3);
    trial_play(trial, ".*40");
    assert_in_range(x_of(trial, CURLY), 3 * TILE, 6 * TILE);
}

static void bubble_takes_one_hit_and_comes_back(void **unused)
{
    for (int id = SHIELD_NETWORKER; id <= SHIELDED_WALKER;
         id += SHIELDED_WALKER - SHIELD_NETWORKER) {
        Trial *trial = play_picture(pen, id, 0, "");
        assert_false(strike(trial, id, 1));
        assert_true(strike(trial, id, 1));
        trial_play(trial, ".*41");
        assert_false(strike(trial, id, 1));
    }
}

static int blasts_after_killing(int id, int neighbour)
{
    Trial *trial = play_picture(pen, id, neighbour, "");
    trial_play(trial, ".");
    snet_kill_foe(game_of(trial), foe_of(trial, id));
    trial_play(trial, ".*20");
    return trial->events[EVENT_EXPLODE];
}

static void exploder_leaves_a_blast(void **unused)
{
    Trial *trial = play_picture(".SX%\n####\n", EXPLODING_WALKER, 0, "");
    snet_kill_foe(game_of(trial), foe_of(trial, EXPLODING_WALKER));
    wait_for(trial, EVENT_HURT, 20);
    assert_string_equal(trial_cell(trial, (Point){3, 14}), "");
    assert_int_equal(blasts_after_killing(EXPLODING_NETWORKER, 0), 1);
}

static int pace_beside(int id, int neighbour)
{
    Trial *trial = play_picture(pen, id, neighbour, "");
    trial_play(trial, ".*2");
    return distance_walked(trial, id, ".*10");
}

static void speedy_ones_outrun_a_bland(void **unused)
{
    assert_int_equal(pace_beside(BLAND, 0), 15);
    assert_int_equal(pace_beside(SPEEDY_WALKER, 0), 45);
    assert_int_equal(pace_beside(SPEED_NETWORKER, 0), 40);
}

static void only_networkers_lend_speed_and_explosions(void **unused)
{
    assert_int_equal(pace_beside(BLAND, SPEED_NETWORKER), 45);
    assert_int_equal(pace_beside(BLAND, SPEEDY_WALKER), 15);
    assert_int_equal(blasts_after_killing(BLAND, EXPLODING_NETWORKER), 1);
    assert_int_equal(blasts_after_killing(BLAND, EXPLODING_WALKER), 0);
}

static void lent_bubble_holds_until_its_visible_link_is_cut(void **unused)
{
    Trial *trial = play_picture(pen, BLAND, SHIELD_NETWORKER, "");
    trial_play(trial, ".");
    assert_int_equal(count_marks(trial, MARK_LINE, NULL), 1);
    assert_false(strike(trial, BLAND, 1) || strike(trial, BLAND, 1));
    snet_kill_foe(game_of(trial), foe_of(trial, SHIELD_NETWORKER));
    trial_play(trial, ".");
    assert_true(strike(trial, BLAND, 1));
}

static unsigned borrowed_from_afar(int between)
{
    World *world = pictured_world("S#.X.....Y......\n################\n", BLAND, SHIELD_NETWORKER);
    world->rooms[0].tiles[room_index(world->rooms, (Point){12, 12})].id = (uint16_t)between;
    world->rooms[0].tiles[room_index(world->rooms, (Point){15, 14})].id = SPEED_NETWORKER;
    Trial *trial = trial_start(&snet_engine, world, "");
    trial_play(trial, ".");
    return foe_of(trial, BLAND)->borrowed;
}

static void relay_doubles_the_range_and_pools_the_gifts(void **unused)
{
    assert_int_equal(borrowed_from_afar(FLYER), 0);
    assert_int_equal(borrowed_from_afar(RELAY), GIFT_BUBBLE | GIFT_SPEED);
}

static void relay_holds_its_post_until_the_network_is_gone(void **unused)
{
    Trial *trial = play_picture("......X.....\n"
                                "............\n"
                                "S.......#.Y#\n"
                                "############\n",
                                RELAY, SHIELD_NETWORKER, "");
    assert_int_equal(distance_walked(trial, RELAY, ".*100"), 0);
    snet_kill_foe(game_of(trial), foe_of(trial, SHIELD_NETWORKER));
    wait_for(trial, EVENT_HURT, 150);
}

static void front_shield_is_open_behind_until_it_turns(void **unused)
{
    Trial *trial = play_picture("..X...S\n#######\n", FRONT_SHIELD, 0, "");
    trial_play(trial, ".*10");
    assert_false(strike(trial, FRONT_SHIELD, 1));
    assert_true(strike(trial, FRONT_SHIELD, -1));
    trial_play(trial, ".*20");
    assert_false(strike(trial, FRONT_SHIELD, -1));
}

static void dodger_teleports_behind_a_hero_who_shoots(void **unused)
{
    Trial *trial = play_armed("....S....X\n##########\n", DODGER, 0, WEAPON_RICOCHET);
    trial_play(trial, "B .*12");
    assert_int_equal(trial->events[EVENT_HIT], 0);
    assert_true(x_of(trial, DODGER) < place_of(trial).x);
    trial_play(trial, "LB .*6");
    assert_int_equal(trial->events[EVENT_HIT], 1);
}

static void coward_strikes_from_behind_and_runs(void **unused)
{
    Trial *trial = play_picture(duel, COWARD, 0, "");
    assert_int_equal(distance_walked(trial, COWARD, ".*50"), 0);
    trial_play(trial, "L");
    wait_for(trial, EVENT_HURT, 60);
    trial_play(trial, ".*30");
    assert_true(x_of(trial, COWARD) > place_of(trial).x + 3 * TILE);
}

static void fire_sword_dispels_blox_and_grapples(void **unused)
{
    for (Weapon weapon = WEAPON_GRAPPLE; weapon <= WEAPON_BLOX; weapon++) {
        Trial *trial = play_armed("S....X\n######\n", FIRE_SWORD, 0, weapon);
        trial_play(trial, "B .*11");
        assert_int_equal(trial->events[EVENT_BLOCK], 1);
        assert_int_equal(trial->events[EVENT_HIT] + count_shots(trial, SHOT_BLOCK), 0);
    }
}

static void fire_sword_slashes_beyond_its_body_and_is_then_open(void **unused)
{
    Trial *trial = play_armed(duel, FIRE_SWORD, 0, WEAPON_GRAPPLE);
    wait_for(trial, EVENT_HURT, 120);
    assert_false(
        box_overlaps(body_box(&foe_of(trial, FIRE_SWORD)->body), trial_status(trial).hero));
    trial_play(trial, ".*14 B .*4");
    assert_int_equal(trial->events[EVENT_HIT], 1);
}

static void bulls_charge_on_sight_and_cannot_turn(void **unused)
{
    for (int id = BULL; id <= INVINCIBLE_BULL; id++) {
        Trial *trial = play_picture("........S.....X.\n################\n", id, 0, "");
        trial_play(trial, ".*22 A*16");
        assert_int_equal(trial->events[EVENT_HURT], 0);
        wait_for(trial, EVENT_THUD, 40);
        assert_true(x_of(trial, id) < TILE);
        assert_int_equal(strike(trial, id, 1), id == BULL);
    }
}

static void invincible_bull_can_be_lured_into_a_pit(void **unused)
{
    Trial *trial = play_picture("S.......X\n#.....###\n", INVINCIBLE_BULL, 0, "");
    wait_for(trial, EVENT_KILL, 80);
}

static void enemies_far_from_the_view_sleep(void **unused)
{
    Trial *trial = play_picture("S........................X......\n"
                                "################################\n",
                                BLAND, 0, "");
    assert_int_equal(distance_walked(trial, BLAND, ".*50"), 0);
    assert_true(distance_walked(trial, BLAND, "R*110") > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bland_patrols_and_hurts_by_touch),
        cmocka_unit_test(walker_goes_up_and_down_slopes),
        cmocka_unit_test(gunners_keep_their_distance_and_fire),
        cmocka_unit_test(flyers_chase_through_the_air),
        cmocka_unit_test(rotating_shields_stop_some_shots),
        cmocka_unit_test(picker_upper_drops_an_enemy_on_the_hero),
        cmocka_unit_test(spawner_keeps_three_blands),
        cmocka_unit_test(glass_cannon_hits_hard_and_breaks_at_once),
        cmocka_unit_test(curly_runs_jumps_and_fires_bursts),
        cmocka_unit_test(bubble_takes_one_hit_and_comes_back),
        cmocka_unit_test(exploder_leaves_a_blast),
        cmocka_unit_test(speedy_ones_outrun_a_bland),
        cmocka_unit_test(only_networkers_lend_speed_and_explosions),
        cmocka_unit_test(lent_bubble_holds_until_its_visible_link_is_cut),
        cmocka_unit_test(relay_doubles_the_range_and_pools_the_gifts),
        cmocka_unit_test(relay_holds_its_post_until_the_network_is_gone),
        cmocka_unit_test(front_shield_is_open_behind_until_it_turns),
        cmocka_unit_test(dodger_teleports_behind_a_hero_who_shoots),
        cmocka_unit_test(coward_strikes_from_behind_and_runs),
        cmocka_unit_test(fire_sword_dispels_blox_and_grapples),
        cmocka_unit_test(fire_sword_slashes_beyond_its_body_and_is_then_open),
        cmocka_unit_test(bulls_charge_on_sight_and_cannot_turn),
        cmocka_unit_test(invincible_bull_can_be_lured_into_a_pit),
        cmocka_unit_test(enemies_far_from_the_view_sleep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
