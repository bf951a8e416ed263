#include "base/hash.h"
#include "base/path.h"
#include "player/saves.h"
#include "player/settings.h"
#include "support/disk.h"
#include "system/clock.h"
#include "system/disk.h"
#include "system/process.h"

#include <stdio.h>
#include <stdlib.h>

static const char example[] = "wuplay saves 1\n"
                              "last /b\n"
                              "level /a\n"
                              "win 300 timed 00000000000000ab one.replay\n"
                              "win 100 untimed 00000000000000ab\n"
                              "level /b\n"
                              "continue 75\n"
                              "with room The Hall\n"
                              "with lives 2\n"
                              "end\n";

static Diagnostics said;

static const char *take_messages(void)
{
    const char *messages = messages_of(&said);
    said = (Diagnostics){test_arena()};
    return messages;
}

static Saves *open_sound(const char *folder)
{
    take_messages();
    Saves *saves = saves_open(folder, &said);
    assert_string_equal(take_messages(), "");
    return saves;
}

static const char *folder_with(const char *name, const char *text)
{
    const char *folder = scratch_folder();
    write_test_file(folder, name, bytes_of(text));
    return folder;
}

static int wins_on_disk(const char *folder, const char *level)
{
    Saves *saves = open_sound(folder);
    int wins = saves_find(saves, level)->win_count;
    saves_close(saves);
    return wins;
}

static bool win_once(Saves *saves, const char *level)
{
    saves_add_win(saves, level, (Win){50, true, 1, ""});
    return saves_sync(saves, &said);
}

static void version_1_is_written_like_this(void **unused)
{
    const char *folder = scratch_folder();
    Saves *saves = open_sound(folder);
    Bookmark bookmark = {{test_arena()}, 75, UNKNOWN_DEATHS};
    fields_set(&bookmark.fields, "room", "The Hall");
    fields_set(&bookmark.fields, "lives", "2");
    saves_set_bookmark(saves, "/b", &bookmark);
    saves_add_win(saves, "/a", (Win){300, true, 0xAB, "one.replay"});
    saves_add_win(saves, "/a", (Win){100, false, 0xAB, ""});
    saves_set_last_level(saves, "/b");
    assert_true(saves_sync(saves, &said));
    saves_close(saves);
    assert_string_equal(read_test_file(path_join(test_arena(), folder, "saves.txt")).data, example);
}

static void version_1_is_read_also_after_a_text_editor_has_saved_it(void **unused)
{
    const char *edited = replaced(replaced(example, "wuplay", "\xEF\xBB\xBFwuplay"), "Hall\nwith",
                                  "Hall  \r\n\r\n# mine\r\nWITH");
    Saves *saves = open_sound(folder_with("saves.txt", edited));
    assert_string_equal(saves_last_level(saves, test_arena()), "/b");
    assert_int_equal(record_best(saves_find(saves, "/a"))->ticks, 300);
    const Bookmark *bookmark = &saves_find(saves, "/b")->bookmark;
    assert_int_equal(bookmark->ticks, 75);
    assert_string_equal(fields_get(&bookmark->fields, "room"), "The Hall");
    assert_string_equal(fields_get(&bookmark->fields, "lives"), "2");
    saves_close(saves);
}

static void achieve_one_of_everything(Saves *saves)
{
    Bookmark bookmark = saves_find(saves, "/b")->bookmark;
    bookmark.deaths = 4;
    saves_set_bookmark(saves, "/b", &bookmark);
    saves_add_medals(saves, "/a", 1U << MEDAL_PAR);
    saves_add_practice(saves, "/c", (Win){9, false, 1, "two.replay"});
    saves_add_room(saves, "/c", (RoomRecord){"7", 8, 1});
}

static const char medals_example[] = "wuplay medals 1\n"
                                     "level /a\n"
                                     "medal par\n"
                                     "level /c\n"
                                     "practice 9 untimed 0000000000000001 two.replay\n"
                                     "room 8 1 7\n"
                                     "end\n";

static void expect_file(const char *folder, const char *name, const char *text)
{
    assert_string_equal(read_test_file(path_join(test_arena(), folder, name)).data, text);
}

static void what_version_1_has_no_line_for_goes_into_a_file_of_its_own(void **unused)
{
    const char *folder = folder_with("saves.txt", example);
    Saves *saves = open_sound(folder);
    achieve_one_of_everything(saves);
    assert_true(saves_sync(saves, &said));
    saves_close(saves);
    expect_file(folder, "saves.txt", replaced(example, "end\n", "with deaths 4\nend\n"));
    expect_file(folder, "medals.txt", medals_example);

    saves = open_sound(folder);
    assert_int_equal(saves_find(saves, "/a")->medals, 1U << MEDAL_WON | 1U << MEDAL_PAR);
    assert_int_equal(saves_find(saves, "/b")->bookmark.deaths, 4);
    assert_int_equal(saves_find(saves, "/b")->bookmark.fields.count, 2);
    assert_int_equal(record_room(saves_find(saves, "/c"), "7")->ticks, 8);
    saves_close(saves);
}

static void a_disk_with_room_for_one_of_the_files_doubles_nothing(void **unused)
{
    const char *folder = folder_with("saves.txt", example);
    Saves *saves = open_sound(folder);
    achieve_one_of_everything(saves);
    limit_file_size(sizeof medals_example);
    bool is_written = win_once(saves, "/a");
    limit_file_size(0);
    assert_false(is_written);
    expect_file(folder, "medals.txt", medals_example);

    assert_true(saves_sync(saves, &said));
    saves_close(saves);
    expect_file(folder, "medals.txt", medals_example);
    assert_int_equal(wins_on_disk(folder, "/a"), 3);
}

static void newer_medals_are_left_alone_and_hide_no_win(void **unused)
{
    static const char newer[] = "wuplay medals 2\nribbon /a\n";
    const char *folder = folder_with("saves.txt", example);
    write_test_file(folder, "medals.txt", bytes_of(newer));
    Saves *saves = saves_open(folder, &said);
    expect_contains(take_messages(), "medals.txt: warning: a newer wuplay");
    achieve_one_of_everything(saves);
    assert_true(saves_sync(saves, &said));
    assert_int_equal(saves_find(saves, "/a")->win_count, 2);
    saves_close(saves);
    expect_file(folder, "medals.txt", newer);
}

static void a_level_may_have_any_name(void **unused)
{
    static const char odd[] = "/Caf\xC3\xA9 100%41\nend\r\xFF ";
    const char *folder = scratch_folder();
    Saves *saves = open_sound(folder);
    assert_true(win_once(saves, odd));
    saves_close(saves);
    assert_int_equal(wins_on_disk(folder, odd), 1);
}

static void a_best_time_lasts_until_the_edited_level_is_won(void **unused)
{
    Saves *saves = open_sound(NULL);
    saves_add_win(saves, "/a", (Win){200, true, 1, ""});
    saves_add_win(saves, "/a", (Win){250, true, 1, ""});
    assert_int_equal(record_best(saves_find(saves, "/a"))->ticks, 200);
    saves_add_win(saves, "/a", (Win){900, true, 2, ""});
    assert_int_equal(record_best(saves_find(saves, "/a"))->ticks, 900);
    saves_close(saves);
}

static void expect_set_aside(const char *text, const char *cause, int wins_kept)
{
    const char *folder = folder_with("saves.txt", text);
    saves_close(saves_open(folder, &said));
    const char *messages = take_messages();
    expect_contains(messages, cause);
    Files files = read_test_folder(folder, "");
    assert_int_equal(files.count, 2);
    expect_contains(messages, files.items[0].path);
    assert_string_equal(files.items[0].bytes.data, text);
    assert_int_equal(wins_on_disk(folder, "/a"), wins_kept);
}

static void a_damaged_file_is_set_aside_and_what_can_be_read_is_kept(void **unused)
{
    expect_set_aside(replaced(example, "end\n", ""), "cut short", 2);
    expect_set_aside(replaced(example, "win 100", "win -100"), "line 5", 1);
    expect_set_aside(replaced(example, "level /b", "lev#l /b\nwin 1 timed 0"), "line 6", 2);
    expect_set_aside(replaced(example, "saves 1", "saves 0"), "does not start with", 0);
    expect_set_aside("", "does not start with", 0);
}

static void a_full_disk_loses_nothing_and_the_change_is_written_later(void **unused)
{
    const char *folder = folder_with("saves.txt", example);
    Saves *saves = open_sound(folder);
    limit_file_size(20);
    bool is_written = win_once(saves, "/a");
    limit_file_size(0);

    assert_false(is_written);
    expect_contains(take_messages(), "cannot write");
    assert_int_equal(wins_on_disk(folder, "/a"), 2);
    assert_int_equal(saves_find(saves, "/a")->win_count, 3);
    assert_true(saves_sync(saves, &said));
    assert_int_equal(wins_on_disk(folder, "/a"), 3);
    saves_close(saves);
}

static const char *this_program;

/* What this program does as another process. It prints a byte after each win that it has saved. */
static int be_a_winner(const char *folder, long wins)
{
    Saves *saves = saves_open(folder, &said);
    for (; wins > 0; wins--) {
        for (bool is_saved = win_once(saves, "/a"); !is_saved;)
            is_saved = saves_sync(saves, &said);
        putchar('w');
        fflush(stdout);
    }
    saves_close(saves);
    return 0;
}

static int start_winner(const char *folder, const char *wins, const char *output)
{
    return start_program((const char *const[]){this_program, folder, wins, NULL}, output);
}

static void copies_that_save_at_once_keep_each_others_wins(void **unused)
{
    enum { COPIES = 3 };
    const char *folder = scratch_folder(), *outputs[COPIES];
    int copies[COPIES];
    for (int i = 0; i < COPIES; i++)
        copies[i] = start_winner(folder, "20", outputs[i] = scratch_folder());
    for (int i = 0; i < COPIES; i++)
        assert_int_equal(finish_program(copies[i], outputs[i]).status, 0);
    assert_int_equal(wins_on_disk(folder, "/a"), COPIES * 20);
}

static void being_killed_while_saving_loses_no_earlier_win(void **unused)
{
    const char *folder = scratch_folder();
    uint32_t seed = 5;
    for (int round = 0, wins = 0; round < 20; round++) {
        const char *output = scratch_folder();
        const char *printed = write_test_file(output, "out", bytes_of(""));
        int process = start_winner(folder, "10000", output);
        while (read_test_file(printed).size == 0)
            os_sleep(0.002);
        os_sleep(random_below(&seed, 3000) / 1e6);
        kill_program(process);
        wins += (int)strlen(finish_program(process, output).out);

        int found = wins_on_disk(folder, "/a");
        assert_in_range(found, wins, wins + 1);
        wins = found;
    }
}

static void settings_merge_between_copies_and_keep_lines_they_do_not_know(void **unused)
{
    const char *folder = folder_with("settings.txt", "wuplay settings 1\nfuture yes\nend\n");
    Settings *one = settings_open(folder, &said);
    Settings *other = settings_open(folder, &said);
    settings_set(one, SETTING_SPEED, 5);
    settings_set(other, SETTING_CALM, 1);
    assert_true(settings_sync(one, &said) && settings_sync(other, &said));
    assert_int_equal(settings_get(other, SETTING_SPEED), 25);
    assert_string_equal(read_test_file(path_join(test_arena(), folder, "settings.txt")).data,
                        "wuplay settings 1\nfuture yes\nspeed 25\ncalm 1\nend\n");
    settings_close(one);
    settings_close(other);
}

static void a_setting_out_of_range_is_reported_and_the_others_hold(void **unused)
{
    const char *folder = folder_with("settings.txt", "wuplay settings 1\nspeed 0\nmusic 10\nend\n");
    Settings *settings = settings_open(folder, &said);
    expect_contains(take_messages(), "line 2");
    assert_int_equal(settings_get(settings, SETTING_SPEED), 100);
    assert_int_equal(settings_get(settings, SETTING_MUSIC), 10);
    settings_close(settings);
}

int main(int count, char **arguments)
{
    os_start(&count, &arguments);
    said.arena = test_arena();
    if (count == 3)
        return be_a_winner(arguments[1], strtol(arguments[2], NULL, 10));
    this_program = os_real_path(test_arena(), arguments[0]);

    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_written_like_this),
        cmocka_unit_test(version_1_is_read_also_after_a_text_editor_has_saved_it),
        cmocka_unit_test(what_version_1_has_no_line_for_goes_into_a_file_of_its_own),
        cmocka_unit_test(a_disk_with_room_for_one_of_the_files_doubles_nothing),
        cmocka_unit_test(newer_medals_are_left_alone_and_hide_no_win),
        cmocka_unit_test(a_level_may_have_any_name),
        cmocka_unit_test(a_best_time_lasts_until_the_edited_level_is_won),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_what_can_be_read_is_kept),
        cmocka_unit_test(a_full_disk_loses_nothing_and_the_change_is_written_later),
        cmocka_unit_test(copies_that_save_at_once_keep_each_others_wins),
        cmocka_unit_test(being_killed_while_saving_loses_no_earlier_win),
        cmocka_unit_test(settings_merge_between_copies_and_keep_lines_they_do_not_know),
        cmocka_unit_test(a_setting_out_of_range_is_reported_and_the_others_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
