#include "base/path.h"
#include "support/disk.h"
#include "system/disk.h"
#include "system/writing.h"

static const char *typed(const char *text)
{
    return os_typed_path(test_arena(), text);
}

static void typed_paths_take_the_layers_form(void **unused)
{
    assert_string_equal(typed("C:\\Игры\\a.txt"), "C:/Игры/a.txt");
    assert_string_equal(typed("\\\\?\\C:\\long"), "C:/long");
    assert_string_equal(typed("\\\\?\\UNC\\server\\share"), "//server/share");
    assert_true(os_is_absolute(typed("\\\\server\\share")));
    assert_false(os_is_absolute("C:relative"));
}

static void the_folder_of_a_name_on_a_drive_is_its_root(void **unused)
{
    const char *drive = path_folder(test_arena(), "C:/a.txt");
    assert_string_equal(os_real_path(test_arena(), drive), "C:/");
    expect_contains(names_in(drive), "indows\n");
}

static void letter_case_makes_no_other_file(void **unused)
{
    const char *folder = scratch_folder();
    const char *path = write_test_file(folder, "Пещера.txt", bytes_of(""));
    assert_true(os_is_same_file(path, path_join(test_arena(), folder, "ПЕЩЕРА.TXT")));
}

static void a_backslash_in_a_name_leads_nowhere(void **unused)
{
    const char *folder = scratch_folder();
    const char *path = path_join(test_arena(), folder, "level/..\\outside.txt");
    assert_false(os_write(path, bytes_of("x"), &(Diagnostics){.arena = test_arena()}));
    assert_int_equal(read_test_folder(folder, "").count, 0);
}

static void what_is_written_to_nul_goes_nowhere(void **unused)
{
    assert_int_equal(os_path_kind("NUL"), PATH_OTHER);
    assert_true(os_write("NUL", bytes_of("x"), &(Diagnostics){.arena = test_arena()}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_paths_take_the_layers_form),
        cmocka_unit_test(the_folder_of_a_name_on_a_drive_is_its_root),
        cmocka_unit_test(letter_case_makes_no_other_file),
        cmocka_unit_test(a_backslash_in_a_name_leads_nowhere),
        cmocka_unit_test(what_is_written_to_nul_goes_nowhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
