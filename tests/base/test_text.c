#include "support/support.h"

#include "base/names.h"
#include "base/path.h"
#include "base/text.h"

static void names_sort_naturally_in_any_case(void **unused)
{
    const char *const ordered[] = {"",   "01", "1",      "2",       "10",      "a",
                                   "Éa", "éb", "Level2", "level10", "level10b"};
    for (int i = 1; i < COUNT(ordered); i++) {
        assert_true(text_compare(ordered[i - 1], ordered[i]) < 0);
        assert_true(text_compare(ordered[i], ordered[i - 1]) > 0);
    }
    assert_int_equal(text_compare("CAFÉ.TXT", "café.txt"), 0);
    assert_int_not_equal(text_compare("caf\xE9", "caf\xE8"), 0);
}

static void a_name_keeps_its_first_number_in_any_case(void **unused)
{
    Names *names = names_new(test_arena());
    assert_int_equal(names_add(names, "Café 01", 5), 5);
    assert_int_equal(names_add(names, "CAFÉ 01", 6), 5);
    assert_int_equal(names_add(names, "café 1", 7), 7);
    assert_int_equal(names_find(names, "café 01"), 5);
    assert_int_equal(names_find(names, "cafe 1"), NO_NAME);
}

static void controls_and_stray_bytes_never_reach_the_terminal(void **unused)
{
    Bytes text = bytes_of("é\t\x1B[2J\xC2\x9B\xFF");
    assert_string_equal(text_printable(test_arena(), text), "é \uFFFD[2J\uFFFD\uFFFD");
    assert_int_equal(text_length(text), 8);
}

static void a_character_cut_short_is_not_read_past_the_end(void **unused)
{
    assert_int_equal(text_length((Bytes){"\xE2\x82\xAC", 2}), 2);
}

static void paths_cannot_climb_above_their_start(void **unused)
{
    assert_string_equal(path_simplify(test_arena(), "a//./b/../c/"), "a/c");
    assert_string_equal(path_simplify(test_arena(), "a/.."), "");
    assert_null(path_simplify(test_arena(), "a/../../b"));
}

static void paths_come_apart(void **unused)
{
    assert_string_equal(path_folder(test_arena(), "/a"), "/");
    assert_string_equal(path_folder(test_arena(), "a"), "");
    assert_string_equal(path_stem(test_arena(), "a.b/c.d.txt"), "c.d");
    assert_string_equal(path_within("a/b/c", "a"), "b/c");
    assert_null(path_within("ab/c", "a"));
    assert_string_equal(path_above(test_arena(), "a/b/"), "a");
    assert_string_equal(path_above(test_arena(), "."), "./..");
}

static void all_spellings_of_a_name_are_the_same(void **unused)
{
    const char *const pairs[][2] = {{"Tür", "TU\u0308R"},
                                    {"ΟΔΟΣ", "οδος"},
                                    {"Straße", "STRASSE"},
                                    {"\u1EC7", "E\u0302\u0323"},
                                    {"한", "\u1112\u1161\u11AB"}};
    for (int i = 0; i < COUNT(pairs); i++) {
        assert_int_equal(text_compare(pairs[i][0], pairs[i][1]), 0);
        assert_true(text_hash(pairs[i][0]) == text_hash(pairs[i][1]));
    }
    assert_int_not_equal(text_compare("Tür", "Tur"), 0);
}

static void a_label_is_short_printable_and_composed(void **unused)
{
    assert_string_equal(text_label(test_arena(), "Tu\u0308r\a", 9), "Tür\uFFFD");
    assert_string_equal(text_label(test_arena(), "Türen", 4), "Tür…");
    assert_string_equal(text_label(test_arena(), "Türe", 4), "Türe");
}

static void a_table_of_names_grows(void **unused)
{
    Names *names = names_new_exact(test_arena());
    for (int i = 0; i < 1000; i++)
        assert_int_equal(names_add(names, arena_printf(test_arena(), "a%d", i), i), i);
    assert_int_equal(names_find(names, "a7"), 7);
    assert_int_equal(names_find(names, "A7"), NO_NAME);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_sort_naturally_in_any_case),
        cmocka_unit_test(a_name_keeps_its_first_number_in_any_case),
        cmocka_unit_test(controls_and_stray_bytes_never_reach_the_terminal),
        cmocka_unit_test(a_character_cut_short_is_not_read_past_the_end),
        cmocka_unit_test(paths_cannot_climb_above_their_start),
        cmocka_unit_test(paths_come_apart),
        cmocka_unit_test(all_spellings_of_a_name_are_the_same),
        cmocka_unit_test(a_label_is_short_printable_and_composed),
        cmocka_unit_test(a_table_of_names_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
