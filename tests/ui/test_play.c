#include "base/hash.h"
#include "base/path.h"
#include "render/picture.h"
#include "system/writing.h"
#include "ui/playing.h"

static Bytes corridor(void)
{
    return joe_text("O\n####################\n", "LevelExit: 19 0");
}

static int hero_x(void)
{
    return play_status(attempt_on_top()->play).at.x;
}

static void step_right(void)
{
    tap(SDL_SCANCODE_RIGHT);
    run_ticks(10);
}

static void the_card_shows_once_and_neither_pauses_nor_swallows_a_key(void **unused)
{
    play_joe(corridor());
    step_right();
    expect_contains(shown_text(), "hold to rewind");
    assert_int_equal(hero_x(), 1);
    restart_app();
    play_joe(corridor());
    run_ticks(2);
    assert_string_equal(shown_text(), "");
}

static void losing_the_focus_pauses_and_the_next_move_goes_on(void **unused)
{
    play_joe(corridor());
    key_down(SDL_SCANCODE_LEFT);
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    run_ticks(10);
    assert_int_equal(tally_on_top().ticks, 0);
    assert_string_equal(window_title(), "Paused - level1 - wuplay");
    step_right();
    assert_int_equal(hero_x(), 1);
}

/* The buttons of seeded random play, up to its first death. */
static Script way_to_die(const Level *level)
{
    for (uint32_t seed = 0; seed < 1000; seed++) {
        Play *play = play_of(level);
        Script script = {test_arena()};
        uint32_t dice = seed;
        while (script.count < 5000 && play->tally.deaths == 0 && play->tally.outcome == PLAYING) {
            /* Half of the tries may give up, which some games count as a death. */
            Buttons buttons = (Buttons)random_below(&dice, seed % 2 ? 2 * BUTTON_S : BUTTON_B);
            script_add(&script, buttons, 1 + random_below(&dice, 20));
            play_until(play, &script, script.count);
        }
        if (play->tally.deaths > 0)
            return script;
    }
    fail_msg("nothing kills in %s", level->path);
    return (Script){0};
}

static void rewinding_undoes_a_death_in_every_game(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        Attempt *attempt = attempt_new(first_level_of(&games[i]), app->saves, &(Fields){0});
        Script script = way_to_die(attempt->level);
        attempt_load(attempt, &script);
        history_seek(attempt->history, script.count);
        play_push(app, attempt);
        assert_true(tally_on_top().deaths > 0);

        int before = tally_on_top().ticks;
        key_down(SDL_SCANCODE_BACKSPACE);
        run_ticks(25);
        key_up(SDL_SCANCODE_BACKSPACE);
        assert_int_equal(tally_on_top().deaths, 0);
        run_ticks(1);
        assert_int_equal(tally_on_top().ticks, max_int(0, before - 25) + 1);
        screen_close(app->top);
    }
}

static void a_lost_game_can_be_rewound_from_its_menu(void **unused)
{
    play_push(app, attempt_new(first_level_of(game_find("scene")), app->saves, &(Fields){0}));
    for (int i = 0; i < 50 && !strstr(shown_text(), "Game over"); i++) {
        tap(SDL_SCANCODE_R);
        run_ticks(50);
    }
    expect_contains(shown_text(), "Game over");
    key_down(SDL_SCANCODE_BACKSPACE);
    run_ticks(3);
    assert_int_equal(tally_on_top().outcome, PLAYING);
}

static void time_can_wait_for_the_player(void **unused)
{
    settings_set(app->settings, SETTING_WAIT, 1);
    play_joe(corridor());
    run_ticks(30);
    int before = tally_on_top().ticks;
    step_right();
    step_right();
    assert_int_equal(hero_x(), 2);
    int after = tally_on_top().ticks;
    run_ticks(30);
    assert_true(before <= 1 && after > before);
    assert_int_equal(tally_on_top().ticks, after);
}

static int drawn_hero_x(int phase)
{
    app->canvas.phase = phase;
    run_ticks(0);
    const Mark *mark = app->canvas.picture->marks;
    while (mark->identity != IDENTITY_HERO)
        mark++;
    return mark->box.x;
}

static void the_comfort_settings_reach_the_picture(void **unused)
{
    play_joe(corridor());
    key_down(SDL_SCANCODE_RIGHT);
    run_ticks(10);
    assert_int_equal(drawn_hero_x(0), drawn_hero_x(PHASE_WHOLE));
    assert_false(app->canvas.picture->calm);

    settings_set(app->settings, SETTING_SMOOTH, 1);
    settings_set(app->settings, SETTING_CALM, 1);
    int before = drawn_hero_x(0);
    run_ticks(1);
    assert_int_equal(drawn_hero_x(0), before);
    assert_in_range(drawn_hero_x(PHASE_WHOLE / 2), before + 1, drawn_hero_x(PHASE_WHOLE) - 1);
    assert_true(app->canvas.picture->calm);
}

static void a_win_goes_on_to_the_next_level_by_itself(void **unused)
{
    const char *path = play_joe(easy_joe());
    write_test_file(path_folder(test_arena(), path), "level2.txt", corridor());
    key_down(SDL_SCANCODE_D);
    run_ticks(40);
    expect_contains(shown_text(), "your best");
    run_ticks(4 * TICKS_PER_SECOND);
    assert_string_equal(window_title(), "level2 - wuplay");
}

static void a_next_level_that_is_broken_is_explained_once(void **unused)
{
    const char *path = play_joe(easy_joe());
    write_test_file(path_folder(test_arena(), path), "level2.txt", joe_text("O\n", ""));
    key_down(SDL_SCANCODE_D);
    wait_for_text("LevelExit");
    tap(SDL_SCANCODE_RETURN);
    run_ticks(10 * TICKS_PER_SECOND);
    assert_string_equal(window_title(), "You won! - level1 - wuplay");
}

static void a_hint_shows_a_ghost_and_leaves_the_game_where_it_was(void **unused)
{
    play_joe(corridor());
    tap(SDL_SCANCODE_H);
    wait_for_text("Go for the marked exit");
    tap(SDL_SCANCODE_H);
    wait_for_text("Follow the ghost");
    run_ticks(20);
    const View *view = app->canvas.picture;
    int lead = 0;
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        if (mark->identity == IDENTITY_HERO)
            lead += mark->style & STYLE_GHOST ? -mark->box.x : mark->box.x;
    }
    assert_true(lead > view->world->schema->tile_size);
    step_right();
    assert_int_equal(tally_on_top().ticks, 10);
    assert_int_equal(hero_x(), 1);
}

static void a_hint_says_when_the_level_cannot_be_won(void **unused)
{
    play_joe(joe_text("####\n#O #\n####\n", "LevelExit: 9 1"));
    tap(SDL_SCANCODE_H);
    wait_for_text("cannot be won");
}

static void a_hint_offers_to_rewind_out_of_a_pit(void **unused)
{
    play_joe(joe_text(".\n.\nO.......\n#.######\n#.#\n#.#\n#.#\n###\n", "LevelExit: 7 2"));
    step_right();
    run_ticks(3 * TICKS_PER_SECOND);
    tap(SDL_SCANCODE_H);
    wait_for_text("Press H to rewind");
    tap(SDL_SCANCODE_H);
    wait_for_text("Go for the marked exit");
    tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(hero_x(), 0);
    assert_true(tally_on_top().ticks < 10);
}

static void a_hint_can_be_left_while_the_solver_is_at_work(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        play_push(app, attempt_new(first_level_of(&games[i]), app->saves, &(Fields){0}));
        tap(SDL_SCANCODE_H);
        assert_string_equal(window_title(), "Thinking - wuplay");
        tap(SDL_SCANCODE_ESCAPE);
        assert_int_equal(tally_on_top().ticks, 0);
        screen_close(app->top);
    }
}

static void a_save_reloads_and_a_broken_one_is_shown_over_the_last_good_one(void **unused)
{
    const char *path = play_joe(corridor());
    Diagnostics diagnostics = {test_arena()};
    step_right();
    assert_true(os_write(path, joe_text("O\n###\n", "LevelExit: 99 0"), &diagnostics));
    wait_for_text("level1.txt:28:");
    step_right();
    assert_int_equal(hero_x(), 2);

    tap(SDL_SCANCODE_ESCAPE);
    assert_true(os_write(path, joe_text("O\n######\n", "LevelExit: 3 0"), &diagnostics));
    wait_for_text("Reloaded");
    assert_null(strstr(shown_text(), "error"));
    tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(hero_x(), 2);
    step_right();
    assert_int_equal(tally_on_top().outcome, WON);
}

static void a_reload_renames_the_window(void **unused)
{
    const char *path = play_joe(corridor());
    Bytes titled =
        joe_text("O....................................... Title: Hall\n#\n", "LevelExit: 9 0");
    assert_true(os_write(path, titled, &(Diagnostics){test_arena()}));
    wait_for_text("Reloaded");
    assert_string_equal(window_title(), "Hall - wuplay");
}

static void a_picture_that_cannot_be_used_is_an_error_on_reloading(void **unused)
{
    const char *path = play_joe(corridor());
    write_test_file(path_folder(test_arena(), path), "art/brick.png", bytes_of("not a picture"));
    wait_for_text("error");
}

static void a_play_test_returns_and_keeps_nothing(void **unused)
{
    const char *path = play_joe(easy_joe());
    Attempt *below = attempt_on_top();
    play_test_push(app, below->game, below->world, &(Fields){0});
    tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(attempt_on_top(), below);

    play_test_push(app, below->game, below->world, &(Fields){0});
    key_down(SDL_SCANCODE_RIGHT);
    run_ticks(40);
    assert_ptr_equal(attempt_on_top(), below);
    assert_int_equal(saves_find(app->saves, path)->win_count, 0);
}

static void a_replay_can_be_paused_stepped_hurried_and_taken_over(void **unused)
{
    const Level *level = kept(first_level_of(game_find("scene")));
    route_follow(app, (Route){TO_REPLAY, .replay = replay_path_beside(test_arena(), level)});
    run_ticks(10);
    tap(SDL_SCANCODE_SPACE);
    run_ticks(10);
    tap(SDL_SCANCODE_RIGHT);
    tap(SDL_SCANCODE_RIGHT);
    tap(SDL_SCANCODE_LEFT);
    expect_contains(shown_text(), "0:00.44");
    tap(SDL_SCANCODE_UP);
    click_on("Play");
    run_ticks(7);
    tap(SDL_SCANCODE_RETURN);
    assert_int_equal(tally_on_top().ticks, 25);
    assert_false(attempt_counts(attempt_on_top()));
}

static void watching_a_win_wins_nothing(void **unused)
{
    const Level *level = kept(first_level_of(&games[0]));
    route_follow(app, (Route){TO_REPLAY, .replay = replay_path_beside(test_arena(), level)});
    tap(SDL_SCANCODE_END);
    expect_contains(window_title(), "End of replay");
    restart_app();
    assert_int_equal(saves_find(app->saves, level->path)->win_count, 0);
}

static void a_fresh_start_still_offers_the_saved_game(void **unused)
{
    const Game *game = game_find("scene");
    const Fields *saved = save_a_bookmark(game, app->folder);
    restart_app();
    play_push(app, attempt_new(first_level_of(game), app->saves, &(Fields){0}));
    tap(SDL_SCANCODE_R);
    run_ticks(100);
    tap(SDL_SCANCODE_ESCAPE);
    click_on("Continue the saved game");
    expect_same_fields(&attempt_on_top()->play->start, saved);
}

static void the_screenshot_key_saves_the_games_own_pixels(void **unused)
{
    play_joe(corridor());
    run_ticks(1);
    tap(SDL_SCANCODE_F12);
    tap(SDL_SCANCODE_F12);
    Files shots = read_test_folder(path_join(test_arena(), app->folder, "screenshots"), "");
    assert_int_equal(shots.count, 2);
    SDL_Surface *shot = png_decode(shots.items[0].bytes);
    assert_int_equal(shot->w, attempt_on_top()->game->engine->picture_size.x);
    SDL_FreeSurface(shot);
}

static void the_end_of_a_game_can_be_looked_at_without_its_menu(void **unused)
{
    play_joe(easy_joe());
    key_down(SDL_SCANCODE_D);
    wait_for_text("You won!");
    click_on("Look around");
    run_ticks(10 * TICKS_PER_SECOND);
    assert_string_equal(shown_text(), " Press Esc for the menu.");
    tap(SDL_SCANCODE_ESCAPE);
    expect_contains(shown_text(), "You won!");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_APP(the_card_shows_once_and_neither_pauses_nor_swallows_a_key),
        WITH_APP(losing_the_focus_pauses_and_the_next_move_goes_on),
        WITH_APP(rewinding_undoes_a_death_in_every_game),
        WITH_APP(a_lost_game_can_be_rewound_from_its_menu),
        WITH_APP(time_can_wait_for_the_player),
        WITH_APP(the_comfort_settings_reach_the_picture),
        WITH_APP(a_win_goes_on_to_the_next_level_by_itself),
        WITH_APP(a_next_level_that_is_broken_is_explained_once),
        WITH_APP(a_hint_shows_a_ghost_and_leaves_the_game_where_it_was),
        WITH_APP(a_hint_says_when_the_level_cannot_be_won),
        WITH_APP(a_hint_offers_to_rewind_out_of_a_pit),
        WITH_APP(a_hint_can_be_left_while_the_solver_is_at_work),
        WITH_APP(a_save_reloads_and_a_broken_one_is_shown_over_the_last_good_one),
        WITH_APP(a_reload_renames_the_window),
        WITH_APP(a_picture_that_cannot_be_used_is_an_error_on_reloading),
        WITH_APP(a_play_test_returns_and_keeps_nothing),
        WITH_APP(a_replay_can_be_paused_stepped_hurried_and_taken_over),
        WITH_APP(watching_a_win_wins_nothing),
        WITH_APP(a_fresh_start_still_offers_the_saved_game),
        WITH_APP(the_screenshot_key_saves_the_games_own_pixels),
        WITH_APP(the_end_of_a_game_can_be_looked_at_without_its_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
