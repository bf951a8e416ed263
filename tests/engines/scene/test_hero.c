#include "pictures.h"

#include "base/hash.h"

#define FLAT                                                                                       \
    ".S..................\n"                                                                       \
    "####################\n"

static Trial *after(const char *picture, const char *script)
{
    Trial *trial = start_scene(picture, "");
    trial_play(trial, script);
    return trial;
}

static int height_of_jump(int ticks_held)
{
    Trial *trial = start_scene(FLAT, "");
    int floor = trial_status(trial).at.y;
    int highest = floor;
    for (int tick = 0; tick < 25; tick++) {
        trial_tick(trial, tick < ticks_held ? BUTTON_A : 0);
        highest = min_int(highest, trial_status(trial).at.y);
    }
    return floor - highest;
}

/* Runs right and jumps once: of all the moments to do so, how many reach the end? */
static int winning_moments(const char *picture)
{
    int wins = 0;
    for (int run_up = 1; run_up < 30; run_up++) {
        Trial *trial = after(picture, arena_printf(test_arena(), "R*%d RA*40", run_up));
        wins += trial->outcome == WON;
    }
    return wins;
}

static void he_starts_centred_on_the_floor_of_his_block(void **unused)
{
    Box hero = trial_status(start_scene(FLAT, "")).hero;
    assert_memory_equal(&hero, (&(Box){35, 4, 20, 26}), sizeof hero);
}

static void he_runs_five_pixels_a_tick_between_the_pictures_sides(void **unused)
{
    expect_hero_at(after(FLAT, "R*10 .*5"), (Point){85, 4});
    expect_hero_at(after(FLAT, "LR*10"), (Point){35, 4});
    expect_hero_at(after(FLAT, "L*20"), (Point){0, 4});
    expect_hero_at(after(FLAT, "R*200 RA*8"), (Point){580, 4 - 72});
}

static void the_longer_jump_is_held_the_higher_it_goes(void **unused)
{
    assert_int_equal(height_of_jump(1), 32);
    for (int ticks = 2; ticks <= 5; ticks++)
        assert_true(height_of_jump(ticks) > height_of_jump(ticks - 1));
    assert_int_equal(height_of_jump(25), 73);
}

static void a_held_jump_climbs_two_blocks_but_not_three(void **unused)
{
    assert_true(winning_moments("....E\n"
                                "...##\n"
                                "S..##\n"
                                "#####\n") > 20);
    assert_int_equal(winning_moments("....E\n"
                                     "...##\n"
                                     "...##\n"
                                     "S..##\n"
                                     "#####\n"),
                     0);
}

static void a_held_jump_clears_a_gap_of_three_but_not_four(void **unused)
{
    assert_true(winning_moments("S......E\n"
                                "###...##\n") >= 6);
    assert_int_equal(winning_moments("S.......E\n"
                                     "###....##\n"),
                     0);
}

static void a_jump_counts_just_after_leaving_a_ledge(void **unused)
{
    const char *ledge = "S.\n"
                        "#.\n";
    assert_int_equal(after(ledge, "R*5 .*2 A")->events[EVENT_JUMP], 1);
    assert_int_equal(after(ledge, "R*5 .*3 A")->events[EVENT_JUMP], 0);
}

static void a_jump_counts_just_before_landing(void **unused)
{
    assert_int_equal(after(FLAT, "A*18")->events[EVENT_LAND], 1);
    assert_int_equal(after(FLAT, "A*14 . A*9")->events[EVENT_JUMP], 2);
    assert_int_equal(after(FLAT, "A*13 . A*9")->events[EVENT_JUMP], 1);
}

static void each_jump_takes_a_press_and_a_footing(void **unused)
{
    assert_int_equal(after(FLAT, "A*100")->events[EVENT_JUMP], 1);
    assert_int_equal(after(FLAT, "A . A . A")->events[EVENT_JUMP], 1);
}

static void his_head_slips_round_a_corner_that_it_only_grazes(void **unused)
{
    const char *overhang = "..#\n"
                           "...\n"
                           ".S.\n"
                           "###\n";
    expect_hero_at(after(overhang, "R*2 A*8"), (Point){40, 64 - 72});
    expect_hero_at(after(overhang, "R*3 A*3"), (Point){50, 30});
}

static void his_feet_catch_a_ledge_that_they_only_just_miss(void **unused)
{
    Files files = {.arena = test_arena()};
    add_pictured_scene(&files, "L/01",
                       "S.\n"
                       ".#\n",
                       "");
    Trial *near = start_level(files, "place=10,12");
    trial_play(near, "R");
    expect_hero_at(near, (Point){15, 4});
    Trial *far = start_level(files, "place=10,13");
    trial_play(far, "R");
    expect_hero_at(far, (Point){10, 16});
}

static const char *random_picture(uint32_t *seed)
{
    Buffer picture = {.arena = test_arena()};
    int one_in = 3 + random_below(seed, 6);
    for (int i = 0; i < 20 * 14; i++) {
        const char *block = random_below(seed, one_in) == 0 ? "#" : ".";
        buffer_printf(&picture, "%s%s", i == 50 ? "S" : block, i % 20 == 19 ? "\n" : "");
    }
    return picture.data;
}

static bool is_in_a_block(const World *world, Box box)
{
    for (int corner = 0; corner < 4; corner++) {
        Point pixel = {box.x + corner % 2 * (box.w - 1), box.y + corner / 2 * (box.h - 1)};
        if (room_kind_at(world, world->rooms, point_cell(pixel, 30))->traits & TRAIT_SOLID)
            return true;
    }
    return box.x < 0 || box.x + box.w > 600;
}

/* A step that is shorter than he is cannot pass through a block without ending in it. */
static void whatever_is_pressed_he_neither_enters_nor_crosses_a_block(void **unused)
{
    for (uint32_t scene = 0; scene < 200; scene++) {
        uint32_t seed = scene;
        Trial *trial = start_scene(random_picture(&seed), "");
        Buttons buttons = 0;
        while (trial->ticks < 1000 && trial->outcome == PLAYING) {
            Box before = trial_status(trial).hero;
            buttons = random_below(&seed, 4) ? buttons : (Buttons)random_below(&seed, BUTTON_S);
            trial_tick(trial, buttons);
            Box now = trial_status(trial).hero;
            assert_false(is_in_a_block(trial->run->world, now));
            assert_true(box_overlaps(before, now) || run_saw(trial->run, EVENT_DIE));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_starts_centred_on_the_floor_of_his_block),
        cmocka_unit_test(he_runs_five_pixels_a_tick_between_the_pictures_sides),
        cmocka_unit_test(the_longer_jump_is_held_the_higher_it_goes),
        cmocka_unit_test(a_held_jump_climbs_two_blocks_but_not_three),
        cmocka_unit_test(a_held_jump_clears_a_gap_of_three_but_not_four),
        cmocka_unit_test(a_jump_counts_just_after_leaving_a_ledge),
        cmocka_unit_test(a_jump_counts_just_before_landing),
        cmocka_unit_test(each_jump_takes_a_press_and_a_footing),
        cmocka_unit_test(his_head_slips_round_a_corner_that_it_only_grazes),
        cmocka_unit_test(his_feet_catch_a_ledge_that_they_only_just_miss),
        cmocka_unit_test(whatever_is_pressed_he_neither_enters_nor_crosses_a_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
