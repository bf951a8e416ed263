#include "samples.h"

static const char *warnings_of(const char *rows)
{
    const World *world = world_of(arena_printf(test_arena(),
                                               "Medley level\np = piece 1 left 1\n"
                                               "m = mover 1-2 left\nroom a\n%s",
                                               rows));
    Diagnostics diagnostics = {.arena = test_arena()};
    medley_format.check(world, &diagnostics);
    return messages_of(&diagnostics);
}

static void sound_rooms_get_no_warning(void **unused)
{
    static const char *const rooms[] = {
        "J.kKX", "Jsp.X", "JfC*X", "JXs-D",  "J1#12#2X", "J:o%X",
        "J.m.X", "JXL-p", "JXL->", "JX.L-m", "J1X1-L",   "#o......\n#..J.D.X\n#>_+++##\n",
    };
    for (int i = 0; i < COUNT(rooms); i++)
        assert_string_equal(warnings_of(rooms[i]), "");
}

static void each_mistake_is_named_where_it_is(void **unused)
{
    static const char *const cases[][2] = {
        {"J..", "4:1: warning: room a has no exit"},
        {"JfCCX", "room a has 2 cages and 1 feeler, so its exit never opens"},
        {"JKrX", "5:2: warning: the door at 1,0 in room a never opens; expected a 'key gold'"},
        {"JKrX", "5:3: warning: the key at 2,0 in room a opens nothing; expected a 'door red'"},
        {"J12X", "the teleport at 2,0 in room a leads nowhere: the room has 1 of 'teleport 2'"},
        {"J111X", "the room has 3 of 'teleport 1'; expected 2"},
        {"JsX", "the switch at 1,0 in room a moves nothing"},
        {"JpX", "the piece at 1,0 in room a never moves; expected a 'switch 1'"},
        {"psJX", "would leave the room"},
        {"JmX", "the mover at 1,0 in room a has a track that leaves the room"},
        {"JDX", "nothing drives the door at 1,0 in room a"},
        {"JXL--", "the lever at 2,0 in room a drives nothing"},
        {"JX#\n##*", "6:3: warning: the diamond at 2,1 in room a is walled off"},
        {"J1.1#X", "the exit at 5,0 in room a is walled off"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        expect_contains(warnings_of(cases[i][0]), cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_rooms_get_no_warning),
        cmocka_unit_test(each_mistake_is_named_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
