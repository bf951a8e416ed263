/* Reading and editing a pack.txt. */
#include "places.h"

#include "base/hash.h"

static const char example[] = "wuplay pack 1\n"
                              "title Clockwork\n"
                              "\n"
                              "# The easy one.\n"
                              "level joe/spring.txt\n"
                              "tip One.\n"
                              "tip Two.\n"
                              "par 0:42\n"
                              "\n"
                              "level george\\vault.dat\n"
                              "room 2\n"
                              "title First Dig\n"
                              "ending The vault is yours.\n"
                              "about Six machines.\n";

static const char *warnings;

static const Booklet *parse(const char *text)
{
    Diagnostics diagnostics = {test_arena()};
    const Booklet *booklet = booklet_parse(
        test_arena(), &(Source){"pack.txt", "pack.txt", bytes_of(text)}, &diagnostics);
    assert_int_equal(diagnostics.errors, 0);
    warnings = messages_of(&diagnostics);
    return booklet;
}

static const char *after_setting(const char *text, const char *level, const char *room,
                                 const char *key, const char *value)
{
    return booklet_set(test_arena(), parse(text), level, room, key, value)->source.bytes.data;
}

static void a_line_belongs_to_the_last_page_that_can_have_it(void **unused)
{
    const Booklet *booklet = parse(example);
    assert_string_equal(warnings, "");
    assert_string_equal(booklet->heading.words.about, "Six machines.");
    const Page *spring = booklet_level(booklet, "JOE/Spring.txt");
    assert_string_equal(spring->words.tip, "One.\nTwo.");
    assert_int_equal(spring->words.par, 42 * TICKS_PER_SECOND);
    const Page *vault = booklet_level(booklet, "george/vault.dat");
    assert_null(vault->words.title);
    assert_string_equal(vault->words.ending, "The vault is yours.");
    assert_string_equal(page_room(vault, "2")->words.title, "First Dig");
}

static void it_is_read_as_people_type_it(void **unused)
{
    const Booklet *booklet = parse("\uFEFF# mine\r\nWuplay Pack 1\r\n  TITLE:\tA # B %s \r\n"
                                   "Level \"./a b.txt\"\r\n\x1A");
    assert_string_equal(warnings, "");
    assert_string_equal(booklet->heading.words.title, "A # B %s");
    assert_non_null(booklet_level(booklet, "a b.txt"));
}

static void a_mistake_is_a_warning_with_its_line_and_hides_nothing(void **unused)
{
    const char *const mistakes[][2] = {
        {"titel A", "there is no key 'titel'"},    {"tip early", "a 'level' line before"},
        {"room 2", "a 'level' line before"},       {"level ../a.txt", "stays inside the pack"},
        {"level /a.txt", "stays inside the pack"}, {"level C:\\a.txt", "stays inside the pack"},
        {"level", "stays inside the pack"}};
    for (int i = 0; i < COUNT(mistakes); i++) {
        const char *line = arena_printf(test_arena(), "%s\n# The", mistakes[i][0]);
        const Booklet *booklet = parse(replaced(example, "# The", line));
        expect_contains(warnings, "pack.txt:4:");
        expect_contains(warnings, mistakes[i][1]);
        assert_int_equal(booklet->heading.page_count, 2);
    }
    parse(replaced(example, "0:42", "soon"));
    expect_contains(warnings, "pack.txt:8:5: warning: expected a time");
}

static void a_par_is_a_time(void **unused)
{
    assert_int_equal(par_ticks("42"), 42 * TICKS_PER_SECOND);
    assert_int_equal(par_ticks("1:05.4"), 65 * TICKS_PER_SECOND + 10);
    assert_int_equal(par_ticks("1:00:00"), 3600 * TICKS_PER_SECOND);
    const char *const others[] = {"", "-3", "1:60", "1:", "2 min", "99999999999:00:00"};
    for (int i = 0; i < COUNT(others); i++)
        assert_int_equal(par_ticks(others[i]), 0);
}

static void an_edit_changes_only_its_lines(void **unused)
{
    assert_string_equal(after_setting(example, "joe/spring.txt", NULL, "tip", "One.\nTwo."),
                        example);
    assert_string_equal(after_setting(example, "joe/spring.txt", NULL, "tip", "New."),
                        replaced(example, "tip One.\ntip Two.\n", "tip New.\n"));
    assert_string_equal(after_setting(example, NULL, NULL, "title", ""),
                        replaced(example, "title Clockwork\n", ""));
    assert_string_equal(after_setting(example, "george/vault.dat", NULL, "title", "Vault"),
                        replaced(example, "room 2", "title Vault\nroom 2"));
    assert_string_equal(after_setting("wuplay pack 1\r\n", "a.txt", "3", "tip", "Go."),
                        "wuplay pack 1\r\n\r\nlevel a.txt\r\nroom 3\r\ntip Go.\r\n");
}

static void a_level_moves_with_its_lines_and_comments(void **unused)
{
    const char *const order[] = {"new.txt", "b", "a"};
    const Booklet *booklet =
        parse("wuplay pack 1\n\n# first\nlevel a\ntip A\n\nlevel b\n# own\ntip B");
    assert_string_equal(
        booklet_order(test_arena(), booklet, order, COUNT(order))->source.bytes.data,
        "wuplay pack 1\n\nlevel new.txt\n\nlevel b\n# own\ntip B\n\n"
        "# first\nlevel a\ntip A\n");
}

static void any_series_of_edits_reads_back(void **unused)
{
    const char *const levels[] = {NULL, "joe/spring.txt", "george/vault.dat", " odd ", ""};
    const char *const rooms[] = {NULL, "2", "7"};
    const char *const texts[] = {"", "a", "level b\n# c", "d\ne\nf"};
    for (uint32_t round = 0; round < 50; round++) {
        uint32_t seed = round;
        const Booklet *booklet = parse(example);
        const char *expected[COUNT(levels)][COUNT(rooms)] = {0};
        for (int edit = 0; edit < 12; edit++) {
            int level = random_below(&seed, COUNT(levels));
            int room = level > 0 ? random_below(&seed, COUNT(rooms)) : 0;
            expected[level][room] = texts[random_below(&seed, COUNT(texts))];
            booklet = booklet_set(test_arena(), booklet, levels[level], rooms[room], "title",
                                  expected[level][room]);
            booklet = booklet_order(test_arena(), booklet, &levels[max_int(level, 1)], edit % 2);
        }
        for (int i = 0; i < COUNT(levels) * COUNT(rooms); i++) {
            const char *text = expected[i / COUNT(rooms)][i % COUNT(rooms)];
            if (text)
                assert_string_equal(booklet_get(test_arena(), booklet, levels[i / COUNT(rooms)],
                                                rooms[i % COUNT(rooms)], "title"),
                                    text);
        }
        expect_contains(booklet->source.bytes.data, "# The easy one.\nlevel joe/spring.txt");
    }
}

static void only_our_own_version_of_a_booklet_is_opened_for_editing(void **unused)
{
    const char *folder = scratch_folder();
    Diagnostics diagnostics = {test_arena()};
    assert_true(booklet_save(booklet_open(test_arena(), folder, &diagnostics), &diagnostics));
    assert_string_equal(read_test_file(in(folder, "pack.txt")).data, "wuplay pack 1\n");
    const char *const others[] = {"wuplay pack 2\n", "socks and a towel\n"};
    for (int i = 0; i < COUNT(others); i++) {
        write_test_file(folder, "pack.txt", bytes_of(others[i]));
        assert_null(booklet_open(test_arena(), folder, &diagnostics));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_belongs_to_the_last_page_that_can_have_it),
        cmocka_unit_test(it_is_read_as_people_type_it),
        cmocka_unit_test(a_mistake_is_a_warning_with_its_line_and_hides_nothing),
        cmocka_unit_test(a_par_is_a_time),
        cmocka_unit_test(an_edit_changes_only_its_lines),
        cmocka_unit_test(a_level_moves_with_its_lines_and_comments),
        cmocka_unit_test(any_series_of_edits_reads_back),
        cmocka_unit_test(only_our_own_version_of_a_booklet_is_opened_for_editing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
