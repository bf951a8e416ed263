#include "base/path.h"
#include "player/saves.h"
#include "window/desktop.h"

#include <signal.h>

static void expect_clean_exit(int signal)
{
    Output output = finish_window(signal);
    assert_string_equal(output.err, "");
    assert_int_equal(output.status, 0);
}

static void quit_by_the_menu(void)
{
    XDOTOOL("key", "Escape");
    wait_for_title("Paused");
    XDOTOOL("key", "End", "Return");
    expect_clean_exit(0);
}

/* A level is noted as the last one played after its first second. */
static void wait_for_a_second_of(const char *level)
{
    wait_for_file_to_hold(player_path("saves.txt"), arena_printf(test_arena(), "last %s\n", level));
}

static void taps_win_a_level_and_the_recording_survives_going_on(void **unused)
{
    const char *folder = scratch_folder();
    const char *record = path_join(test_arena(), folder, "run.replay");
    const char *first = write_test_file(folder, "1.txt", joe_text("O\n##\n", "LevelExit: 1 0"));
    write_test_file(folder, "2.txt", easy_joe());
    OPEN_WINDOW("play", first, "--record", record);
    XDOTOOL("key", "--delay", "0", "Right");
    wait_for_title("2 - wuplay");
    expect_clean_exit(SIGTERM);
    assert_int_equal(verified(record)->tally.outcome, WON);
}

static const char *record_a_second(void)
{
    const char *folder = scratch_folder();
    const char *level = write_test_file(folder, "1.txt", easy_joe());
    const char *record = path_join(test_arena(), folder, "run.replay");
    OPEN_WINDOW("play", level, "--record", record);
    wait_for_a_second_of(level);
    return record;
}

static void play_starts_without_a_key_and_sigterm_writes_the_recording(void **unused)
{
    const char *record = record_a_second();
    expect_clean_exit(SIGTERM);
    assert_true(verified(record)->tally.ticks >= TICKS_PER_SECOND);
}

static void destroying_the_window_writes_the_recording(void **unused)
{
    const char *record = record_a_second();
    XDOTOOL("windowclose", window_id());
    wait_for_file_to_hold(record, "tick=");
    finish_window(SIGTERM);
    assert_true(verified(record)->tally.ticks >= TICKS_PER_SECOND);
}

static void losing_the_focus_pauses(void **unused)
{
    record_a_second();
    const char *root = XDOTOOL("search", "--maxdepth", "0", "--name", "");
    XDOTOOL("windowfocus", arena_string(test_arena(), root, strcspn(root, "\n")));
    wait_for_title("Paused");
    expect_clean_exit(SIGTERM);
}

static void without_a_display_it_says_so(void **unused)
{
    const char *level = write_test_file(scratch_folder(), "1.txt", easy_joe());
    Output output = RUN("env", "-u", "DISPLAY", "-u", "SDL_VIDEODRIVER", "-u", "XDG_RUNTIME_DIR",
                        "SDL_KMSDRM_DEVICE_INDEX=99", WUPLAY_PROGRAM, level);
    assert_int_equal(output.status, 1);
    expect_contains(output.err, "no display");
    expect_contains(output.err, "wuplay run");
}

static Bookmark bookmark_of(const char *key)
{
    Saves *saves = saves_open(player_path(""), &(Diagnostics){test_arena()});
    const Bookmark *bookmark = &saves_find(saves, key)->bookmark;
    Bookmark copy = {{test_arena()}, bookmark->ticks};
    fields_set_all(&copy.fields, &bookmark->fields);
    saves_close(saves);
    return copy;
}

static void rewind_to_the_start(const Level *level)
{
    XDOTOOL("keydown", "BackSpace");
    wait_for_title("At the start");
    XDOTOOL("keyup", "BackSpace");
    wait_for_title(level->title);
}

static void a_replay_is_taken_over_and_its_death_rewound(void **unused)
{
    const char *folder = scratch_folder();
    const char *path = write_test_file(folder, "1.txt", joe_text("O*\n###\n", "LevelExit: 2 0"));
    const char *watched = path_join(test_arena(), folder, "watched.replay");
    const char *record = path_join(test_arena(), folder, "run.replay");
    RUN(WUPLAY_PROGRAM, "run", path, "--input", "R .*10", "--record", watched);
    assert_int_equal(verified(watched)->tally.deaths, 1);

    OPEN_WINDOW("play", path, "--replay", watched, "--record", record);
    wait_for_title("End of replay");
    XDOTOOL("key", "Return");
    rewind_to_the_start(kept(level_open(path)));
    quit_by_the_menu();
    assert_int_equal(verified(record)->tally.deaths, 0);
}

static void a_replay_file_opens_in_the_viewer(void **unused)
{
    const char *folder = scratch_folder();
    const char *level = write_test_file(folder, "1.txt", easy_joe());
    const char *replay = path_join(test_arena(), folder, "run.replay");
    RUN(WUPLAY_PROGRAM, "solve", level, "-o", replay);
    OPEN_WINDOW(replay);
    wait_for_title("End of replay - 1");
    expect_clean_exit(SIGTERM);
}

static void enter_selected(const Level *level, bool is_asked)
{
    XDOTOOL("key", "Return");
    if (is_asked) {
        wait_for_title("Choose your");
        XDOTOOL("key", "Return");
    }
    wait_for_title(level->title);
}

static void enter_from_the_launcher(const Game *game, const Level *level)
{
    OPEN_WINDOW(NULL);
    wait_for_title(games[0].title);
    for (const Game *at = games; at < game; at++)
        XDOTOOL("key", "Right");
    enter_selected(level, game->engine->option);
}

/* In a game that counts lives, the saves show the death and its undoing. */
static void rewind_a_death_quit_and_continue(const Game *game)
{
    const Level *level = kept(first_level_of(game));
    const char *key = path_within(level->path, project_path("levels"));
    Play *play = play_of(level);
    Fields fresh = play_progress(play, test_arena(), false);
    int lives = fields_int(&fresh, "lives", 1, 99, 0);

    enter_from_the_launcher(game, level);
    wait_for_a_second_of(key);
    XDOTOOL("key", "r");
    if (lives > 0)
        wait_for_file_to_hold(player_path("saves.txt"),
                              arena_printf(test_arena(), "lives %d\n", lives - 1));
    rewind_to_the_start(level);
    quit_by_the_menu();
    Bookmark left = bookmark_of(key);
    assert_int_equal(fields_int(&left.fields, "lives", 1, 99, 0), lives);

    OPEN_WINDOW(NULL);
    enter_selected(level, game->engine->option && left.fields.count == 0);
    quit_by_the_menu();
    assert_true(bookmark_of(key).ticks >= left.ticks);
}

static void each_game_goes_from_the_launcher_through_a_rewind_to_continuing(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        player_setup(NULL);
        rewind_a_death_quit_and_continue(&games[i]);
    }
}

/* This program finds no bundled folder, so it saves whole paths, which wuplay would not know. */
static void make_saved_paths_relative(void)
{
    const char *path = player_path("saves.txt");
    const char *text = read_test_file(path).data;
    const char *folder = arena_printf(test_arena(), "%s/", project_path("levels"));
    write_test_file(player_path(""), "saves.txt",
                    bytes_of(replaced(replaced(text, folder, ""), folder, "")));
}

static void continuing_goes_on_from_the_saved_progress(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        player_setup(NULL);
        const Fields *saved = save_a_bookmark(&games[i], player_path(""));
        if (!saved)
            continue;
        make_saved_paths_relative();
        const Level *level = kept(first_level_of(&games[i]));
        const char *key = path_within(level->path, project_path("levels"));
        int ticks = bookmark_of(key).ticks;

        OPEN_WINDOW(NULL);
        enter_selected(level, false);
        rewind_to_the_start(level);
        quit_by_the_menu();
        Bookmark after = bookmark_of(key);
        assert_string_equal(fields_get(&after.fields, "room"), fields_get(saved, "room"));
        assert_true(after.ticks > ticks);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AS_NEW_PLAYER(taps_win_a_level_and_the_recording_survives_going_on),
        AS_NEW_PLAYER(play_starts_without_a_key_and_sigterm_writes_the_recording),
        AS_NEW_PLAYER(destroying_the_window_writes_the_recording),
        AS_NEW_PLAYER(losing_the_focus_pauses),
        AS_NEW_PLAYER(without_a_display_it_says_so),
        AS_NEW_PLAYER(a_replay_is_taken_over_and_its_death_rewound),
        AS_NEW_PLAYER(a_replay_file_opens_in_the_viewer),
        AS_NEW_PLAYER(each_game_goes_from_the_launcher_through_a_rewind_to_continuing),
        AS_NEW_PLAYER(continuing_goes_on_from_the_saved_progress),
    };
    return cmocka_run_group_tests(tests, desktop_setup, desktop_teardown);
}
