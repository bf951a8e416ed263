#include "base/hash.h"
#include "base/text.h"
#include "ui/menu.h"
#include "ui/playing.h"

#include <stdlib.h>

static const char *add_level(const char *name, Bytes text)
{
    return write_test_file(app_levels_folder(test_arena()), name, text);
}

static void open_launcher(void)
{
    launcher_push(app);
    wait_for_text(" won ");
}

static void go_to_shelf(const Game *game)
{
    for (const Game *at = games; at < game; at++)
        tap(SDL_SCANCODE_RIGHT);
}

static void an_enter_that_comes_before_the_scan_still_starts_a_level(void **unused)
{
    launcher_push(app);
    tap(SDL_SCANCODE_RETURN);
    wait_for_text("hold to rewind");
    assert_ptr_equal(attempt_on_top()->game, &games[0]);
}

static void a_level_that_is_put_in_the_folder_appears_and_plays_by_mouse(void **unused)
{
    open_launcher();
    go_to_shelf(game_find("joe"));
    const char *path = add_level("new/Crème Brûlée.TXT", easy_joe());
    wait_for_text("Crème Brûlée");
    click_on("Crème Brûlée");
    click_on("▶ Play");
    assert_string_equal(attempt_on_top()->level->path, path);
}

static void a_broken_level_is_listed_with_its_error_and_hides_no_other(void **unused)
{
    unsetenv("WUPLAY_LEVELS");
    add_level("a.txt", joe_text("O\n", ""));
    add_level("b.txt", easy_joe());
    add_level("c.zip", bytes_of("PK\3\4 and no more"));
    open_launcher();
    expect_contains(shown_text(), "LevelExit");
    expect_contains(shown_text(), "Other");
    tap(SDL_SCANCODE_RETURN);
    expect_contains(window_title(), "does not load");
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    assert_string_equal(window_title(), "b - wuplay");
}

static void a_thousand_levels_are_listed_and_the_last_one_plays(void **unused)
{
    unsetenv("WUPLAY_LEVELS");
    for (int i = 1; i <= 1000; i++)
        add_level(arena_printf(test_arena(), "level%d.txt", i), easy_joe());
    open_launcher();
    expect_contains(shown_text(), "0 of 1000 won");
    tap(SDL_SCANCODE_END);
    tap(SDL_SCANCODE_RETURN);
    assert_string_equal(window_title(), "level1000 - wuplay");
}

static void a_dropped_level_plays_also_over_a_menu_or_another_level(void **unused)
{
    open_launcher();
    tap(SDL_SCANCODE_ESCAPE);
    drop(write_test_file(scratch_folder(), "first.txt", easy_joe()));
    assert_string_equal(window_title(), "first - wuplay");
    drop(write_test_file(scratch_folder(), "junk.txt", bytes_of("junk")));
    assert_string_equal(window_title(), "This level does not load - first - wuplay");
    drop(write_test_file(scratch_folder(), "second.txt", easy_joe()));
    assert_string_equal(window_title(), "second - wuplay");
    assert_null(app->top->below->below);
}

static void a_win_shows_in_the_launcher_and_can_be_watched(void **unused)
{
    unsetenv("WUPLAY_LEVELS");
    add_level("a.txt", easy_joe());
    open_launcher();
    tap(SDL_SCANCODE_RETURN);
    key_down(SDL_SCANCODE_RIGHT);
    wait_for_text("You won!");
    click_on("All levels");
    expect_contains(shown_text(), "1 of 1 won");
    expect_contains(shown_text(), "Won once, best 0:00.");
    tap(SDL_SCANCODE_TAB);
    click_on("Watch win 1");
    run_ticks(50);
    assert_string_equal(window_title(), "End of replay - a - wuplay");
}

static void a_game_with_an_option_asks_for_it(void **unused)
{
    const Game *game = game_find("snet");
    const Option *option = game->engine->option;
    open_launcher();
    go_to_shelf(game);
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_DOWN);
    expect_contains(shown_text(), option->descriptions[1]);
    tap(SDL_SCANCODE_RETURN);
    assert_string_equal(fields_get(&attempt_on_top()->start, option->name), option->choices[1]);
    assert_true(attempt_on_top()->is_timed);
}

static void keys_and_speed_can_be_changed_and_are_kept(void **unused)
{
    settings_push(app);
    click_on("Game speed");
    tap(SDL_SCANCODE_RIGHT);
    click_on("Keys and buttons");
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_F12);
    restart_app();

    play_joe(easy_joe());
    key_down(SDL_SCANCODE_F12);
    run_ticks(14);
    assert_int_equal(app->top->speed, 30);
    assert_int_equal(tally_on_top().outcome, WON);
}

static const char *accept_only_cafe(void *answer, const char *text)
{
    *(const char **)answer = arena_copy_string(test_arena(), text);
    return strcmp(text, "a café") == 0 ? NULL : "try again";
}

static void a_prompt_edits_whole_characters_and_shows_a_refusal(void **unused)
{
    const char *answer = NULL;
    prompt_push(app, "Name", "old", accept_only_cafe, &answer);
    type_text("caféé");
    tap(SDL_SCANCODE_RETURN);
    expect_contains(shown_text(), "try again");
    tap(SDL_SCANCODE_BACKSPACE);
    tap(SDL_SCANCODE_HOME);
    type_text("a");
    tap(SDL_SCANCODE_SPACE);
    type_text(" ");
    tap(SDL_SCANCODE_RETURN);
    assert_string_equal(answer, "a café");
    assert_null(app->top);
}

static SDL_Joystick *pad;

static void plug_in(void)
{
    pads_start();
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    run_ticks(0);
}

static void hold_button(SDL_GameControllerButton button, int ticks)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    run_ticks(ticks);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    run_ticks(0);
}

static void unplug(void)
{
    for (int i = SDL_NumJoysticks() - 1; i >= 0; i--) {
        if (SDL_JoystickIsVirtual(i))
            SDL_JoystickDetachVirtual(i);
    }
    run_ticks(0);
}

static void a_controller_starts_a_game_rewinds_a_death_quits_and_continues(void **unused)
{
    const Game *game = game_find("scene");
    open_launcher();
    plug_in();
    for (const Game *at = games; at < game; at++)
        hold_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 0);
    hold_button(SDL_CONTROLLER_BUTTON_A, 10);
    int lives = play_status(attempt_on_top()->play).lives;
    hold_button(SDL_CONTROLLER_BUTTON_BACK, 5);
    assert_int_equal(tally_on_top().deaths, 1);
    hold_button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 10);
    assert_int_equal(tally_on_top().deaths, 0);
    hold_button(SDL_CONTROLLER_BUTTON_BACK, 5);
    run_ticks(100);
    hold_button(SDL_CONTROLLER_BUTTON_START, 0);
    hold_button(SDL_CONTROLLER_BUTTON_DPAD_UP, 0);
    hold_button(SDL_CONTROLLER_BUTTON_A, 0);
    assert_null(app->top);

    restart_app();
    open_launcher();
    plug_in();
    hold_button(SDL_CONTROLLER_BUTTON_A, 0);
    assert_ptr_equal(attempt_on_top()->game, game);
    assert_int_equal(play_status(attempt_on_top()->play).lives, lives - 1);
    unplug();
    expect_contains(window_title(), "Paused");
}

/* Leaves out what would reach the desktop: Enter in the launcher's menu could open a folder. */
static void no_run_of_keys_upsets_the_screens(void **unused)
{
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,  SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_SCANCODE_ESCAPE,
        SDL_SCANCODE_TAB,   SDL_SCANCODE_END,    SDL_SCANCODE_R,     SDL_SCANCODE_BACKSPACE};
    uint32_t seed = 2;
    unsigned depths = 0;
    for (int i = 0; i < 600; i++) {
        if (!app->top)
            open_launcher();
        if (text_starts_with(window_title(), "Menu - "))
            tap(SDL_SCANCODE_ESCAPE);
        tap(keys[random_below(&seed, COUNT(keys))]);
        run_ticks(random_below(&seed, 3));
        int depth = 0;
        for (const Screen *screen = app->top; screen; screen = screen->below)
            depth++;
        depths |= 1U << depth;
        assert_in_range(depth, 0, 5);
    }
    assert_true(depths & 1U << 3);
}

static void after_a_win_continue_leads_to_the_next_level(void **unused)
{
    unsetenv("WUPLAY_LEVELS");
    add_level("a.txt", easy_joe());
    add_level("b.txt", easy_joe());
    open_launcher();
    tap(SDL_SCANCODE_RETURN);
    key_down(SDL_SCANCODE_RIGHT);
    wait_for_text("You won!");
    restart_app();
    open_launcher();
    click_on("Continue");
    assert_string_equal(window_title(), "b - wuplay");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_APP(an_enter_that_comes_before_the_scan_still_starts_a_level),
        WITH_APP(a_level_that_is_put_in_the_folder_appears_and_plays_by_mouse),
        WITH_APP(a_broken_level_is_listed_with_its_error_and_hides_no_other),
        WITH_APP(a_thousand_levels_are_listed_and_the_last_one_plays),
        WITH_APP(a_dropped_level_plays_also_over_a_menu_or_another_level),
        WITH_APP(a_win_shows_in_the_launcher_and_can_be_watched),
        WITH_APP(keys_and_speed_can_be_changed_and_are_kept),
        WITH_APP(a_prompt_edits_whole_characters_and_shows_a_refusal),
        WITH_APP(a_controller_starts_a_game_rewinds_a_death_quits_and_continues),
        WITH_APP(no_run_of_keys_upsets_the_screens),
        WITH_APP(a_game_with_an_option_asks_for_it),
        WITH_APP(after_a_win_continue_leads_to_the_next_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
