#include "base/path.h"
#include "support/disk.h"
#include "system/clock.h"
#include "system/disk.h"
#include "system/lock.h"
#include "system/process.h"
#include "system/thread.h"
#include "system/writing.h"

#include <stdlib.h>

static const char *in(const char *folder, const char *name)
{
    return path_join(test_arena(), folder, name);
}

static void expect_written(const char *path, const char *text)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    if (!os_write(path, bytes_of(text), &diagnostics))
        fail_msg("%s", messages_of(&diagnostics));
    assert_string_equal(read_test_file(path).data, text);
}

static void a_listing_tells_files_from_folders(void **unused)
{
    const char *folder = scratch_folder();
    write_test_file(folder, "inner/deep.txt", bytes_of(""));
    write_test_file(folder, "a.txt", bytes_of(""));
    FolderEntries entries;
    assert_null(os_list(test_arena(), folder, &entries));
    assert_int_equal(entries.count, 2);
    for (int i = 0; i < entries.count; i++) {
        FolderEntry entry = entries.items[i];
        assert_string_equal(entry.name, entry.kind == PATH_FOLDER ? "inner" : "a.txt");
        assert_false(entry.is_link);
    }
    expect_contains(os_list(test_arena(), in(folder, "missing"), &entries), "No such file");
}

static void a_head_comes_with_the_whole_size(void **unused)
{
    const char *folder = scratch_folder();
    const char *path = write_test_file(folder, "a", bytes_of("one\r\ntwo\x1Athree"));
    Bytes head;
    size_t size = 0;
    assert_null(os_read_head(test_arena(), path, 3, &head, &size));
    assert_string_equal(head.data, "one");
    assert_int_equal(size, 14);
    assert_null(os_read_head(test_arena(), path, 100, &head, &size));
    assert_string_equal(head.data, "one\r\ntwo\x1Athree");
    expect_contains(os_read_head(test_arena(), folder, 1, &head, &size), "not a file");
}

static void reading_past_the_end_is_a_problem(void **unused)
{
    OpenFile file;
    char part[4] = "";
    assert_null(os_open(write_test_file(scratch_folder(), "a", bytes_of("abcdef")), &file));
    assert_null(os_read_at(file, 2, part, 3));
    assert_string_equal(part, "cde");
    expect_contains(os_read_at(file, 4, part, 3), "cut short");
    os_close(file);
}

static void one_file_is_known_by_any_of_its_paths(void **unused)
{
    const char *folder = scratch_folder();
    const char *a = write_test_file(folder, "a", bytes_of("alike"));
    const char *b = write_test_file(folder, "inner/b", bytes_of("alike"));
    assert_true(os_is_same_file(a, in(folder, "inner/../a")));
    assert_string_equal(os_real_path(test_arena(), in(folder, "inner/.././a")), a);
    assert_false(os_is_same_file(a, b));
    assert_false(os_is_same_file(in(folder, "missing"), in(folder, "missing")));
    assert_true(os_is_absolute(a));
    assert_false(os_is_absolute("inner/b"));
}

static void a_path_may_have_any_alphabet_and_length(void **unused)
{
    const char *folder = scratch_folder();
    while (strlen(folder) < 1000)
        folder = in(folder, "Уровни Вани, 洞窟 and a 🗝 that goes on for a while");
    const char *path = in(folder, "Tür.txt");
    expect_written(path, "old");
    uint64_t stamp = os_stamp(path);
    expect_written(path, "newer");
    assert_int_not_equal(os_stamp(path), stamp);
    assert_string_equal(names_in(folder), "Tür.txt\n");
    assert_string_equal(os_real_path(test_arena(), path), path);
    assert_null(os_remove(path));
    assert_null(os_remove(folder));
    assert_int_equal(os_path_kind(folder), PATH_MISSING);
}

static void close_soon(void *file)
{
    os_sleep(0.02);
    os_close(*(OpenFile *)file);
}

static void a_reader_does_not_keep_a_file_from_being_saved(void **unused)
{
    const char *path = write_test_file(scratch_folder(), "a", bytes_of("old"));
    OpenFile file;
    assert_null(os_open(path, &file));
    write_test_file("", path, bytes_of("in place"));
    Thread reader;
    assert_true(thread_start(&reader, close_soon, &file));
    expect_written(path, "replaced");
    thread_join(&reader);
}

static void a_claim_is_busy_until_its_owner_lets_go(void **unused)
{
    const char *folder = in(scratch_folder(), "unsaved");
    const char *file = write_test_file(folder, "left by a crash", bytes_of(""));
    Lock first = os_claim(file);
    assert_true(first.is_held);
    Lock second = os_claim(file);
    assert_true(second.is_busy);
    os_unlock(second);
    assert_true(os_claim(file).is_busy);
    os_unlock(first);
    assert_string_equal(names_in(folder), "");
    Lock third = os_claim(file);
    assert_true(third.is_held);
    os_unlock(third);
}

typedef struct Tally {
    const char *folder;
    _Atomic int count;
} Tally;

enum { COUNTERS = 4, ROUNDS = 10 };

static void count_slowly(void *context)
{
    Tally *tally = context;
    for (int i = 0; i < ROUNDS; i++) {
        Lock lock = os_lock(tally->folder);
        int seen = tally->count;
        os_sleep(0.001);
        tally->count = seen + 1;
        os_unlock(lock);
    }
}

static void a_folders_lock_lets_in_one_at_a_time(void **unused)
{
    Tally tally = {scratch_folder()};
    Thread counters[COUNTERS];
    for (int i = 0; i < COUNTERS; i++)
        assert_true(thread_start(&counters[i], count_slowly, &tally));
    for (int i = 0; i < COUNTERS; i++)
        thread_join(&counters[i]);
    assert_int_equal(tally.count, COUNTERS * ROUNDS);
    assert_string_equal(names_in(tally.folder), "");
}

static void an_empty_data_home_counts_as_unset(void **unused)
{
    const char *home = scratch_folder(), *chosen = in(scratch_folder(), "Данные");
    setenv("HOME", home, true);
    setenv("APPDATA", in(home, ".local/share"), true);
    setenv("XDG_DATA_HOME", chosen, true);
    assert_string_equal(os_data_folder(test_arena()), in(chosen, "wuplay"));
    setenv("XDG_DATA_HOME", "", true);
    assert_string_equal(os_data_folder(test_arena()), in(home, ".local/share/wuplay"));
    assert_int_equal(os_path_kind(in(home, ".local/share/wuplay")), PATH_FOLDER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listing_tells_files_from_folders),
        cmocka_unit_test(a_head_comes_with_the_whole_size),
        cmocka_unit_test(reading_past_the_end_is_a_problem),
        cmocka_unit_test(one_file_is_known_by_any_of_its_paths),
        cmocka_unit_test(a_path_may_have_any_alphabet_and_length),
        cmocka_unit_test(a_reader_does_not_keep_a_file_from_being_saved),
        cmocka_unit_test(a_claim_is_busy_until_its_owner_lets_go),
        cmocka_unit_test(a_folders_lock_lets_in_one_at_a_time),
        cmocka_unit_test(an_empty_data_home_counts_as_unset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
