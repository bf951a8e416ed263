#include "snet/kinds.h"
#include "worlds.h"

#define WALL_ROW "################\n"

static const char *room_of(const char *place, const char *rows)
{
    return arena_printf(test_arena(), "room at %s\n%s", place, grid_of(rows, WALL_ROW));
}

static World *world_of(const char *first, const char *second)
{
    return load_world(&snet_format, FILES("w.txt", arena_printf(test_arena(), "S-NET world\n%s%s",
                                                                first, second)));
}

static const char *check(const World *world)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    snet_format.check(world, &diagnostics);
    assert_int_equal(diagnostics.errors, 0);
    return messages_of(&diagnostics);
}

static void world_wants_a_savepoint(void **unused)
{
    expect_contains(check(world_of(room_of("0,0", EMPTY_ROW), "")), "there is no savepoint");
}

static void rooms_are_reached_through_whatever_can_open(void **unused)
{
    const char *beyond = room_of("1,0", EMPTY_ROW);
    assert_string_equal(check(world_of(room_of("0,0", "@..%..LI.._..Lq.\n"), beyond)), "");
    expect_contains(check(world_of(room_of("0,0", "@......#........\n"), beyond)),
                    "w.txt:19:1: warning: room 2 cannot be reached");
    expect_contains(
        check(world_of(room_of("0,0", "@...............\n"), room_of("2,0", EMPTY_ROW))),
        "room 2 cannot be reached");
}

static void outputs_need_a_driver(void **unused)
{
    const World *world = world_of(room_of("0,0", "@L--I.!V........\n"
                                                 "....I..┌-V...II.\n"),
                                  "");
    assert_string_equal(check(world),
                        "w.txt:4:10: warning: nothing drives the laser at 9,1 in room 1; expected "
                        "an input or a gate beside it, or a wire from one\n"
                        "w.txt:4:14: warning: nothing drives the door at 13,1 in room 1; expected "
                        "an input or a gate beside it, or a wire from one\n");
}

static void binary_world_is_told_the_byte(void **unused)
{
    const World *world = world_of(room_of("0,0", "@..q............\n"), "");
    expect_contains(check(load_bytes("WORLD.DAT", saved_as(world, "w.dat")).world),
                    "WORLD.DAT:byte 6: warning: nothing drives the small bomb");
}

static void loading_warns_of_too_many_enemies(void **unused)
{
    Buffer text = {.arena = test_arena()};
    buffer_printf(&text, "S-NET world\nk = bull\nroom at 0,0\n");
    for (int row = 0; row < 16; row++)
        buffer_printf(&text, "%s", row < MAX_ENEMIES / 16 ? "kkkkkkkkkkkkkkkk\n" : EMPTY_ROW);
    assert_string_equal(load_text(text.data).messages, "");
    expect_contains(load_text(replaced(text.data, ".", "k")).messages,
                    "warning: room 1 has 129 enemies, and the limit is 128");
}

static void an_and_gate_needs_both_inputs(void **unused)
{
    const char *messages = check(world_of(room_of("0,0", "...L............\n"
                                                         "@..&---I........\n"),
                                          ""));
    expect_contains(messages, "the AND gate at 3,1 in room 1 is never live");
    expect_contains(messages, "below it too");
    expect_contains(messages, "no signal can ever reach the door at 7,1");
    assert_string_equal(check(world_of(room_of("0,0", "...L............\n"
                                                      "@..&---II.......\n"
                                                      "...L............\n"),
                                       "")),
                        "");
}

static void a_savepoint_needs_a_floor_somewhere_under_it(void **unused)
{
    const char *pit = grid_of("@...@...........\n", "####.###########\n");
    const char *room = arena_printf(test_arena(), "room at 0,0\n%s", pit);
    expect_contains(check(world_of(room, "")), "the savepoint at 4,0 in room 1 hangs over a pit");
    assert_null(strstr(check(world_of(room, room_of("0,1", EMPTY_ROW))), "savepoint"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(world_wants_a_savepoint),
        cmocka_unit_test(rooms_are_reached_through_whatever_can_open),
        cmocka_unit_test(outputs_need_a_driver),
        cmocka_unit_test(binary_world_is_told_the_byte),
        cmocka_unit_test(loading_warns_of_too_many_enemies),
        cmocka_unit_test(an_and_gate_needs_both_inputs),
        cmocka_unit_test(a_savepoint_needs_a_floor_somewhere_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
