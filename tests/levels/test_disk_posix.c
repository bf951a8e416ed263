/* Links, permissions, odd names and crashes. */
#include "places.h"

#include "system/disk.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int renames_until_the_crash = -1;

/* Takes the place of the C library's. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int rename(const char *from, const char *to)
{
    if (renames_until_the_crash-- == 0)
        _exit(1);
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

static int status_of_child(pid_t child)
{
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WEXITSTATUS(status);
}

static bool crashes_while_saving(const Level *level, const char *path, int renames)
{
    pid_t child = fork();
    if (child == 0) {
        renames_until_the_crash = renames;
        level_copy(level, path, SAVE_OVER, &(Diagnostics){test_arena()});
        _exit(0);
    }
    return status_of_child(child) == 1;
}

static uint64_t fingerprint_at(const char *path)
{
    const Level *level = kept(level_open(path));
    assert_true(level_is_playable(level));
    return world_fingerprint(level->world);
}

static void a_crash_at_any_rename_leaves_the_old_level_or_the_new(void **unused)
{
    const char *const pairs[][2] = {{"levels/jsw/Gatehouse", "jsw"},
                                    {"levels/scene/Storm Keep", "scene"}};
    for (int i = 0; i < COUNT(pairs); i++) {
        const Level *old = kept(level_open(project_path(pairs[i][0])));
        const Level *fresh = starter_at(pairs[i][1], in(scratch_folder(), "a"));
        int renames = 0;
        for (bool has_crashed = true; has_crashed; renames++) {
            const char *path = in(scratch_folder(), "a");
            assert_string_equal(save(old, path, SAVE_NEW), "");
            has_crashed = crashes_while_saving(fresh, path, renames);
            assert_true(fingerprint_at(path) ==
                        world_fingerprint((renames == 0 ? old : fresh)->world));
            if (renames > 0)
                assert_string_equal(names_in(path), names_in(fresh->path));
        }
        assert_true(renames > 3);
    }
}

static void a_file_that_was_changed_after_the_crash_stays(void **unused)
{
    const char *path = starter_at("jsw", in(scratch_folder(), "a"))->path;
    assert_true(
        crashes_while_saving(kept(level_open(project_path("levels/jsw/Gatehouse"))), path, 2));
    const char *screen = write_test_file(path, "lev0002.txt", bytes_of("newer work"));
    kept(level_open(path));
    assert_string_equal(read_test_file(screen).data, "newer work");
}

static void a_strangers_journal_reaches_nothing_outside_its_folder(void **unused)
{
    static const char journal[] = "../moved\0.wuplay-1.tmp\0none\0link/moved\0.wuplay-1.tmp\0none";
    const char *above = scratch_folder();
    const char *folder = starter_at("jsw", in(above, "a"))->path;
    write_test_file(above, ".wuplay-1.tmp", bytes_of("x"));
    write_test_file(folder, ".wuplay-journal", (Bytes){journal, sizeof journal});
    assert_int_equal(symlink(above, in(folder, "link")), 0);
    kept(level_open(folder));
    assert_string_equal(names_in(above), ".wuplay-1.tmp\na\n");
}

static void the_players_own_links_are_followed(void **unused)
{
    const char *elsewhere = scratch_folder();
    const char *folder = scratch_folder();
    const char *const links[][2] = {{write_test_file(elsewhere, "joe.txt", easy_joe()), "file.txt"},
                                    {in(elsewhere, "joe.txt"), "again.txt"},
                                    {starter_at("jsw", in(elsewhere, "screens"))->path, "folder"},
                                    {".", "loop"},
                                    {"nowhere", "gone.txt"}};
    for (int i = 0; i < COUNT(links); i++)
        assert_int_equal(symlink(links[i][0], in(folder, links[i][1])), 0);
    assert_string_equal(listed_names(folder), "screens joe.txt ");
    expect_contains(scan_messages(folder), "gone.txt: warning: this link leads nowhere");
    assert_true(level_is_playable(kept(level_open(folder))));
}

static void a_link_inside_a_level_is_pointed_out(void **unused)
{
    const char *folder = starter_at("jsw", in(scratch_folder(), "a"))->path;
    assert_int_equal(symlink("lev0002.txt", in(folder, "lev0003.txt")), 0);
    expect_contains(scan_messages(folder), "lev0003.txt: warning: this is not used: it is a link");
}

static void any_name_opens_and_its_replay_finds_it(void **unused)
{
    const char *const names[] = {"Part 2: caves.txt", "a\\b.txt", " a",          "a.txt ",
                                 "a\nb\r.txt",        "\"a\"",    "caf\xE9.txt", "a\x1A"};
    const char *folder = scratch_folder();
    for (int i = 0; i < COUNT(names); i++) {
        const Level *level = kept(level_open(write_test_file(folder, names[i], easy_joe())));
        assert_true(level_is_playable(level));
        Script input = script_of("R*2");
        const char *path = in(folder, "run.replay");
        Diagnostics diagnostics = {test_arena()};
        assert_true(replay_write(path, level, &(Fields){0}, &input, &diagnostics));
        assert_true(
            os_is_same_file(replay_read(test_arena(), path, &diagnostics)->level, level->path));
    }
}

/* Permissions do not bind the superuser, so a child gives that up. */
static void permissions_hide_nothing_in_silence(void **unused)
{
    enum { NOBODY = 65534, ENTER_ONLY = 0111, ALL = 0755 };
    char folder[] = "/tmp/wuplay-modes-XXXXXX";
    assert_non_null(mkdtemp(folder));
    const char *inside = write_test_file(folder, "unlisted/a.txt", easy_joe());
    const char *shut = write_test_file(folder, "shut.txt", easy_joe());
    chmod(folder, ALL);
    chmod(inside, ALL);
    chmod(shut, 0);
    chmod(in(folder, "unlisted"), ENTER_ONLY);
    pid_t child = fork();
    if (child == 0) {
        bool is_bound = geteuid() != 0 || setuid(NOBODY) == 0;
        const char *messages = scan_messages(folder);
        _exit(!is_bound || !level_is_playable(level_open(inside)) ||
              !strstr(messages, "shut.txt: error: cannot read it: Permission denied") ||
              !strstr(messages, "unlisted: error: cannot read it: Permission denied"));
    }
    int status = status_of_child(child);
    chmod(in(folder, "unlisted"), ALL);
    RUN("rm", "-rf", folder);
    assert_int_equal(status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_at_any_rename_leaves_the_old_level_or_the_new),
        cmocka_unit_test(a_file_that_was_changed_after_the_crash_stays),
        cmocka_unit_test(a_strangers_journal_reaches_nothing_outside_its_folder),
        cmocka_unit_test(the_players_own_links_are_followed),
        cmocka_unit_test(a_link_inside_a_level_is_pointed_out),
        cmocka_unit_test(any_name_opens_and_its_replay_finds_it),
        cmocka_unit_test(permissions_hide_nothing_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
