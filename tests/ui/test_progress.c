#include "base/path.h"
#include "fixtures/packs.h"
#include "solver/solver.h"
#include "system/writing.h"
#include "ui/playing.h"

static const char *workings;

static void save_twelve_maps(int lives)
{
    workings = kept(first_level_of(game_find("george")))->path;
    Bookmark saved = {{test_arena()}, 9000};
    fields_set(&saved.fields, "room", "14");
    fields_set(&saved.fields, "lives", "%d", lives);
    fields_set(&saved.fields, "cleared", "2,3,4,5,6,7,8,9,10,11,12,13");
    saves_set_bookmark(app->saves, workings, &saved);
    saves_set_last_level(app->saves, workings);
}

static void expect_twelve_maps_saved(void)
{
    const Fields *saved = &saves_find(app->saves, workings)->bookmark.fields;
    expect_contains(fields_get(saved, "cleared"), "2,3,4,5,6,7,8,9,10,11,12,13");
}

static Status status_on_top(void)
{
    return play_status(attempt_on_top()->play);
}

static void the_last_life_offers_to_go_on_and_the_jump_key_confirms_nothing(void **unused)
{
    save_twelve_maps(1);
    route_follow(app, (Route){TO_SAVED_GAME, workings});
    tap(SDL_SCANCODE_R);
    wait_for_text("Game over");
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_SPACE);
    run_ticks(5 * TICKS_PER_SECOND);
    tap(SDL_SCANCODE_SPACE);
    expect_contains(shown_text(), "Go on from this map");
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_DOWN);
    run_ticks(2 * TICKS_PER_SECOND);
    assert_int_equal(status_on_top().room, 13);
    assert_int_equal(status_on_top().lives, 3);
    restart_app();
    expect_twelve_maps_saved();
}

static void george_restarts_a_map_or_leaves_it_without_paying_a_life(void **unused)
{
    save_twelve_maps(2);
    route_follow(app, (Route){TO_SAVED_GAME, workings});
    Point start = status_on_top().at;
    tap(SDL_SCANCODE_DOWN);
    run_ticks(10);
    assert_false(point_equal(status_on_top().at, start));
    tap(SDL_SCANCODE_ESCAPE);
    click_on("Restart this map");
    assert_true(point_equal(status_on_top().at, start));
    tap(SDL_SCANCODE_ESCAPE);
    click_on("To the main level");
    run_ticks(2 * TICKS_PER_SECOND);
    assert_int_equal(status_on_top().room, 0);
    assert_int_equal(status_on_top().lives, 2);
    assert_int_equal(attempt_deaths(attempt_on_top()), 0);
    expect_twelve_maps_saved();
}

static void play_ticks(const Script *input, int count)
{
    Attempt *attempt = attempt_on_top();
    for (int tick = 0; tick < count; tick++)
        attempt_tick(attempt, input->ticks[tick], &(Diagnostics){test_arena()});
}

static void clear_two_maps_afresh(void)
{
    route_follow(app, (Route){TO_START, workings});
    play_ticks(&replay_of(attempt_on_top()->level)->input, 500);
}

static void leaving_a_lesser_game_asks_and_the_default_keeps_the_saved_one(void **unused)
{
    save_twelve_maps(2);
    clear_two_maps_afresh();
    send_window_event(SDL_WINDOWEVENT_CLOSE);
    expect_contains(shown_text(), "further on");
    tap(SDL_SCANCODE_RETURN);
    assert_null(app->top);
    expect_twelve_maps_saved();

    clear_two_maps_afresh();
    tap(SDL_SCANCODE_ESCAPE);
    click_on("All levels");
    click_on("Replace it");
    wait_for_text("of 14 maps cleared");
    assert_null(strstr(shown_text(), "12 of 14"));
}

static void the_launcher_counts_maps_and_starts_any_that_was_reached(void **unused)
{
    save_twelve_maps(2);
    saves_add_room(app->saves, workings,
                   (RoomRecord){"7", 130, world_fingerprint(kept(level_open(workings))->world)});
    launcher_push(app);
    wait_for_text("12 of 14 maps cleared");
    tap(SDL_SCANCODE_UP);
    expect_contains(shown_text(), "Workings: 12 of 14 maps cleared");
    assert_null(strstr(shown_text(), "0 of 1 won"));
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_TAB);
    click_on("Maps…");
    expect_contains(shown_text(), "14 of 15 maps reached");
    expect_contains(shown_text(), "0:05.20");
    assert_null(strstr(shown_text(), "The Keep"));
    click_on("About Turn");
    tap(SDL_SCANCODE_TAB);
    expect_contains(shown_text(), "About Turn");
    expect_contains(window_title(), "Replay");
    tap(SDL_SCANCODE_ESCAPE);
    tap(SDL_SCANCODE_RETURN);
    run_ticks(2 * TICKS_PER_SECOND);
    assert_int_equal(status_on_top().room, 6);
    expect_contains(shown_text(), "mid-air");
    restart_app();
    expect_twelve_maps_saved();
}

static void the_launcher_counts_goals_where_most_rooms_have_none(void **unused)
{
    const char *path = kept(first_level_of(game_find("snet")))->path;
    Bookmark saved = {{test_arena()}, 100};
    fields_set(&saved.fields, "room", "2");
    saves_set_bookmark(app->saves, path, &saved);
    saves_set_last_level(app->saves, path);
    launcher_push(app);
    wait_for_text("goals cleared");
}

static void practice_sets_a_maps_time_but_wins_no_level(void **unused)
{
    save_twelve_maps(2);
    route_follow(app, (Route){TO_START, workings, .room = "2"});
    Attempt *attempt = attempt_on_top();
    Solution way = solve(test_arena(), attempt->play, &(Search){.seconds = 600, .mebibytes = 256});
    play_ticks(&way.input, way.input.count);
    wait_for_text("★ Best in this map");
    expect_contains(shown_text(), "practice");
    assert_int_equal(saves_find(app->saves, workings)->win_count, 0);
    expect_twelve_maps_saved();
}

static void pausing_shows_only_the_rooms_that_were_seen_and_what_they_hold(void **unused)
{
    Level *level = first_level_of(game_find("jsw"));
    const Script *input = &replay_of(level)->input;
    Attempt *attempt = attempt_new(level, app->saves, &(Fields){0});
    play_push(app, attempt);
    tap(SDL_SCANCODE_ESCAPE);
    expect_contains(shown_text(), "1 of 3 screens seen");
    expect_contains(shown_text(), "5 to collect");
    tap(SDL_SCANCODE_ESCAPE);
    for (int tick = 0; play_status(attempt->play).room == 0; tick++)
        attempt_tick(attempt, input->ticks[tick], &(Diagnostics){test_arena()});
    tap(SDL_SCANCODE_ESCAPE);
    expect_contains(shown_text(), "2 of 3 screens seen");
    tap(SDL_SCANCODE_LEFT);
    expect_contains(shown_text(), "←→ The Garden Gate");
}

static void the_map_of_a_large_house_cuts_no_name_short(void **unused)
{
    Level *level = level_open(project_path("levels/jsw/Mansion"));
    const Script *input = &replay_of(level)->input;
    play_push(app, attempt_new(level, app->saves, &(Fields){0}));
    play_ticks(input, input->count - 1);
    tap(SDL_SCANCODE_ESCAPE);
    const char *shown = replaced(shown_text(), "Screens…", "");
    assert_null(strstr(shown, "…"));
    int named = 0;
    for (int i = 0; i < level->world->room_count; i++) {
        const char *last_word = strrchr(level->world->rooms[i].title, ' ');
        named += last_word && strstr(shown, last_word);
    }
    assert_true(named > level->world->room_count / 4);
}

static void a_solution_has_chapters(void **unused)
{
    route_follow(app,
                 (Route){TO_REPLAY, .replay = kept(first_level_of(game_find("george")))->replay});
    expect_contains(shown_text(), "1/15");
    tap(SDL_SCANCODE_TAB);
    click_on("Something Stirs");
    tap(SDL_SCANCODE_RETURN);
    assert_int_equal(status_on_top().room, 5);
}

static void win_by_holding_right(void)
{
    key_down(SDL_SCANCODE_RIGHT);
    wait_for_text("You won!");
    key_up(SDL_SCANCODE_RIGHT);
}

static void a_dropped_pack_plays_through_its_games_to_its_ending(void **unused)
{
    const char *zip = path_join(test_arena(), scratch_folder(), "clockwork.zip");
    write_clockwork(zip);
    settings_set_text(app->settings, "seen-joe", "1");
    settings_set_text(app->settings, "seen-scene", "1");
    launcher_push(app);
    drop(zip);
    wait_for_text("Clockwork, by A. Modder");
    win_by_holding_right();
    wait_for_text("Nobody has been here.");
    assert_string_equal(window_title(), "Vault - wuplay");
    key_down(SDL_SCANCODE_RIGHT);
    wait_for_text("Keep running.");
    win_by_holding_right();
    expect_contains(shown_text(), "0/1");
    wait_for_text("The clock strikes.");
    expect_contains(shown_text(), "2 of 2 won");
    expect_contains(shown_text(), "7 of 8 medals");
    expect_contains(shown_text(), "Oiled by B.");
    expect_contains(shown_text(), game_find("joe")->credit);
}

static void a_pack_of_two_games_is_one_row_that_goes_on_where_it_was_left(void **unused)
{
    os_make_folders(app_levels_folder(test_arena()));
    write_clockwork(path_join(test_arena(), app_levels_folder(test_arena()), "clockwork.zip"));
    launcher_push(app);
    wait_for_text("Packs");
    click_on("Packs");
    expect_contains(shown_text(), "0/2  by A. Modder");
    tap(SDL_SCANCODE_RETURN);
    win_by_holding_right();
    click_on("All levels");
    expect_contains(shown_text(), "1 of 2 won, 4 medals");
    click_on("Levels");
    expect_contains(shown_text(), "not won yet");
    tap(SDL_SCANCODE_RETURN);
    assert_string_equal(window_title(), "Vault - wuplay");
}

static void a_pack_says_what_is_wrong_with_its_booklet(void **unused)
{
    const char *folder = path_join(test_arena(), app_levels_folder(test_arena()), "odd");
    write_test_file(folder, "pack.txt", bytes_of("wuplay pack 1\ntitel Odd\n"));
    write_test_file(folder, "a.txt", easy_joe());
    launcher_push(app);
    wait_for_text("Gatehouse");
    click_on("Joe");
    tap(SDL_SCANCODE_HOME);
    expect_contains(shown_text(), "0 of 1 won");
    expect_contains(shown_text(), "pack.txt:2:1: warning");
}

static int ghosts_lead(void)
{
    run_ticks(0);
    const View *view = app->canvas.picture;
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        if (mark->style & STYLE_GHOST)
            return mark->box.x - app->canvas.hero.x;
    }
    fail_msg("there is no ghost");
    return 0;
}

static void a_race_shows_the_ghost_and_says_who_won(void **unused)
{
    play_joe(easy_joe());
    run_ticks(10);
    win_by_holding_right();
    click_on("Race your best");
    assert_int_equal(ghosts_lead(), 0);
    run_ticks(20);
    assert_true(ghosts_lead() > 0);
    win_by_holding_right();
    expect_contains(shown_text(), "0:00.40 behind the ghost");
    click_on("Race your best");
    win_by_holding_right();
    expect_contains(shown_text(), "0:00.40 ahead of the ghost");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_APP(the_last_life_offers_to_go_on_and_the_jump_key_confirms_nothing),
        WITH_APP(george_restarts_a_map_or_leaves_it_without_paying_a_life),
        WITH_APP(leaving_a_lesser_game_asks_and_the_default_keeps_the_saved_one),
        WITH_APP(the_launcher_counts_maps_and_starts_any_that_was_reached),
        WITH_APP(the_launcher_counts_goals_where_most_rooms_have_none),
        WITH_APP(practice_sets_a_maps_time_but_wins_no_level),
        WITH_APP(pausing_shows_only_the_rooms_that_were_seen_and_what_they_hold),
        WITH_APP(the_map_of_a_large_house_cuts_no_name_short),
        WITH_APP(a_solution_has_chapters),
        WITH_APP(a_dropped_pack_plays_through_its_games_to_its_ending),
        WITH_APP(a_pack_of_two_games_is_one_row_that_goes_on_where_it_was_left),
        WITH_APP(a_pack_says_what_is_wrong_with_its_booklet),
        WITH_APP(a_race_shows_the_ghost_and_says_who_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
