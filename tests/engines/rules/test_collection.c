#include "breadboard.h"
#include "rules/collection.h"

/* Reads a list of the levers of two rooms, and gives it back as it is then written. */
static const char *read_and_written(const char *list, Spelling spelling, int count)
{
    World *world = board_world("i.i\n\n.ii\n");
    world->rooms[1].name = "a:b";
    Collection levers = collection_of(test_arena(), world, ROLE_INPUT, INPUT_LEVER);
    collection_lay_out(&levers, &(Layout){ARENA_NEW(test_arena(), uint64_t, 1)});
    Fields fields = {.arena = test_arena()};
    fields_set(&fields, "read", "%s", list);
    assert_int_equal(collection_read(&levers, &fields, "read", spelling), count);
    collection_write(&levers, &fields, "written", spelling);
    return fields_get(&fields, "written");
}

static void each_games_spelling_comes_back(void **unused)
{
    assert_string_equal(read_and_written("1:2:0,a:b:1:0", (Spelling){':', ':', ','}, 2),
                        "1:2:0,a:b:1:0");
    assert_string_equal(read_and_written("1:0,0|a:b:2,0", (Spelling){':', ',', '|'}, 2),
                        "1:0,0|a:b:2,0");
    assert_string_equal(read_and_written("1,0,0 1,2,0", (Spelling){',', ',', ' '}, 2),
                        "1,0,0 1,2,0");
}

static void places_that_are_gone_or_repeated_do_not_count(void **unused)
{
    static const Spelling spelling = {',', ',', ' '};
    assert_string_equal(read_and_written("9,0,0 1,1,0 1,-5,99 1,2,0 junk 1,2,0", spelling, 1),
                        "1,2,0");
    assert_null(read_and_written("", spelling, 0));
}

static void each_room_counts_its_own_places(void **unused)
{
    Collection levers =
        collection_of(test_arena(), board_world("i.i\n\n...\n\niii\n"), ROLE_INPUT, INPUT_LEVER);
    collection_lay_out(&levers, &(Layout){ARENA_NEW(test_arena(), uint64_t, 1)});
    collection_flip(&levers, collection_find(&levers, (Place){2, {1, 0}}));
    assert_int_equal(collection_left_in(&levers, 0), 2);
    assert_int_equal(collection_count_in(&levers, 1), 0);
    assert_int_equal(collection_count_in(&levers, 2), 3);
    assert_int_equal(collection_left_in(&levers, 2), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_games_spelling_comes_back),
        cmocka_unit_test(places_that_are_gone_or_repeated_do_not_count),
        cmocka_unit_test(each_room_counts_its_own_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
