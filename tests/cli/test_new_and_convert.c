#include "base/path.h"
#include "fixtures/levels.h"
#include "levels/level_save.h"
#include "levels/library.h"
#include "support/disk.h"
#include "system/disk.h"

#define WUPLAY(...) RUN(WUPLAY_PROGRAM, __VA_ARGS__)

static const char *fresh_path(const char *name)
{
    return path_join(test_arena(), scratch_folder(), name);
}

static void expect_silent_success(Output output)
{
    assert_string_equal(output.err, "");
    assert_int_equal(output.status, 0);
}

static void expect_failure(Output output, int status, const char *message)
{
    expect_contains(output.err, message);
    assert_int_equal(output.status, status);
}

static void every_new_level_is_clean_and_winnable(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        const char *path = fresh_path("deep/my level");
        expect_silent_success(WUPLAY("new", games[i].id, path));
        expect_silent_success(WUPLAY("check", path));
        assert_int_equal(WUPLAY("solve", path, "--seconds", "300").status, 0);
    }
}

static void nothing_is_overwritten_without_force(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        const char *path = fresh_path("level");
        expect_silent_success(WUPLAY("new", games[i].id, path));
        expect_failure(WUPLAY("new", games[i].id, path), 1, "--force");
        expect_failure(WUPLAY("convert", path, path), 1, "--force");
        expect_silent_success(WUPLAY("new", games[i].id, path, "--force"));
    }
}

static void force_leaves_no_room_of_the_old_level(void **unused)
{
    const char *path = fresh_path("level");
    expect_silent_success(WUPLAY("convert", project_path("levels/jsw/Mansion"), path));
    expect_silent_success(WUPLAY("new", "jsw", path, "--force"));
    assert_string_equal(names_in(path), "lev0001.txt\nlev0002.txt\n");
}

/* Traces and the source of a WORLD.DAT lie among a level's files, but are no part of it. */
static void expect_copies_the_same(const char *folder)
{
    Library *library = library_of(folder);
    assert_true(library->count > 0);
    for (int i = 0; i < library->count; i++) {
        const char *path = library->levels[i].path;
        if (kept(level_open(path))->is_imported)
            continue;
        const char *copy = fresh_path(path_name(path));
        assert_int_equal(WUPLAY("convert", path, copy).status, 0);
        assert_string_equal(RUN("diff", "-r", "-x", "*.trace", "-x", "world.txt", path, copy).out,
                            "");
    }
    library_free(library);
}

static void a_bundled_level_is_copied_byte_for_byte(void **unused)
{
    expect_copies_the_same(project_path("levels"));
}

static void a_sample_level_is_copied_byte_for_byte(void **unused)
{
    expect_copies_the_same(sample_path(""));
}

static void scenes_lead_on_within_their_copy(void **unused)
{
    const char *path = fresh_path("First");
    const char *copy = fresh_path("Second");
    expect_silent_success(WUPLAY("new", "scene", path));
    expect_silent_success(WUPLAY("convert", path, copy));
    expect_contains(read_test_file(path_join(test_arena(), path, "01/objs.txt")).data,
                    "nFirst\\02");
    expect_contains(read_test_file(path_join(test_arena(), copy, "01/objs.txt")).data,
                    "nSecond\\02");
}

static void a_world_goes_to_text_and_back(void **unused)
{
    const char *folder = fresh_path("world");
    const char *text = fresh_path("world.txt");
    const char *again = fresh_path("WORLD.DAT");
    expect_silent_success(WUPLAY("new", "snet", folder));
    expect_silent_success(WUPLAY("convert", folder, text));
    expect_silent_success(WUPLAY("convert", text, again));
    expect_contains(read_test_file(text).data, "\nroom ");
    expect_same_bytes(read_test_file(again),
                      read_test_file(path_join(test_arena(), folder, "WORLD.DAT")));
}

static void mistakes_write_nothing(void **unused)
{
    const char *path = fresh_path("copy");
    const char *broken =
        write_test_file(scratch_folder(), "broken.txt", bytes_of("Joe level\nFormat 1\n"));
    expect_failure(WUPLAY("convert", broken, path), 1, "error");
    expect_failure(WUPLAY("new", "pong", path), 2, "expected one of: jsw");
    expect_failure(WUPLAY("new", "joe"), 2, "GAME PATH");
    expect_failure(WUPLAY("new", "joe", fresh_path("a.zip")), 1, "a plain file or folder");
    assert_int_equal(os_path_kind(path), PATH_MISSING);
}

static void no_picture_or_replay_is_written_over_a_level(void **unused)
{
    const char *path = fresh_path("cave.txt");
    expect_silent_success(WUPLAY("new", "joe", path));
    expect_failure(WUPLAY("map", path, "-o", path), 1, "would destroy a level");
    expect_failure(WUPLAY("solve", path, "-o", path), 1, "would destroy a level");
    expect_failure(WUPLAY("run", path, "--record", path), 1, "would destroy a level");
    expect_silent_success(WUPLAY("check", path));
    const char *picture = fresh_path("picture");
    expect_silent_success(WUPLAY("map", path, "-o", picture));
    expect_silent_success(WUPLAY("map", path, "-o", picture));
}

static void check_finds_a_start_on_a_killer(void **unused)
{
    const char *path = fresh_path("level");
    expect_silent_success(WUPLAY("new", "jsw", path));
    const char *screen = path_join(test_arena(), path, "lev0001.txt");
    write_test_file("", screen, bytes_of(replaced(read_test_file(screen).data, "03,14", "23,14")));
    expect_contains(WUPLAY("check", path).err, "the start of room 0001 is on something deadly");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_new_level_is_clean_and_winnable),
        cmocka_unit_test(nothing_is_overwritten_without_force),
        cmocka_unit_test(force_leaves_no_room_of_the_old_level),
        cmocka_unit_test(a_bundled_level_is_copied_byte_for_byte),
        cmocka_unit_test(a_sample_level_is_copied_byte_for_byte),
        cmocka_unit_test(scenes_lead_on_within_their_copy),
        cmocka_unit_test(a_world_goes_to_text_and_back),
        cmocka_unit_test(mistakes_write_nothing),
        cmocka_unit_test(no_picture_or_replay_is_written_over_a_level),
        cmocka_unit_test(check_finds_a_start_on_a_killer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
