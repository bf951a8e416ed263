#include "fixtures/levels.h"

#include "play/replay.h"
#include "system/writing.h"

#include <sys/stat.h>

/* As version 1 wrote it. Every later release must read this. */
static const char version_1[] =
    "wuplay-replay 1\n"
    "game joe\n"
    "level a.txt\n"
    "fingerprint 9e7d9e47e34a87ee\n"
    "start room 1\n"
    "check tick=9 status=won room=1 x=3 y=0 lives=0 deaths=0 keys=0 blue_keys=0 hero=joe\n"
    "input\n"
    "R*9\n";

static const char *verify(Bytes level_text, const char *text)
{
    const char *folder = scratch_folder();
    write_test_file(folder, "a.txt", level_text);
    Diagnostics diagnostics = {test_arena()};
    const Replay *replay = replay_read(
        test_arena(), write_test_file(folder, "a.replay", bytes_of(text)), &diagnostics);
    const Level *level = replay ? kept(level_open(replay->level)) : NULL;
    if (level && replay_suits(replay, level, &diagnostics))
        replay_verify(replay, play_of(level), &diagnostics);
    return messages_of(&diagnostics);
}

static void a_recording_is_written_as_version_1_and_ends_with_the_game(void **unused)
{
    const char *folder = scratch_folder();
    const Level *level = kept(level_open(write_test_file(folder, "a.txt", easy_joe())));
    Fields start = {test_arena()};
    fields_set(&start, "room", "1");
    Script input = {test_arena()};
    script_add(&input, BUTTON_RIGHT, 50);
    const char *path = replay_path_beside(test_arena(), level);
    assert_true(replay_write(path, level, &start, &input, &(Diagnostics){test_arena()}));
    assert_string_equal(read_test_file(path).data, version_1);
}

static void version_1_verifies_also_with_the_levels_comments_changed(void **unused)
{
    assert_string_equal(verify(easy_joe(), version_1), "");
    assert_string_equal(verify(joe_text("O...\r\n#####\r\n", "levelexit: 3 0 here"), version_1),
                        "");
}

static void a_changed_level_is_noted_and_a_divergence_is_an_error(void **unused)
{
    const char *decorated = verify(joe_text("OV\n#####\n", "LevelExit: 3 0"), version_1);
    expect_contains(decorated, "warning");
    assert_null(strstr(decorated, "error"));
    expect_contains(verify(joe_text("O#\n#####\n", "LevelExit: 3 0"), version_1),
                    "a.replay:6:1: error: the replay diverges");
    expect_contains(verify(easy_joe(), replaced(version_1, "R*9", "R*8")), "diverges");
    expect_contains(verify(easy_joe(), replaced(version_1, "keys=0", "keys=1")), "diverges");
}

static void a_broken_replay_gets_its_line_and_cause(void **unused)
{
    const char *const cases[][3] = {
        {"replay 1", "replay 2", ":1:16: error: this replay has version 2"},
        {"wuplay-", "", ":1:1: error: expected 'wuplay-replay 1'"},
        {"game joe\n", "", "expected 'game' and 'level' lines"},
        {"game joe", "game pong", "this is a replay of 'pong'"},
        {"start room 1", "start room 7", "starts in room 7"},
        {"input\nR*9\n", "", "but the file ends here"},
        {"R*9", "R*9 X", ":8:5: error: expected buttons"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        expect_contains(verify(easy_joe(), replaced(version_1, cases[i][0], cases[i][1])),
                        cases[i][2]);
}

static void a_replay_with_no_checks_proves_nothing(void **unused)
{
    expect_contains(verify(easy_joe(), replaced(version_1, "check", "#")), "has no 'check'");
}

static void a_failed_write_leaves_the_old_file_whole(void **unused)
{
    const char *folder = scratch_folder();
    const char *path = write_test_file(folder, "kept", bytes_of("old"));
    assert_int_equal(chmod(path, S_IRUSR), 0);
    Diagnostics diagnostics = {test_arena()};
    assert_false(os_write(path, bytes_of("new"), &diagnostics));
    assert_false(os_write("/dev/full", bytes_of("new"), &diagnostics));
    expect_contains(messages_of(&diagnostics), "read-only");
    expect_contains(messages_of(&diagnostics), "No space left");
    assert_string_equal(read_test_file(path).data, "old");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_is_written_as_version_1_and_ends_with_the_game),
        cmocka_unit_test(version_1_verifies_also_with_the_levels_comments_changed),
        cmocka_unit_test(a_changed_level_is_noted_and_a_divergence_is_an_error),
        cmocka_unit_test(a_broken_replay_gets_its_line_and_cause),
        cmocka_unit_test(a_replay_with_no_checks_proves_nothing),
        cmocka_unit_test(a_failed_write_leaves_the_old_file_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
