/* Tapes through the real program. */
#include "archive.h"
#include "base/path.h"
#include "support/tapes.h"

#include <stdlib.h>

#define WUPLAY(...) RUN(WUPLAY_PROGRAM, __VA_ARGS__)

static const char *beside(const char *path, const char *name)
{
    return path_join(test_arena(), path_folder(test_arena(), path), name);
}

static void a_zipped_tape_is_solved_and_its_replay_wins_the_conversion(void **unused)
{
    const char *zip = write_zip(file_of("Small/SMALL.TZX", as_tzx(small_game())));
    const char *replay = beside(zip, "won.replay");
    const char *folder = beside(zip, "screens");
    assert_string_equal(WUPLAY("check", zip).err, "");
    assert_int_equal(WUPLAY("solve", zip, "-o", replay).status, 0);
    assert_int_equal(WUPLAY("convert", zip, folder).status, 0);
    assert_string_equal(names_in(folder), "lev0000.txt\nlev0001.txt\n");
    Output run = WUPLAY("run", folder, "--replay", replay);
    expect_contains(run.out, "status=won room=0001");
    assert_string_equal(run.err, "");
    assert_int_equal(WUPLAY("map", zip, "-o", beside(zip, "map.png")).status, 0);
}

static void a_tape_is_never_written_to(void **unused)
{
    uint8_t *game = small_game();
    room_in(game, 0)[IN_RIGHT] = game[AT_MARIA_ROOM] = game[AT_FIRST_ITEM] = 0;
    add_item(game, 0, (Point){1, 1});
    const char *tape = write_test_file(scratch_folder(), "one room.tap", as_tap(game));
    const char *copy = write_test_file(path_folder(test_arena(), tape), "copy.tap", as_tap(game));
    assert_int_equal(WUPLAY("convert", tape, tape, "--force").status, 1);
    assert_int_equal(WUPLAY("convert", tape, copy, "--force").status, 1);
    expect_same_bytes(read_test_file(tape), as_tap(game));
    expect_same_bytes(read_test_file(copy), as_tap(game));
}

static void other_spectrum_games_are_not_listed_and_say_why_when_opened(void **unused)
{
    uint8_t *other = small_game();
    other[AT_CURVE - 1] = 0;
    const char *folder = scratch_folder();
    write_test_file(folder, "willy.sna", as_sna(small_game()));
    write_test_file(folder, "packed.zip",
                    read_test_file(write_zip(file_of("o.tap", as_tap(other)))));
    const char *path = write_test_file(folder, "other.z80", as_z80(other, 3, false));
    setenv("WUPLAY_LEVELS", folder, true);
    Output list = WUPLAY("list");
    unsetenv("WUPLAY_LEVELS");
    expect_contains(list.out, "willy.sna");
    assert_null(strstr(list.out, "other.z80"));
    assert_null(strstr(list.out, "packed.zip"));
    assert_string_equal(list.err, "");

    const char *const paths[] = {path, beside(path, "packed.zip")};
    for (int i = 0; i < COUNT(paths); i++) {
        Output run = WUPLAY("run", paths[i]);
        assert_int_equal(run.status, 1);
        expect_contains(run.err, "error: this Spectrum file is not Jet Set Willy");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zipped_tape_is_solved_and_its_replay_wins_the_conversion),
        cmocka_unit_test(a_tape_is_never_written_to),
        cmocka_unit_test(other_spectrum_games_are_not_listed_and_say_why_when_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
