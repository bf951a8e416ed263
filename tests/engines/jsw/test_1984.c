/* The rules of 1984, on small tapes. Each case is played from the tape and from its conversion. */
#include "jsw/engine.h"
#include "jsw/format.h"
#include "jsw/tape.h"
#include "pictures.h"
#include "support/tapes.h"

enum { RIGHTWARD = 0x80, HORIZONTAL = 1, VERTICAL, ROPE, ARROW, EVERY_STEP = 0x10 };
enum { RED = 2, WHITE_INK = 7, ALL_FRAMES = 0xE0, FLOOR = 1, WALL, KILLER };

static bool is_converted;

static Trial *start_game(const uint8_t *game)
{
    World *world = load_world(&jsw_tape_format, file_of("game.tap", as_tap(game)));
    if (is_converted)
        world = load_world(&jsw_format, save_world(&jsw_format, world, "game"));
    return trial_start(&jsw_engine, world, "");
}

static int items_after(const uint8_t *game, const char *steps)
{
    Trial *trial = start_game(game);
    take_steps(trial, steps);
    return trial_counter(trial, "items");
}

/* It is drawn from x=48, a cell every four steps, and Willy's pixels begin at 80. */
static void a_guardian_kills_when_its_own_pixels_meet_willys(void **unused)
{
    uint8_t *game = small_game();
    ADD_ENTITY(game, 0, HORIZONTAL | RIGHTWARD, RED, 6, 208, 0, BLOCK_PAGE, 0, 20);
    Trial *trial = start_game(game);
    expect_death(trial, ".*12");
    assert_int_equal(trial_status(trial).lives, 2);
}

static void only_the_frame_that_is_shown_kills(void **unused)
{
    static const struct {
        uint8_t first, mask, base;
        const char *steps;
    } cases[] = {
        {VERTICAL | EVERY_STEP, ALL_FRAMES, 0, ".*5"},
        {VERTICAL, ALL_FRAMES, 0, ".*9"},
        {VERTICAL | 8, ALL_FRAMES, 0, ".*10"},
        {VERTICAL | EVERY_STEP | 0x60, ALL_FRAMES, 0, ".*2"},
        {VERTICAL | EVERY_STEP | 0x20, 0x20, 0x80, ".*2"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        uint8_t *game = small_game();
        ADD_ENTITY(game, 0, cases[i].first, RED | cases[i].mask, 10 | cases[i].base, 208, 0,
                   BLINK_PAGE, 0, 220);
        expect_death(start_game(game), cases[i].steps);
    }
}

static void a_guardian_that_meets_a_tile_or_another_guardian_kills_from_afar(void **unused)
{
    uint8_t *game = small_game();
    ADD_ENTITY(game, 0, VERTICAL, RED, 20, 16, 4, BLOCK_PAGE, 0, 96);
    expect_move(start_game(game), ".*100", 0, 0);
    set_cell(game, 0, (Point){21, 5}, FLOOR);
    expect_death(start_game(game), ".*9");
    ADD_ENTITY(game, 0, VERTICAL, RED, 19, 64, 0, BLOCK_PAGE, 0, 96);
    expect_death(start_game(game), ".*5");
}

static void a_horizontal_guardian_turns_at_the_far_side_of_its_last_column(void **unused)
{
    uint8_t *game = small_game();
    ADD_ENTITY(game, 0, HORIZONTAL | RIGHTWARD, RED, 4, 32, 0, BLOCK_PAGE, 4, 5);
    Trial *trial = start_game(game);
    Buffer places = {.arena = test_arena()};
    for (int step = 0; step < 17; step++) {
        take_steps(trial, ".");
        buffer_printf(&places, "%d ", trial_mark(trial, "guardian")->box.x);
    }
    assert_string_equal(places.data, "34 36 38 40 42 44 46 46 44 42 40 38 36 34 32 32 34 ");
}

static void an_arrow_kills_on_pixels_in_white_ink(void **unused)
{
    uint8_t *game = small_game();
    ADD_ENTITY(game, 0, ARROW, 0, 84, 0, 28);
    set_cell(game, 0, (Point){20, 5}, FLOOR);
    expect_move(start_game(game), ".*40", 0, 0);
    room_in(game, 0)[IN_FLOOR] = WHITE_INK;
    expect_death(start_game(game), ".*8");

    game = small_game();
    ADD_ENTITY(game, 0, ARROW, 0, 212, 0, 28);
    expect_death(start_game(game), ".*18");
}

static void whatever_makes_its_ink_white_takes_an_item(void **unused)
{
    uint8_t *game = small_game();
    add_item(game, 0, (Point){20, 2});
    add_item(game, 0, (Point){20, 2});
    assert_int_equal(items_after(game, ".*50"), 0);
    ADD_ENTITY(game, 0, ARROW, 0, 36, 0, 28);
    assert_int_equal(items_after(game, ".*7"), 0);
    assert_int_equal(items_after(game, ".*8"), 2);
    ADD_ENTITY(game, 0, VERTICAL, WHITE_INK, 20, 32, 0, BLINK_PAGE, 0, 96);
    assert_int_equal(items_after(game, "."), 2);

    game = small_game();
    add_item(game, 0, (Point){20, 2});
    room_in(game, 0)[IN_AIR] = WHITE_INK;
    assert_int_equal(items_after(game, "."), 1);
}

static void willy_whitens_only_air_and_a_guardian_covers_his_ink(void **unused)
{
    uint8_t *game = small_game();
    add_item(game, 0, (Point){11, 13});
    assert_int_equal(items_after(game, "."), 1);
    set_cell(game, 0, (Point){11, 13}, FLOOR);
    assert_int_equal(items_after(game, "."), 0);
    set_cell(game, 0, (Point){11, 13}, 0);
    ADD_ENTITY(game, 0, VERTICAL, RED, 11, 208, 0, BLINK_PAGE, 0, 220);
    assert_int_equal(items_after(game, "."), 0);
}

static void a_ramp_with_the_conveyors_attribute_carries_him_up(void **unused)
{
    uint8_t *game = small_game();
    set_line(game, 0, IN_RAMP, 1, (Point){12, 14}, 6);
    set_line(game, 0, IN_CONVEYOR, 1, (Point){0, 0}, 0);
    expect_move(start_game(game), "R*4 .*8", 8, -8);
    room_in(game, 0)[IN_CONVEYOR_TILE] = room_in(game, 0)[IN_RAMP_TILE];
    expect_move(start_game(game), "R*4 .*8", 24, -24);
}

static void a_conveyor_pulls_left_right_not_at_all_or_both_ways(void **unused)
{
    static const int gone[] = {-6, 8, 0, 0};
    static const int with_right_held[] = {0, 8, 8, 0};
    for (int direction = 0; direction < COUNT(gone); direction++) {
        uint8_t *game = small_game();
        set_line(game, 0, IN_CONVEYOR, direction, (Point){0, 15}, 32);
        expect_move(start_game(game), ".*4", gone[direction], 0);
        expect_move(start_game(game), "R*4", with_right_held[direction], 0);
    }
}

static void a_floor_with_the_airs_attribute_holds_nobody(void **unused)
{
    uint8_t *game = small_game();
    room_in(game, 0)[IN_FLOOR] = room_in(game, 0)[IN_AIR];
    expect_move(start_game(game), ".*3", 0, 8);
}

static void a_killer_in_the_top_row_kills_whoever_falls_out_at_the_bottom(void **unused)
{
    uint8_t *game = small_game();
    set_cell(game, 0, (Point){10, 15}, 0);
    set_cell(game, 0, (Point){11, 15}, 0);
    set_cell(game, 0, (Point){11, 0}, KILLER);
    expect_death(start_game(game), ".*3");
}

/* The rope hangs straight down at x=88, and its 25th dot is the first on Willy's head. */
static uint8_t *game_with_a_rope(void)
{
    uint8_t *game = small_game();
    memset(&game[AT_CURVE], 0, 128);
    set_start(game, 0, (Point){11, 9});
    ADD_ENTITY(game, 0, ROPE, 50, 11, 0, 26, 0, 0, 54);
    return game;
}

static void a_rope_holds_him_by_the_first_dot_that_meets_him(void **unused)
{
    Trial *trial = start_game(game_with_a_rope());
    take_steps(trial, ".*9");
    expect_hero_at(trial, (Point){84, 64});
    assert_int_equal(trial->events[EVENT_CATCH], 1);
    expect_move(trial, "R*3 .", 0, -9);
    expect_move(trial, "A", 0, -7);
    expect_move(trial, ".*4", 8, -14);
}

static void climbing_stops_at_the_twelfth_dot_unless_a_room_is_above(void **unused)
{
    uint8_t *game = game_with_a_rope();
    Trial *trial = start_game(game);
    take_steps(trial, ". R*30");
    expect_arrival(trial, "0000", (Point){84, 28});
    room_in(game, 0)[IN_ABOVE] = 1;
    trial = start_game(game);
    take_steps(trial, ". R*23");
    expect_arrival(trial, "0000", (Point){84, -2});
    take_steps(trial, "R");
    expect_arrival(trial, "0001", (Point){84, 104});
}

static void he_slides_off_the_end_and_is_not_caught_again_at_once(void **unused)
{
    Trial *trial = start_game(game_with_a_rope());
    take_steps(trial, ". L*4");
    expect_hero_at(trial, (Point){84, 68});
    expect_move(trial, ".*5", 0, 16);
}

static void a_rope_that_meets_a_tile_fetches_him_from_afar(void **unused)
{
    uint8_t *game = game_with_a_rope();
    set_start(game, 0, (Point){25, 13});
    set_cell(game, 0, (Point){11, 6}, FLOOR);
    Trial *trial = start_game(game);
    take_steps(trial, ".");
    expect_hero_at(trial, (Point){84, 40});
}

/* The top row of the belt has one pixel, which turns two to the left on each step. */
static void a_belts_pixels_turn_and_can_meet_a_rope(void **unused)
{
    uint8_t *game = game_with_a_rope();
    set_start(game, 0, (Point){25, 13});
    set_line(game, 0, IN_CONVEYOR, 0, (Point){11, 6}, 1);
    memset(&room_in(game, 0)[IN_CONVEYOR_TILE + 1], 0, 8);
    room_in(game, 0)[IN_CONVEYOR_TILE + 1] = 0x08;
    Trial *trial = start_game(game);
    expect_move(trial, ".*2", 0, 0);
    take_steps(trial, ".");
    expect_hero_at(trial, (Point){84, 40});
}

static void maria_kills_until_every_item_is_taken_and_then_the_bed_wins(void **unused)
{
    uint8_t *game = small_game();
    set_start(game, 1, (Point){17, 11});
    for (int x = 9; x < 20; x++)
        set_cell(game, 1, (Point){x, 13}, FLOOR);
    expect_death(start_game(game), "L*6");

    game[AT_FIRST_ITEM] = 0;
    add_item(game, 1, (Point){17, 11});
    Trial *trial = start_game(game);
    take_steps(trial, "L*50");
    assert_int_equal(trial->outcome, PLAYING);
    assert_null(trial_mark(trial, "maria"));
    assert_true(view_says(trial_view(trial), "Now to bed"));
    take_steps(trial, "L*30");
    assert_int_equal(trial->outcome, WON);
    assert_int_equal(trial_status(trial).at.x, 22);
}

static void in_one_room_he_has_another_shape(void **unused)
{
    uint8_t *game = small_game();
    ADD_ENTITY(game, 0, VERTICAL, RED, 11, 208, 0, BLOCK_PAGE, 0, 220);
    expect_move(start_game(game), ".", 0, 0);
    game[AT_DISGUISE_ROOM] = 0;
    expect_death(start_game(game), ".");
}

static int use_tapes(void **unused)
{
    is_converted = false;
    return 0;
}

static int use_conversions(void **unused)
{
    is_converted = true;
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guardian_kills_when_its_own_pixels_meet_willys),
        cmocka_unit_test(only_the_frame_that_is_shown_kills),
        cmocka_unit_test(a_guardian_that_meets_a_tile_or_another_guardian_kills_from_afar),
        cmocka_unit_test(a_horizontal_guardian_turns_at_the_far_side_of_its_last_column),
        cmocka_unit_test(an_arrow_kills_on_pixels_in_white_ink),
        cmocka_unit_test(whatever_makes_its_ink_white_takes_an_item),
        cmocka_unit_test(willy_whitens_only_air_and_a_guardian_covers_his_ink),
        cmocka_unit_test(a_ramp_with_the_conveyors_attribute_carries_him_up),
        cmocka_unit_test(a_conveyor_pulls_left_right_not_at_all_or_both_ways),
        cmocka_unit_test(a_floor_with_the_airs_attribute_holds_nobody),
        cmocka_unit_test(a_killer_in_the_top_row_kills_whoever_falls_out_at_the_bottom),
        cmocka_unit_test(a_rope_holds_him_by_the_first_dot_that_meets_him),
        cmocka_unit_test(climbing_stops_at_the_twelfth_dot_unless_a_room_is_above),
        cmocka_unit_test(he_slides_off_the_end_and_is_not_caught_again_at_once),
        cmocka_unit_test(a_rope_that_meets_a_tile_fetches_him_from_afar),
        cmocka_unit_test(a_belts_pixels_turn_and_can_meet_a_rope),
        cmocka_unit_test(maria_kills_until_every_item_is_taken_and_then_the_bed_wins),
        cmocka_unit_test(in_one_room_he_has_another_shape),
    };
    return cmocka_run_group_tests(tests, use_tapes, NULL) +
           cmocka_run_group_tests(tests, use_conversions, NULL);
}
