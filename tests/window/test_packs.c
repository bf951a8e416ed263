#include "fixtures/packs.h"
#include "system/writing.h"
#include "window/desktop.h"

#include <signal.h>

static void a_zipped_pack_of_two_games_goes_from_the_levels_folder_to_its_ending(void **unused)
{
    os_make_folders(player_path("levels"));
    write_clockwork(player_path("levels/clockwork.zip"));
    OPEN_WINDOW(NULL);
    wait_for_title(games[0].title);
    XDOTOOL("key", "Left");
    wait_for_title("Packs");
    XDOTOOL("key", "Return");
    wait_for_title("Spring");
    XDOTOOL("keydown", "Right");
    wait_for_title("Vault");
    XDOTOOL("keyup", "Right", "keydown", "Right");
    wait_for_title("The end - Clockwork");
    XDOTOOL("keyup", "Right", "key", "Return");
    wait_for_title("Packs");
    assert_int_equal(finish_window(SIGTERM).status, 0);
    wait_for_file_to_hold(player_path("saves.txt"), "level levels/clockwork.zip/a\nwin ");
}

static void a_win_earns_medals_and_its_ghost_is_raced(void **unused)
{
    const char *folder = player_path("levels");
    const char *saves = player_path("saves.txt");
    write_test_file(folder, "pack.txt",
                    bytes_of("wuplay pack 1\nlevel 1.txt\npar 9:00\nending Done.\n"));
    OPEN_WINDOW(write_test_file(folder, "1.txt", joe_text("O/\n###\n", "LevelExit: 2 0")));
    XDOTOOL("key", "Right", "Right");
    wait_for_title("You won!");
    wait_for_file_to_hold(player_path("medals.txt"),
                          "medal collected\nmedal unharmed\nmedal par\n");
    finish_window(SIGTERM);

    /* The launcher opens on its pack, which is folded. */
    OPEN_WINDOW(NULL);
    wait_for_title("Joe");
    XDOTOOL("key", "Tab", "Return", "Down", "Tab", "Down", "Return");
    wait_for_title("Race - 1");
    XDOTOOL("key", "Right", "Right");
    wait_for_title("You won!");
    assert_int_equal(finish_window(SIGTERM).status, 0);
    wait_for_file_to_hold(saves, ".replay\nwin ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AS_NEW_PLAYER(a_zipped_pack_of_two_games_goes_from_the_levels_folder_to_its_ending),
        AS_NEW_PLAYER(a_win_earns_medals_and_its_ghost_is_raced),
    };
    return cmocka_run_group_tests(tests, desktop_setup, desktop_teardown);
}
