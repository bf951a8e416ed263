#include "base/path.h"
#include "window/desktop.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* X's numbers for keys, by their places on a US keyboard. */
#define CAPS_LOCK "66"
#define KEYPAD_6 "85"

static const char *play_a_step_from_the_exit(void)
{
    const char *level =
        write_test_file(scratch_folder(), "1.txt", joe_text("O\n##\n", "LevelExit: 1 0"));
    OPEN_WINDOW(level);
    wait_for_title("1 - wuplay");
    return level;
}

/* Xvfb takes a layout only for a keyboard that has been used. */
static void set_layout(const char *layout, const char *option)
{
    XDOTOOL("key", "Shift_L");
    assert_int_equal(RUN("setxkbmap", layout, "-option", "", "-option", option).status, 0);
}

static void a_swapped_escape_pauses_and_the_keypad_walks(void **unused)
{
    set_layout("ru", "caps:swapescape");
    play_a_step_from_the_exit();
    XDOTOOL("key", CAPS_LOCK);
    wait_for_title("Paused");
    XDOTOOL("key", CAPS_LOCK, KEYPAD_6);
    wait_for_title("You won!");
    finish_window(SIGTERM);
    set_layout("us", "");
}

static void the_window_keeps_its_size_and_leaves_the_compositor_alone(void **unused)
{
    play_a_step_from_the_exit();
    assert_null(strstr(RUN("xprop", "-id", window_id()).out, "_NET_WM_BYPASS_COMPOSITOR"));
    XDOTOOL("windowsize", "--sync", window_id(), "701", "455", "key", "Escape");
    wait_for_title("Paused");
    finish_window(SIGTERM);
    OPEN_WINDOW(NULL);
    expect_contains(XDOTOOL("getwindowgeometry", window_id()), "701x455");
    finish_window(SIGTERM);
}

static void a_resize_as_the_window_appears_stays(void **unused)
{
    OPEN_WINDOW(NULL);
    XDOTOOL("windowsize", window_id(), "701", "455", "key", "F1");
    wait_for_title("Help");
    expect_contains(XDOTOOL("getwindowgeometry", window_id()), "701x455");
    expect_contains(RUN("xprop", "-id", window_id()).out, "minimum size: 480 by 300");
    finish_window(SIGTERM);
}

static void a_closed_terminal_still_writes_the_recording(void **unused)
{
    const char *folder = scratch_folder();
    const char *record = path_join(test_arena(), folder, "run.replay");
    OPEN_WINDOW("play", write_test_file(folder, "1.txt", easy_joe()), "--record", record);
    wait_for_file_to_hold(player_path("saves.txt"), "last");
    assert_int_equal(finish_window(SIGHUP).status, 0);
    assert_true(verified(record)->tally.ticks >= TICKS_PER_SECOND);
}

static void an_empty_data_home_means_the_usual_one(void **unused)
{
    setenv("XDG_DATA_HOME", "", true);
    play_a_step_from_the_exit();
    XDOTOOL("key", "Right");
    wait_for_file_to_hold(path_join(test_arena(), getenv("HOME"), ".local/share/wuplay/saves.txt"),
                          "win ");
    finish_window(SIGTERM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AS_NEW_PLAYER(a_swapped_escape_pauses_and_the_keypad_walks),
        AS_NEW_PLAYER(the_window_keeps_its_size_and_leaves_the_compositor_alone),
        AS_NEW_PLAYER(a_resize_as_the_window_appears_stays),
        AS_NEW_PLAYER(a_closed_terminal_still_writes_the_recording),
        AS_NEW_PLAYER(an_empty_data_home_means_the_usual_one),
    };
    return cmocka_run_group_tests(tests, desktop_setup, desktop_teardown);
}
