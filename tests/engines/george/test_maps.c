#include "george/engine.h"
#include "pictures.h"

static const char plain[] = "GE\n";
static const char unfinished[] = ".E\n";
static const char main_level[] = "G:E:E:E\n";

static Trial *start(const World *world, const char *fields, const char *script)
{
    Trial *trial = trial_start(&george_engine, world, fields);
    trial_play(trial, script);
    return trial;
}

static int map_of(Trial *trial)
{
    return trial_status(trial).room + 1;
}

static Trial *continued(Trial *trial)
{
    return trial_resume(trial, trial->run->world);
}

static void maps_play_in_order_without_the_unfinished(void **unused)
{
    Trial *trial = start(MAPS(unfinished, plain, unfinished, plain, unfinished), "", "");
    assert_int_equal(map_of(trial), 2);
    trial_play(trial, "R*4 .*4");
    assert_int_equal(map_of(trial), 4);
    assert_int_equal(trial->outcome, PLAYING);
    trial_play(trial, "R");
    assert_int_equal(trial->outcome, WON);
}

static void a_chosen_map_is_won_by_its_own_exit(void **unused)
{
    assert_int_equal(start(MAPS(plain, plain), "room=1", "R")->outcome, WON);
    assert_int_equal(start(MAPS(main_level, plain, plain, plain), "room=3", "R")->outcome, WON);
}

static void a_map_plays_the_same_whenever_it_is_entered(void **unused)
{
    static const char *const entries[] = {"R .*3", ". . R .*5"};
    for (int i = 0; i < COUNT(entries); i++) {
        Trial *trial = start(MAPS(plain, "r...#G\n"), "", entries[i]);
        expect_picture(trial, "f...#G\n");
        trial_play(trial, ".");
        expect_picture(trial, ".f..#G\n");
    }
}

static void teleporters_are_open_and_lead_to_maps_in_reading_order(void **unused)
{
    static const char crossroads[] = "#E#*\n"
                                     "EGE#\n";
    const World *world = MAPS(crossroads, plain, plain, plain);
    assert_int_equal(map_of(start(world, "", "U")), 2);
    assert_int_equal(map_of(start(world, "", "L")), 3);
    assert_int_equal(map_of(start(world, "", "R")), 4);
}

static void he_returns_to_the_main_level_as_he_left_it(void **unused)
{
    Trial *trial = start(MAPS(main_level, plain, plain, plain), "", "R*12");
    expect_picture(trial, "..G:E:E\n");
    trial_play(trial, "R*8");
    assert_int_equal(map_of(trial), 3);
    trial_play(trial, "R*12");
    assert_int_equal(trial->outcome, PLAYING);
    trial_play(trial, "R");
    assert_int_equal(trial->outcome, WON);
}

static void a_death_restores_the_main_level_less_its_finished_teleporters(void **unused)
{
    Trial *trial = start(MAPS(main_level, plain, plain, plain), "", "R*12 S .*50");
    expect_picture(trial, "G:.:E:E\n");
}

static void a_death_in_a_map_restarts_that_map(void **unused)
{
    Trial *trial = start(MAPS(main_level, "G:E\n", plain, plain), "", "R*12 S .*50");
    expect_picture(trial, "G:E\n");
    trial_play(trial, "R*8");
    expect_picture(trial, "..G:E:E\n");
}

static void no_teleporter_leads_to_an_unfinished_map(void **unused)
{
    Trial *trial = start(MAPS(main_level, unfinished, plain, unfinished), "", "");
    expect_picture(trial, "G:.:E:.\n");
    trial_play(trial, "R*20");
    assert_int_equal(trial->outcome, WON);
}

static void a_saved_game_goes_on_through_the_file(void **unused)
{
    Trial *trial = continued(start(MAPS("G+E\n", plain, plain), "", "R*8"));
    assert_int_equal(trial_status(trial).lives, 4);
    trial_play(trial, "R");
    assert_int_equal(map_of(trial), 3);

    trial = continued(start(MAPS(main_level, plain, plain, plain), "", "R*20"));
    assert_int_equal(map_of(trial), 3);
    trial_play(trial, "R");
    expect_picture(trial, ".:.:G:E\n");
}

static void a_saved_single_map_stays_single(void **unused)
{
    Trial *trial = continued(start(MAPS(plain, plain), "room=1", ""));
    trial_play(trial, "R");
    assert_int_equal(trial->outcome, WON);
}

static void fields_that_make_no_sense_are_ignored(void **unused)
{
    const World *world = MAPS(main_level, plain, plain, plain);
    expect_picture(start(world, "cleared=2,3,4,99 lives=0", ""), main_level);
    expect_picture(start(world, "room=2 cleared=2 place=32,0", ""), "G:.:E:E\n");
    expect_picture(start(world, "place=0,32", ""), main_level);
    expect_picture(start(world, "place=96,0", ""), ".:EGE:E\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_play_in_order_without_the_unfinished),
        cmocka_unit_test(a_chosen_map_is_won_by_its_own_exit),
        cmocka_unit_test(a_map_plays_the_same_whenever_it_is_entered),
        cmocka_unit_test(teleporters_are_open_and_lead_to_maps_in_reading_order),
        cmocka_unit_test(he_returns_to_the_main_level_as_he_left_it),
        cmocka_unit_test(a_death_restores_the_main_level_less_its_finished_teleporters),
        cmocka_unit_test(a_death_in_a_map_restarts_that_map),
        cmocka_unit_test(no_teleporter_leads_to_an_unfinished_map),
        cmocka_unit_test(a_saved_game_goes_on_through_the_file),
        cmocka_unit_test(a_saved_single_map_stays_single),
        cmocka_unit_test(fields_that_make_no_sense_are_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
