#include "support/support.h"

static Pack *example(void)
{
    Files files = FILES("Level/01/Layout.TXT", "upper", "Level/01/layout.txt", "lower",
                        "Level/10/a", "", "Level/2/a", "", "Other/secret", "x");
    return pack_of_files(&files);
}

static void names_match_in_any_case_and_the_exact_one_wins(void **unused)
{
    assert_string_equal(pack_find(example(), "level/./2/../10/A"), "Level/10/a");
    assert_string_equal(pack_find(example(), "LEVEL/01/layout.txt"), "Level/01/layout.txt");
    assert_string_equal(pack_find(example(), "LEVEL/01/Layout.TXT"), "Level/01/Layout.TXT");
}

static void a_listing_is_in_natural_order(void **unused)
{
    Listing listing = pack_list(example(), "level");
    assert_int_equal(listing.count, 3);
    assert_string_equal(listing.entries[1].name, "2");
    assert_true(listing.entries[1].is_folder);
}

static void no_path_leaves_the_root(void **unused)
{
    Pack *pack = example();
    assert_non_null(pack_find(pack, "Level/../Other/secret"));
    pack->root = "Level";
    assert_string_equal(pack_find(pack, "2/a"), "2/a");
    assert_null(pack_find(pack, "../Other/secret"));
    assert_null(pack_find(pack, "/Other/secret"));
}

static void a_path_is_shown_going_on_from_what_the_user_gave(void **unused)
{
    Pack *pack = example();
    pack->given = "../my levels/Level";
    pack->anchor = "Level";
    assert_string_equal(pack_shown_path(pack, "Level/2/a"), "../my levels/Level/2/a");
    assert_string_equal(pack_shown_path(pack, "Other/secret"), "../my levels/Other/secret");
}

static void a_file_past_the_limit_is_refused_by_name(void **unused)
{
    Files files = {.arena = test_arena()};
    files_add(&files, "big", (Bytes){arena_alloc(test_arena(), MEBIBYTE + 1, 1), MEBIBYTE + 1});
    Diagnostics diagnostics = {test_arena()};
    Source source;
    assert_false(
        pack_read(pack_of_files(&files), "big", MEBIBYTE, test_arena(), &diagnostics, &source));
    expect_contains(messages_of(&diagnostics), "the limit is 1 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_match_in_any_case_and_the_exact_one_wins),
        cmocka_unit_test(a_listing_is_in_natural_order),
        cmocka_unit_test(no_path_leaves_the_root),
        cmocka_unit_test(a_path_is_shown_going_on_from_what_the_user_gave),
        cmocka_unit_test(a_file_past_the_limit_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
