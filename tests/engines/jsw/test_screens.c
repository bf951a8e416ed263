/* Edges, lives, the safe return, winning, and going on from saved progress. */
#include "base/hash.h"
#include "jsw/engine.h"
#include "jsw/format.h"
#include "pictures.h"
#include "support/disk.h"
#include "wuplay/tactics.h"

#define ALL_TO_SECOND "0002 0002 0002 0002"
#define ALL_TO_FIRST "0001 0001 0001 0001"

static const Point left_edge = {0, 4};
static const Point right_edge = {29, 4};
static const Point bottom_edge = {0, 12};
static const char ledge[] = "W..\n"
                            "...\n"
                            "===\n";

static const char *second_screen(Point corner, const char *picture)
{
    return screen_of(corner, picture, ALL_TO_FIRST, "");
}

static Trial *leaving(Point corner, const char *picture, const char *second)
{
    return start_level(screen_of(corner, picture, ALL_TO_SECOND, ""), second);
}

static void he_leaves_by_the_sides(void **unused)
{
    Trial *trial = leaving(left_edge, ledge, second_screen(right_edge, ledge));
    take_steps(trial, "L*2");
    expect_arrival(trial, "0002", (Point){240, 32});
    take_steps(trial, "R*5");
    expect_arrival(trial, "0001", (Point){6, 32});
    assert_int_equal(trial->events[EVENT_ENTER], 2);
}

static void a_jump_goes_on_across_a_side(void **unused)
{
    Trial *trial = leaving(right_edge, ledge, second_screen(left_edge, ledge));
    take_steps(trial, "R*5 RA .*2");
    expect_arrival(trial, "0002", (Point){6, 24});
    expect_move(trial, ".", 2, -3);
}

static void leaving_by_the_top_ends_a_jump(void **unused)
{
    Trial *trial = leaving(TOP_LEFT, ledge, second_screen((Point){0, 13}, ledge));
    take_steps(trial, "A .");
    expect_arrival(trial, "0002", (Point){0, 104});
    expect_move(trial, ".*5", 0, 0);
}

static void stairs_lead_out_by_the_top(void **unused)
{
    Trial *trial = leaving(TOP_LEFT,
                           "W..\n"
                           "../\n"
                           "===\n",
                           second_screen(MIDDLE, ledge));
    take_steps(trial, "R*4");
    expect_arrival(trial, "0002", (Point){8, 104});
}

static void leaving_by_the_bottom_forgives_a_fall_that_is_not_yet_fatal(void **unused)
{
    const char *below = second_screen(TOP_LEFT, "..\n"
                                                "..\n"
                                                "..\n"
                                                "==\n");
    Trial *trial = leaving((Point){0, 10}, "W", below);
    take_steps(trial, ".*10");
    expect_arrival(trial, "0002", (Point){0, 0});
    expect_move(trial, ".*9", 0, 8);
    expect_death(leaving((Point){0, 9}, "W", below), ".*15");
}

static void arriving_skips_killers_and_items_for_a_step(void **unused)
{
    Trial *trial = leaving(left_edge, ledge,
                           second_screen(right_edge, ".*.\n"
                                                     "..^\n"
                                                     "===\n"));
    take_steps(trial, "L*2");
    assert_int_equal(trial_counter(trial, "items") + trial->events[EVENT_DIE], 0);
    expect_death(trial, ".");
}

static void an_edge_without_a_screen_is_closed_and_the_bottom_kills(void **unused)
{
    const char *missing = ALL_TO_SECOND;
    expect_move(start_level(screen_of(left_edge, ledge, missing, ""), NULL), "L*9", 0, 0);
    expect_move(start_level(screen_of(right_edge, ledge, missing, ""), NULL), "R*20", 14, 0);
    expect_move(start_level(screen_of(TOP_LEFT, ledge, missing, ""), NULL), "A .*3", 0, 0);
    expect_move(start_level(screen_of(TOP_LEFT,
                                      "W..\n"
                                      "../\n"
                                      "===\n",
                                      missing, ""),
                            NULL),
                "R*9", 6, 0);
    expect_death(start_level(screen_of(bottom_edge, "W", missing, ""), NULL), ".*6");
}

static void the_last_item_of_the_level_wins_and_the_others_stay_collected(void **unused)
{
    Trial *trial = leaving(left_edge,
                           "W*.\n"
                           "...\n"
                           "===\n",
                           second_screen(right_edge, "*..\n"
                                                     "...\n"
                                                     "===\n"));
    take_steps(trial, "L*2 R*5");
    assert_string_equal(trial_cell(trial, (Point){1, 4}), "");
    assert_int_equal(trial->outcome, PLAYING);
    take_steps(trial, "L*9");
    assert_int_equal(trial->outcome, WON);
    assert_int_equal(trial_counter(trial, "items"), trial_counter(trial, "total"));
}

static void a_level_without_items_is_only_explored(void **unused)
{
    Trial *trial = start_picture(ledge);
    take_steps(trial, ".*50");
    assert_int_equal(trial->outcome, PLAYING);
}

static void the_eighth_death_loses(void **unused)
{
    Trial *trial = start_picture(ledge);
    for (int spare = 7; spare > 0; spare--) {
        assert_int_equal(trial_status(trial).lives, spare);
        take_steps(trial, "S*30 .");
    }
    assert_int_equal(trial->outcome, PLAYING);
    expect_death(trial, "S");
    assert_int_equal(trial->outcome, LOST);
    assert_int_equal(trial->events[EVENT_DIE], 8);
}

static void he_returns_to_where_he_first_stood_on_the_screen(void **unused)
{
    Trial *trial = leaving(right_edge, ledge,
                           second_screen(left_edge, ".....*\n"
                                                    "...^..\n"
                                                    "======\n"));
    expect_death(trial, "R*13");
    take_steps(trial, ".*10");
    expect_arrival(trial, "0002", (Point){6, 32});
}

static void he_never_returns_to_the_middle_of_a_fatal_fall(void **unused)
{
    Trial *trial = leaving(bottom_edge,
                           "W..\n"
                           "...\n"
                           "=..\n",
                           second_screen(bottom_edge, ledge));
    take_steps(trial, "R*4 .*100");
    assert_int_equal(trial->events[EVENT_DIE], 1);
    expect_arrival(trial, "0001", (Point){0, 96});
}

static void he_does_not_return_to_a_conveyor_or_to_where_a_guardian_starts(void **unused)
{
    const char *guardian = "%!guardian horizontal x=5 y=5 from=1 to=9 direction=left";
    const char *seconds[] = {second_screen(left_edge, "....^\n"
                                                      ".....\n"
                                                      ">>>>>\n"),
                             screen_of(left_edge, ledge, CLOSED, guardian)};
    for (int i = 0; i < COUNT(seconds); i++) {
        Trial *trial = leaving(right_edge, ledge, seconds[i]);
        take_steps(trial, "R*8 .*100");
        assert_int_equal(trial->events[EVENT_DIE], 1);
        expect_arrival(trial, "0001", (Point){232, 32});
    }
}

static void progress_survives_an_edit_of_the_level(void **unused)
{
    const char *first = screen_of(right_edge,
                                  "W*.\n"
                                  "...\n"
                                  "===\n",
                                  ALL_TO_SECOND, "");
    Trial *trial = start_level(first, second_screen(left_edge, "..*..*W\n"
                                                               ".......\n"
                                                               "=======\n"));
    take_steps(trial, "R*12 S .*10");

    const char *edited = second_screen(left_edge, "*.*..*W\n"
                                                  ".......\n"
                                                  "=======\n");
    Trial *next = trial_resume(trial, level_of(first, edited));
    expect_arrival(next, "0002", (Point){6, 32});
    assert_int_equal(trial_status(next).lives, 6);
    assert_int_equal(trial_counter(next, "items"), 2);
    assert_string_equal(trial_cell(next, (Point){0, 4}), "item");
    assert_string_equal(trial_cell(next, (Point){2, 4}), "");

    const char *without_floor = second_screen(left_edge, ".....*W\n"
                                                         ".......\n"
                                                         "......=\n");
    next = trial_resume(trial, level_of(first, without_floor));
    expect_arrival(next, "0002", (Point){48, 32});
    assert_int_equal(trial_counter(next, "items"), 1);
}

static void fields_that_make_no_sense_are_ignored(void **unused)
{
    World *world = level_of(screen_of(TOP_LEFT,
                                      "W...#*\n"
                                      "......\n"
                                      "======\n",
                                      CLOSED, ""),
                            NULL);
    expect_hero_at(trial_start(&jsw_engine, world, "place=11,3"), (Point){10, 0});
    const char *const fields[] = {"place=30,0 lives=99", "place=-2,0 items=0001:1:1,:,zz",
                                  "place=0,400 room=0009 items=0002:5:0 haven=x"};
    for (int i = 0; i < COUNT(fields); i++) {
        Trial *trial = trial_start(&jsw_engine, world, fields[i]);
        expect_hero_at(trial, (Point){0, 0});
        assert_int_equal(trial_status(trial).lives, 7);
        assert_int_equal(trial_counter(trial, "items"), 0);
    }
}

static const void *state_after(Trial *trial, const void *state, Buttons buttons)
{
    run_restore(trial->run, state);
    trial_tick(trial, buttons);
    trial_tick(trial, buttons);
    return arena_copy_list(test_arena(), trial->run->state, 1, trial->run->state_size);
}

/* "unsolvable" rests on this. */
static void expect_moves_to_cover(Trial *trial, Buttons buttons)
{
    size_t size = trial->run->state_size;
    const void *before = arena_copy_list(test_arena(), trial->run->state, 1, size);
    Move moves[MAX_MOVES] = {{0}};
    int count = max_int(jsw_engine.tactics->moves(trial->run, EFFORT_THOROUGH, moves), 1);
    const void *wanted = state_after(trial, before, buttons);
    for (int i = 0; i < count; i++) {
        if (memcmp(state_after(trial, before, moves[i].buttons), wanted, size) == 0)
            return;
    }
    fail_msg("no move does what buttons %d do", buttons);
}

static void the_solvers_moves_cover_all_that_the_keys_can_do(void **unused)
{
    World *world =
        load_world(&jsw_format, read_test_folder(project_path("levels/jsw/Mansion"), ""));
    uint32_t seed = 1;
    for (int room = 0; room < world->room_count; room++) {
        Trial *trial = trial_start(&jsw_engine, world,
                                   arena_printf(test_arena(), "room=%s", world->rooms[room].name));
        for (int i = 0; i < 400 && trial->outcome == PLAYING; i++) {
            Buttons keys = (Buttons)random_below(&seed, 4);
            expect_moves_to_cover(trial, keys | (random_below(&seed, 6) ? 0 : BUTTON_A));
        }
    }
}

static const char *random_screen(uint32_t *seed)
{
    static const char *const kinds[] = {"rope length=40", "rope length=4", "arrow",
                                        "guardian vertical speed=6 to=16",
                                        "guardian horizontal to=32"};
    static const char tiles[] = "..............................#=/`><*%";
    Buffer picture = {.arena = test_arena()};
    for (int i = 0, start = random_below(seed, 32 * 16); i < 32 * 16; i++) {
        buffer_printf(&picture, "%c%s",
                      i == start ? 'W' : tiles[random_below(seed, COUNT(tiles) - 1)],
                      i % 32 == 31 ? "\n" : "");
    }
    Buffer lines = {.arena = test_arena()};
    for (int i = 0; i < 3; i++) {
        const char *kind = kinds[random_below(seed, COUNT(kinds))];
        Point at = {random_below(seed, 32) + 1, 1};
        at.y += random_below(seed, 2) ? random_below(seed, 16) : 0;
        buffer_printf(&lines, "%%!%s x=%d y=%d\n", kind, at.x, at.y);
    }
    return screen_of(TOP_LEFT, picture.data, random_below(seed, 3) ? ALL_TO_SECOND : CLOSED,
                     lines.data);
}

static void on_any_screen_he_stays_in_view_and_on_even_pixels(void **unused)
{
    for (uint32_t round = 0; round < 200; round++) {
        uint32_t seed = round;
        const char *first = random_screen(&seed);
        Trial *trial = start_level(first, random_screen(&seed));
        for (Buttons held = 0; trial->ticks < 3000 && trial->outcome == PLAYING;) {
            if (random_below(&seed, 12) == 0)
                held = (Buttons)random_below(&seed, BUTTON_B);
            trial_tick(trial, held);
            Point at = trial_status(trial).at;
            assert_true(box_contains((Box){0, 0, 256, 128}, at) && at.x % 2 == 0);
        }
        assert_non_null(trial_view(trial)->room);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_leaves_by_the_sides),
        cmocka_unit_test(a_jump_goes_on_across_a_side),
        cmocka_unit_test(leaving_by_the_top_ends_a_jump),
        cmocka_unit_test(stairs_lead_out_by_the_top),
        cmocka_unit_test(leaving_by_the_bottom_forgives_a_fall_that_is_not_yet_fatal),
        cmocka_unit_test(arriving_skips_killers_and_items_for_a_step),
        cmocka_unit_test(an_edge_without_a_screen_is_closed_and_the_bottom_kills),
        cmocka_unit_test(the_last_item_of_the_level_wins_and_the_others_stay_collected),
        cmocka_unit_test(a_level_without_items_is_only_explored),
        cmocka_unit_test(the_eighth_death_loses),
        cmocka_unit_test(he_returns_to_where_he_first_stood_on_the_screen),
        cmocka_unit_test(he_never_returns_to_the_middle_of_a_fatal_fall),
        cmocka_unit_test(he_does_not_return_to_a_conveyor_or_to_where_a_guardian_starts),
        cmocka_unit_test(progress_survives_an_edit_of_the_level),
        cmocka_unit_test(fields_that_make_no_sense_are_ignored),
        cmocka_unit_test(the_solvers_moves_cover_all_that_the_keys_can_do),
        cmocka_unit_test(on_any_screen_he_stays_in_view_and_on_even_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
