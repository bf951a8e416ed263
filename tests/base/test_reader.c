#include "support/support.h"

#include "base/patch.h"
#include "base/reader.h"

static const char *lines_of(const char *text)
{
    Source source = {.bytes = bytes_of(text)};
    Buffer lines = {.arena = test_arena()};
    for (Reader reader = reader_open(&source, NULL); reader_next_line(&reader);)
        buffer_printf(&lines, "%d[%.*s]", reader.number, (int)(reader.end - reader.line),
                      reader.line);
    return buffer_bytes(&lines).data;
}

static void files_read_alike_however_they_were_saved(void **unused)
{
    const char *const variants[] = {
        "a\n\n b\n", "a\r\n\r\n b\r\n", "a\r\r b\r",         "\uFEFFa\n\n b\n",
        "a\n\n b",   "a\n\n b\n\x1A",   "a\n\n b\n\x1A\r\n", "a \t\n  \n b \n",
    };
    for (int i = 0; i < COUNT(variants); i++)
        assert_string_equal(lines_of(variants[i]), "1[a]2[]3[ b]");
}

static const char *complaint_about(const char *text)
{
    Source source = {.shown = "f", .bytes = bytes_of(text)};
    Diagnostics diagnostics = {test_arena()};
    Reader reader = reader_open(&source, &diagnostics);
    int value = 0;
    reader_next_filled_line(&reader);
    reader_take_words(&reader, "é size");
    assert_false(reader_expect_int(&reader, "the size", 1, 9, &value));
    return messages_of(&diagnostics);
}

static void a_bad_number_gets_its_line_column_and_cause(void **unused)
{
    assert_string_equal(complaint_about("\né  SIZE 10"),
                        "f:2:9: error: the size is 10; expected 1 to 9\n");
    assert_string_equal(complaint_about("é size x y"),
                        "f:1:8: error: expected the size, but found 'x'\n");
    assert_string_equal(complaint_about(""),
                        "f:1:1: error: expected the size, but the file ends here\n");
    expect_contains(complaint_about("é size 4294967297"), "is 4294967297; expected");
}

static void a_quote_ends_on_a_whole_character_and_names_a_no_break_space(void **unused)
{
    expect_contains(complaint_about("é size xéééééééééééééééééééééééééé"), "éé'\n");
    expect_contains(complaint_about("é size is\u00A05"), "has a no-break space");
}

static void an_offset_has_a_line_and_a_column(void **unused)
{
    Source source = {.shown = "f", .bytes = bytes_of("ab\r\néc\r\n\rd")};
    Diagnostics diagnostics = {test_arena()};
    const size_t offsets[] = {6, 6, 10, 1, 4};
    for (int i = 0; i < COUNT(offsets); i++)
        report_warning(&diagnostics, spot_in_text(&source, offsets[i]), "x");
    assert_string_equal(messages_of(&diagnostics),
                        "f:2:2: warning: x\nf:2:2: warning: x\nf:4:1: warning: x\n"
                        "f:1:2: warning: x\nf:2:1: warning: x\n");
}

static void a_patch_keeps_the_files_own_line_ends(void **unused)
{
    Patch patch = {test_arena(), bytes_of("one\r\ntwo % why\r\nthree\r\nfour\x1A")};
    patch_add_line(&patch, 24, "five");
    patch_replace(&patch, (Span){5, 8}, "%d", 2);
    patch_remove_lines(&patch, (Span){17, 18});
    patch_add_line(&patch, 0, "a");
    patch_add_line(&patch, 0, "b");
    expect_same_bytes(patch_apply(&patch),
                      bytes_of("one\r\na\r\nb\r\n2 % why\r\nfour\r\nfive\r\n\x1A"));
}

static void a_patch_adds_its_line_before_the_first_end_of_file_mark(void **unused)
{
    Patch patch = {test_arena(), bytes_of("one\x1A\n\x1A")};
    patch_add_line(&patch, 0, "two");
    expect_same_bytes(patch_apply(&patch), bytes_of("one\ntwo\n\x1A\n\x1A"));
}

static void a_flood_of_warnings_hides_no_error(void **unused)
{
    Diagnostics diagnostics = {test_arena()};
    for (int i = 0; i < 5000; i++)
        report_warning(&diagnostics, spot_of_file("f"), "again");
    report_error(&diagnostics, spot_of_byte(&(Source){.shown = "f"}, 7), "at last");
    assert_true(diagnostics.count < 1000);
    assert_string_equal(diagnostics_first_error(&diagnostics), "f:byte 7: error: at last");
}

static void what_matches_only_in_part_takes_nothing(void **unused)
{
    int numbers[3] = {0};
    Reader reader = reader_of_line("ropes 4, -5");
    assert_false(reader_take_whole_words(&reader, "rope"));
    assert_true(reader_take_whole_words(&reader, "ROPES"));
    assert_false(reader_take_ints(&reader, numbers, 3));
    assert_true(reader_take_ints(&reader, numbers, 2));
    assert_true(numbers[0] == 4 && numbers[1] == -5 && reader_at_end(&reader));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_read_alike_however_they_were_saved),
        cmocka_unit_test(a_bad_number_gets_its_line_column_and_cause),
        cmocka_unit_test(a_quote_ends_on_a_whole_character_and_names_a_no_break_space),
        cmocka_unit_test(an_offset_has_a_line_and_a_column),
        cmocka_unit_test(what_matches_only_in_part_takes_nothing),
        cmocka_unit_test(a_patch_keeps_the_files_own_line_ends),
        cmocka_unit_test(a_patch_adds_its_line_before_the_first_end_of_file_mark),
        cmocka_unit_test(a_flood_of_warnings_hides_no_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
