#include "base/hash.h"
#include "base/path.h"
#include "fixtures/levels.h"
#include "player/ghost.h"
#include "player/keeping.h"
#include "player/settings.h"
#include "system/writing.h"

static const char *folder;
static Saves *saves;
static Diagnostics said;

static int open_saves(void **unused)
{
    said = (Diagnostics){test_arena()};
    folder = path_join(test_arena(), scratch_folder(), "wuplay");
    os_make_folders(folder);
    saves = saves_open(folder, &said);
    return 0;
}

static int close_saves(void **unused)
{
    saves_close(saves);
    return 0;
}

static void reopen_with(const char *text)
{
    saves_close(saves);
    write_test_file(folder, "saves.txt", bytes_of(text));
    saves = saves_open(folder, &said);
}

static Attempt *fresh_attempt(const Game *game)
{
    Level *level = first_level_of(game);
    return attempt_new(level, saves, &replay_of(level)->start);
}

static const Record *record_of(const Attempt *attempt)
{
    return saves_find(saves, attempt->level->path);
}

static void follow_solution(Attempt *attempt, int percent)
{
    const Script *input = &replay_of(attempt->level)->input;
    for (int tick = attempt->play->tally.ticks; tick < input->count * percent / 100; tick++)
        attempt_tick(attempt, input->ticks[tick], &said);
}

static void hold(Attempt *attempt, Buttons buttons, int ticks)
{
    for (; ticks > 0 && attempt->play->tally.outcome == PLAYING; ticks--)
        attempt_tick(attempt, buttons, &said);
}

static Headway saved_of(const Level *level)
{
    return saved_headway(test_arena(), level, saves_find(saves, level->path));
}

static const Game *const *games_with_saves(void)
{
    static const Game *list[5];
    static const char *const ids[] = {"jsw", "george", "scene", "snet"};
    for (int i = 0; i < COUNT(ids); i++)
        list[i] = game_find(ids[i]);
    return list;
}

static void save_part_of_solution(const Game *game, int percent)
{
    Attempt *attempt = fresh_attempt(game);
    follow_solution(attempt, percent);
    attempt_close(attempt, &said);
}

static void a_fresh_start_replaces_a_saved_game_only_once_it_is_further_on(void **unused)
{
    for (const Game *const *game = games_with_saves(); *game; game++) {
        save_part_of_solution(*game, 60);
        Attempt *attempt = fresh_attempt(*game);
        uint64_t before = bookmark_hash(&record_of(attempt)->bookmark);
        follow_solution(attempt, 35);
        assert_int_equal(bookmark_hash(&record_of(attempt)->bookmark), before);
        assert_true(has_unsaved_progress(attempt));
        follow_solution(attempt, 97);
        assert_null(other_saved_game(attempt));
        assert_false(has_unsaved_progress(attempt));
        attempt_close(attempt, &said);
    }
}

static void nothing_that_a_player_does_sets_the_saved_game_back(void **unused)
{
    uint32_t seed = 3;
    for (const Game *const *game = games_with_saves(); *game; game++) {
        Attempt *attempt = fresh_attempt(*game);
        follow_solution(attempt, 60);
        Headway furthest = saved_of(attempt->level);
        assert_true(furthest.cleared > 0);
        Buttons held = 0;
        for (int round = 0; round < 30; round++) {
            int choice = random_below(&seed, 6);
            if (choice == 0)
                attempt_start_again(attempt);
            else if (choice == 1 || round == 0)
                history_seek(attempt->history, attempt->play->tally.ticks / 3);
            else if (choice == 2 && attempt->play->tally.outcome != WON)
                attempt_go_on(attempt, play_status(attempt->play).room);
            for (int i = 0; i < 60; i++)
                hold(attempt, held = i == 0 ? BUTTON_S : next_random_buttons(&seed, held), 1);
            Headway saved = saved_of(attempt->level);
            assert_int_not_equal(headway_lead(&saved, &furthest), LEAD_BEHIND);
        }
        attempt_close(attempt, &said);
    }
}

static void rewinding_and_then_restarting_or_watching_sets_no_saved_game_back(void **unused)
{
    Attempt *attempt = fresh_attempt(game_find("george"));
    follow_solution(attempt, 60);
    int cleared = saved_of(attempt->level).cleared;
    history_seek(attempt->history, 400);
    attempt_go_on(attempt, play_status(attempt->play).room);
    hold(attempt, 0, 2 * TICKS_PER_SECOND);
    assert_int_equal(saved_of(attempt->level).cleared, cleared);

    attempt_start_again(attempt);
    follow_solution(attempt, 100);
    attempt_review(attempt);
    history_seek(attempt->history, 400);
    const char *path = arena_copy_string(test_arena(), attempt->level->path);
    attempt_close(attempt, &said);
    assert_int_equal(saves_find(saves, path)->bookmark.fields.count, 0);
}

static void another_copy_that_got_further_keeps_its_saved_game(void **unused)
{
    const Game *game = game_find("scene");
    Attempt *slow = fresh_attempt(game);
    follow_solution(slow, 25);
    Saves *own = saves;
    saves = saves_open(folder, &said);
    save_part_of_solution(game, 90);
    int cleared = saved_of(slow->level).cleared;
    saves_close(saves);
    saves = own;
    follow_solution(slow, 50);
    assert_int_equal(saved_of(slow->level).cleared, cleared);
    replace_saved_game(slow);
    assert_true(saved_of(slow->level).cleared < cleared);
    attempt_close(slow, &said);
}

static void the_last_life_leads_on_from_the_same_room_with_new_lives(void **unused)
{
    for (const Game *const *game = games_with_saves(); *game; game++) {
        Attempt *attempt = fresh_attempt(*game);
        int lives = play_status(attempt->play).lives;
        follow_solution(attempt, 60);
        for (int i = 0; lives > 0 && i < 40; i++) {
            hold(attempt, BUTTON_S, 4);
            hold(attempt, 0, 40);
        }
        if (lives > 0) {
            assert_int_equal(attempt->play->tally.outcome, LOST);
            int room = play_status(attempt->play).room;
            int cleared = headway_of(test_arena(), attempt->play).cleared;
            assert_null(fields_get(&record_of(attempt)->bookmark.fields, "lives"));
            attempt_go_on(attempt, room);
            assert_int_equal(play_status(attempt->play).room, room);
            assert_int_equal(play_status(attempt->play).lives, lives);
            assert_int_equal(headway_of(test_arena(), attempt->play).cleared, cleared);
            assert_true(attempt_deaths(attempt) >= lives && attempt_counts(attempt));
        }
        attempt_close(attempt, &said);
    }
}

static void a_solution_that_is_taken_over_wins_and_unlocks_nothing(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        Attempt *attempt = fresh_attempt(&games[i]);
        const Script *input = &replay_of(attempt->level)->input;
        attempt_load(attempt, input);
        history_seek(attempt->history, input->count / 2);
        follow_solution(attempt, 100);
        assert_int_equal(attempt->play->tally.outcome, WON);
        const Record *record = record_of(attempt);
        assert_int_equal(record->win_count + record->room_count + record->bookmark.fields.count, 0);

        /* Played by hand from its first tick, it is his own. */
        history_seek(attempt->history, 0);
        follow_solution(attempt, 100);
        assert_int_equal(record_of(attempt)->win_count, 1);
        attempt_close(attempt, &said);
    }
}

static void a_restart_does_not_make_a_borrowed_game_his_own(void **unused)
{
    Attempt *attempt = fresh_attempt(game_find("george"));
    const Script *input = &replay_of(attempt->level)->input;
    attempt_load(attempt, input);
    history_seek(attempt->history, input->count / 2);
    attempt_go_on(attempt, play_status(attempt->play).room);
    assert_false(attempt_counts(attempt));
    attempt_close(attempt, &said);
}

static void each_room_that_is_reached_is_kept_with_its_best_time(void **unused)
{
    for (const Game *const *game = games_with_saves(); *game; game++) {
        Attempt *attempt = fresh_attempt(*game);
        follow_solution(attempt, 100);
        const Record *record = record_of(attempt);
        int timed = 0;
        int total = 0;
        for (int room = 0; room < attempt->world->room_count; room++) {
            const RoomRecord *kept = record_room(record, attempt->world->rooms[room].name);
            assert_int_equal(kept != NULL, attempt->visited[room]);
            timed += kept && kept->ticks > 0;
            total += kept ? kept->ticks : 0;
        }
        assert_true(2 * timed > record->room_count);
        assert_in_range(total, 1, attempt_ticks(attempt));
        attempt_close(attempt, &said);
    }
}

static void a_rooms_time_yields_to_a_better_one_or_to_another_version(void **unused)
{
    const RoomRecord runs[] = {
        {" a b", 90, 1}, {" a b", 0, 0}, {" a b", 95, 1}, {" a b", 80, 1}, {" a b", 200, 2}};
    const int bests[] = {90, 90, 90, 80, 200};
    for (int i = 0; i < COUNT(runs); i++) {
        saves_add_room(saves, "/a", runs[i]);
        assert_true(saves_sync(saves, &said) && saves_sync(saves, &said));
        assert_int_equal(record_room(saves_find(saves, "/a"), " a b")->ticks, bests[i]);
    }
}

static unsigned medals_for(const char *level, const char *script)
{
    Script input = {test_arena()};
    assert_true(script_parse(&input, &(Source){"", "", bytes_of(script)}, 0, &said));
    Attempt *attempt = attempt_new(level_open(level), saves, &(Fields){0});
    for (int tick = 0; tick < input.count; tick++)
        hold(attempt, input.ticks[tick], 1);
    assert_int_equal(attempt->play->tally.outcome, WON);
    unsigned medals = attempt->result.medals;
    attempt_close(attempt, &said);
    return medals;
}

static void each_medal_has_its_own_condition_and_they_add_up(void **unused)
{
    enum {
        WIN = 1 << MEDAL_WON,
        ALL = 1 << MEDAL_COLLECTED,
        ALIVE = 1 << MEDAL_UNHARMED,
        PAR = 1 << MEDAL_PAR
    };
    const char *pack = scratch_folder();
    const char *level = write_test_file(pack, "a.txt", joe_text("*/O\n######\n", "LevelExit: 4 0"));
    write_test_file(pack, "pack.txt", bytes_of("wuplay pack 1\nlevel a.txt\npar 0:01\n"));
    assert_int_equal(medals_for(level, "L*12 .*40 R*30"), WIN);
    assert_int_equal(medals_for(level, "R*30"), WIN | ALIVE | PAR);
    assert_int_equal(medals_for(level, "L .*30 R*30"), WIN | ALIVE | ALL);
    assert_int_equal(saves_find(saves, level)->medals, WIN | ALIVE | ALL | PAR);
}

static void a_level_with_no_par_and_no_replay_has_all_four_medals(void **unused)
{
    unsigned medals = medals_for(write_test_file(folder, "a.txt", easy_joe()), "R*30");
    assert_int_equal(medal_count(medals), MEDAL_COUNT);
}

static void closing_on_the_tick_of_a_win_still_leads_to_the_next_level(void **unused)
{
    const char *next = write_test_file(folder, "b.txt", easy_joe());
    medals_for(write_test_file(folder, "a.txt", easy_joe()), "R*30");
    saves_close(saves);
    saves = saves_open(folder, &said);
    assert_string_equal(saves_last_level(saves, test_arena()), kept(level_open(next))->path);
}

static void without_a_par_the_levels_replay_sets_it(void **unused)
{
    const char *path = write_test_file(folder, "a.txt", easy_joe());
    Level *level = kept(level_open(path));
    assert_int_equal(level_par(level), 0);
    Script input = {test_arena()};
    script_add(&input, 0, 20);
    script_add(&input, BUTTON_RIGHT, 50);
    const char *replay = replay_path_beside(test_arena(), level);
    assert_true(replay_write(replay, level, &(Fields){0}, &input, &said));
    assert_int_equal(level_par(kept(level_open(path))), verified(replay)->tally.ticks);
}

static void the_ghost_repeats_the_best_run_and_follows_a_rewind(void **unused)
{
    const char *path = write_test_file(folder, "a.txt", easy_joe());
    medals_for(path, "R*30");
    medals_for(path, ".*50 R*30");
    Attempt *attempt = attempt_new(level_open(path), saves, &(Fields){0});
    Ghost *ghost = ghost_new(attempt);
    hold(attempt, 0, 20);
    assert_true(ghost_keep_up(ghost, attempt));
    assert_int_equal(ghost->play->tally.outcome, WON);
    history_seek(attempt->history, 0);
    ghost_keep_up(ghost, attempt);
    assert_int_equal(play_status(ghost->play).at.x, 0);
    ghost_free(ghost);
    attempt_close(attempt, &said);
}

static void an_earlier_releases_saved_game_tells_its_rooms_and_claims_no_medal(void **unused)
{
    Level *level = first_level_of(game_find("george"));
    reopen_with(arena_printf(test_arena(),
                             "wuplay saves 1\nlevel %s\ncontinue 900\nwith room 5\n"
                             "with lives 2\nwith cleared 2,4\nend\n",
                             level->path));
    const Record *record = saves_find(saves, level->path);
    const bool expected[] = {true, true, false, true, true, false};
    assert_memory_equal(rooms_reached(test_arena(), level, record), expected, sizeof expected);
    Attempt *attempt = attempt_new(level, saves, &(Fields){0});
    attempt_continue(attempt, &record->bookmark);
    assert_int_equal(attempt_deaths(attempt), UNKNOWN_DEATHS);
    assert_int_equal(attempt_ticks(attempt), 900);
    attempt_close(attempt, &said);
    assert_string_equal(messages_of(&said), "");
}

static void a_newer_versions_files_are_left_alone_and_play_goes_on(void **unused)
{
    static const char newer_saves[] = "wuplay saves 2\nanything at all\n";
    static const char newer_settings[] = "\xEF\xBB\xBFwuplay settings 7\r\nspeed fast\r\n";
    reopen_with(newer_saves);
    const char *settings_path = write_test_file(folder, "settings.txt", bytes_of(newer_settings));
    Settings *settings = settings_open(folder, &said);
    expect_contains(messages_of(&said), "a newer wuplay");
    assert_int_equal(said.count, 2);

    saves_add_win(saves, "/a", (Win){50, true, 1, ""});
    settings_set(settings, SETTING_CALM, 1);
    assert_true(saves_sync(saves, &said) && settings_sync(settings, &said));
    assert_int_equal(saves_find(saves, "/a")->win_count + settings_get(settings, SETTING_CALM), 2);
    settings_close(settings);
    assert_int_equal(said.count, 2);
    assert_string_equal(read_test_file(path_join(test_arena(), folder, "saves.txt")).data,
                        newer_saves);
    assert_string_equal(read_test_file(settings_path).data, newer_settings);
    assert_int_equal(read_test_folder(folder, "").count, 2);
}

static void the_players_own_levels_keep_their_saves_when_his_folder_moves(void **unused)
{
    const char *path = write_test_file(folder, "levels/mine/a.txt", easy_joe());
    write_test_file(folder, "levels/b.txt", easy_joe());
    /* As an earlier release wrote it, before an earlier move. */
    reopen_with("wuplay saves 1\nlevel /gone/wuplay/levels/b.txt\nwin 9 timed 0\n"
                "level /gone/wuplay/levels/c.txt\nwin 9 timed 0\nend\n");
    medals_for(path, "R*30");
    saves_close(saves);
    const char *moved = path_join(test_arena(), scratch_folder(), "elsewhere");
    assert_null(os_rename(folder, moved));

    saves = saves_open(moved, &said);
    const Level *level = kept(level_open(path_join(test_arena(), moved, "levels/mine/a.txt")));
    assert_int_equal(saves_find(saves, level->path)->win_count, 1);
    assert_string_equal(saves_last_level(saves, test_arena()), level->path);
    level = kept(level_open(path_join(test_arena(), moved, "levels/b.txt")));
    assert_int_equal(saves_find(saves, level->path)->win_count, 1);
    assert_int_equal(saves_find(saves, "/gone/wuplay/levels/c.txt")->win_count, 1);
}

#define WITH_SAVES(test) cmocka_unit_test_setup_teardown(test, open_saves, close_saves)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SAVES(a_fresh_start_replaces_a_saved_game_only_once_it_is_further_on),
        WITH_SAVES(nothing_that_a_player_does_sets_the_saved_game_back),
        WITH_SAVES(rewinding_and_then_restarting_or_watching_sets_no_saved_game_back),
        WITH_SAVES(another_copy_that_got_further_keeps_its_saved_game),
        WITH_SAVES(the_last_life_leads_on_from_the_same_room_with_new_lives),
        WITH_SAVES(a_solution_that_is_taken_over_wins_and_unlocks_nothing),
        WITH_SAVES(a_restart_does_not_make_a_borrowed_game_his_own),
        WITH_SAVES(each_room_that_is_reached_is_kept_with_its_best_time),
        WITH_SAVES(a_rooms_time_yields_to_a_better_one_or_to_another_version),
        WITH_SAVES(each_medal_has_its_own_condition_and_they_add_up),
        WITH_SAVES(a_level_with_no_par_and_no_replay_has_all_four_medals),
        WITH_SAVES(closing_on_the_tick_of_a_win_still_leads_to_the_next_level),
        WITH_SAVES(without_a_par_the_levels_replay_sets_it),
        WITH_SAVES(the_ghost_repeats_the_best_run_and_follows_a_rewind),
        WITH_SAVES(an_earlier_releases_saved_game_tells_its_rooms_and_claims_no_medal),
        WITH_SAVES(a_newer_versions_files_are_left_alone_and_play_goes_on),
        WITH_SAVES(the_players_own_levels_keep_their_saves_when_his_folder_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
