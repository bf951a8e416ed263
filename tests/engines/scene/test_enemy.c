#include "pictures.h"

#include "base/hash.h"

/* The hero waits out of harm's way, on the right. */
#define YARD                                                                                       \
    "..................#S\n"                                                                       \
    "#.................##\n"                                                                       \
    "#####...........#...\n"

static void expect_enemy_after(Trial *trial, const char *script, Point at)
{
    trial_play(trial, script);
    expect_shown_at(trial, "enemy", at);
}

static void an_enemy_that_does_not_move_stands_whatever_its_speed(void **unused)
{
    expect_enemy_after(start_scene(YARD, "1|75|45|0|9|1|0|0|0"), ".*10", (Point){75, 45});
}

static void a_walker_turns_at_a_wall_and_at_a_drop(void **unused)
{
    Trial *trial = start_scene(YARD, "1|75|45|1|1.5|-1|0|0|0");
    expect_enemy_after(trial, ".*20", (Point){45, 45});
    expect_enemy_after(trial, ".*60", (Point){135, 45});
    expect_enemy_after(trial, ".*2", (Point){132, 45});
}

static void an_enemy_without_a_floor_hovers_as_far_as_the_pictures_side(void **unused)
{
    Trial *trial = start_scene(YARD, "1|315|15|1|10|-1|0|0|0");
    expect_enemy_after(trial, ".*30", (Point){15, 15});
    expect_enemy_after(trial, ".*51", (Point){525, 15});
}

static void an_enemy_that_has_sunk_into_its_floor_still_walks(void **unused)
{
    expect_enemy_after(start_scene(YARD, "1|75|55|1|2|1|0|0|0"), ".*10", (Point){95, 55});
}

static void an_enemy_inside_a_block_does_nothing(void **unused)
{
    Trial *trial = start_scene(YARD, "1|135|75|1|2|1|40|5|0");
    expect_enemy_after(trial, ".*10", (Point){135, 75});
    assert_int_equal(trial->events[EVENT_SHOOT], 0);
}

static void touching_an_enemy_costs_a_life_and_restarts_the_scene(void **unused)
{
    Trial *trial = start_scene("S....\n"
                               "#####\n",
                               "1|135|15|1|5|-1|0|0|0");
    trial_play(trial, ".*20");
    assert_int_equal(trial->events[EVENT_DIE], 0);
    expect_enemy_after(trial, ".", (Point){135, 15});
    assert_int_equal(trial_status(trial).lives, 4);
}

static int shots_fired(int fire_time, const char *script)
{
    Trial *trial = start_scene(YARD, arena_printf(test_arena(), "1|75|45|0|0|1|%d|0|0", fire_time));
    trial_play(trial, script);
    return trial->events[EVENT_SHOOT];
}

static void shots_keep_their_time_on_average_to_the_nearest_tick(void **unused)
{
    assert_int_equal(shots_fired(0, ".*100"), 0);
    assert_int_equal(shots_fired(1010, ".*24"), 0);
    assert_int_equal(shots_fired(1010, ".*25"), 1);
    assert_int_equal(shots_fired(1030, ".*25"), 0);
    assert_int_equal(shots_fired(130, ".*325"), 100);
    assert_int_equal(shots_fired(1, ".*100"), 100);
}

static void a_shot_flies_the_way_its_enemy_faces_and_falls(void **unused)
{
    Trial *trial = start_scene(YARD, "1|405|15|0|0|-1|4000|2.5|-6");
    trial_play(trial, ".*100");
    expect_shown_at(trial, "shot", (Point){405, 15});
    trial_play(trial, ".*12");
    expect_shown_at(trial, "shot", (Point){375, 15 - 39});
    trial_play(trial, ".*13");
    expect_shown_at(trial, "shot", (Point){342, 15});
    trial_play(trial, ".*40");
    assert_int_equal(count_shown(trial, "shot"), 0);
}

static void the_fastest_shot_passes_neither_a_block_nor_the_hero(void **unused)
{
    for (int x = 200; x < 300; x += 7) {
        const char *cannon = arena_printf(test_arena(), "1|%d|15|0|0|-1|400|100|0", x);
        Trial *sheltered = start_scene(".S#\n"
                                       "###\n",
                                       cannon);
        trial_play(sheltered, ".*15");
        assert_int_equal(sheltered->events[EVENT_BLOCK], 1);
        assert_int_equal(sheltered->events[EVENT_DIE], 0);
        Trial *exposed = start_scene(".S.\n"
                                     "###\n",
                                     cannon);
        trial_play(exposed, ".*15");
        assert_int_equal(exposed->events[EVENT_DIE], 1);
    }
}

static void no_enemy_leaves_its_way_or_misses_a_shot_at_any_speed(void **unused)
{
    for (uint32_t scene = 0; scene < 60; scene++) {
        uint32_t seed = scene;
        int speed = random_below(&seed, 100);
        int fire_time = 40 * (1 + random_below(&seed, 5));
        int fall = random_below(&seed, 201) - 100;
        Trial *trial = start_scene(YARD, arena_printf(test_arena(), "1|315|45|1|%d.999|1|%d|0|%d",
                                                      speed, fire_time, fall));
        while (trial->ticks < 600) {
            trial_play(trial, ".*20");
            const View *view = trial_view(trial);
            for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
                if (mark->name && strcmp(mark->name, "enemy") == 0)
                    assert_in_range(box_centre(mark->box).x, 45, 525);
            }
        }
        assert_int_equal(trial->events[EVENT_SHOOT], 600 * 40 / fire_time);
    }
}

static void a_sky_full_of_shots_is_bounded(void **unused)
{
    const char *fountain = "1|315|45|0|0|1|1|0|-100\n";
    Trial *trial =
        start_scene(YARD, arena_printf(test_arena(), "%s%s%s", fountain, fountain, fountain));
    trial_play(trial, ".*390");
    assert_int_equal(count_shown(trial, "shot"), 1024);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_that_does_not_move_stands_whatever_its_speed),
        cmocka_unit_test(a_walker_turns_at_a_wall_and_at_a_drop),
        cmocka_unit_test(an_enemy_without_a_floor_hovers_as_far_as_the_pictures_side),
        cmocka_unit_test(an_enemy_that_has_sunk_into_its_floor_still_walks),
        cmocka_unit_test(an_enemy_inside_a_block_does_nothing),
        cmocka_unit_test(touching_an_enemy_costs_a_life_and_restarts_the_scene),
        cmocka_unit_test(shots_keep_their_time_on_average_to_the_nearest_tick),
        cmocka_unit_test(a_shot_flies_the_way_its_enemy_faces_and_falls),
        cmocka_unit_test(the_fastest_shot_passes_neither_a_block_nor_the_hero),
        cmocka_unit_test(no_enemy_leaves_its_way_or_misses_a_shot_at_any_speed),
        cmocka_unit_test(a_sky_full_of_shots_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
