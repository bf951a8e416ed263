#include "base/path.h"
#include "fixtures/levels.h"
#include "player/attempt.h"

static const char *folder;
static Saves *saves;
static Diagnostics said;

static int open_saves(void **unused)
{
    said = (Diagnostics){test_arena()};
    folder = scratch_folder();
    saves = saves_open(folder, &said);
    return 0;
}

static int close_saves(void **unused)
{
    saves_close(saves);
    return 0;
}

static const char *write_joe(Bytes text)
{
    return write_test_file(folder, "level.txt", text);
}

static Attempt *attempt_at(const char *path)
{
    return attempt_new(level_open(path), saves, &(Fields){0});
}

static void hold(Attempt *attempt, Buttons buttons, int ticks)
{
    for (; ticks > 0 && attempt->play->tally.outcome == PLAYING; ticks--)
        attempt_tick(attempt, buttons, &said);
}

static void every_win_is_kept_with_a_replay_that_verifies(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        Level *level = first_level_of(&games[i]);
        const Replay *replay = replay_of(level);
        Attempt *attempt = attempt_new(level, saves, &replay->start);
        for (int tick = 0; tick < replay->input.count; tick++)
            hold(attempt, replay->input.ticks[tick], 1);

        const Record *record = saves_find(saves, level->path);
        assert_int_equal(record->bookmark.fields.count, 0);
        assert_int_equal(record_best(record)->ticks, replay->input.count);
        const char *file =
            path_join(test_arena(), saves_replay_folder(saves), record->wins->replay);
        assert_int_equal(verified(file)->tally.outcome, WON);
        assert_true(attempt_close(attempt, &said));
    }
}

static void a_game_continues_with_its_progress_and_its_time(void **unused)
{
    int continued = 0;
    for (int i = 0; i < game_count; i++) {
        const Fields *saved = save_a_bookmark(&games[i], folder);
        if (!saved)
            continue;
        saves_sync(saves, &said);
        Attempt *attempt = attempt_new(first_level_of(&games[i]), saves, &(Fields){0});
        attempt_continue(attempt, &saves_find(saves, attempt->level->path)->bookmark);
        Fields progress = play_progress(attempt->play, test_arena(), false);
        expect_same_fields(&progress, saved);
        assert_true(attempt_ticks(attempt) > 0 && attempt->is_timed);
        attempt_close(attempt, &said);
        continued++;
    }
    assert_int_equal(continued, game_count - 2); /* Joe's and Medley's have one room each. */
}

static void a_fresh_start_that_gets_nowhere_leaves_the_bookmark(void **unused)
{
    const Game *game = game_find("scene");
    const Fields *saved = save_a_bookmark(game, folder);
    Attempt *attempt = attempt_new(first_level_of(game), saves, &(Fields){0});
    const char *path = arena_copy_string(test_arena(), attempt->level->path);
    hold(attempt, 0, 2 * TICKS_PER_SECOND);
    attempt_close(attempt, &said);
    expect_same_fields(&saves_find(saves, path)->bookmark.fields, saved);
}

static void a_start_in_a_named_room_or_a_replay_taken_over_is_only_practice(void **unused)
{
    const char *path = write_joe(easy_joe());
    Fields start = {test_arena()};
    fields_set(&start, "room", "1");
    Attempt *attempts[] = {attempt_new(level_open(path), saves, &start), attempt_at(path)};
    attempt_load(attempts[1], &(Script){NULL, (Buttons[]){0, 0}, 2});
    history_seek(attempts[1]->history, 1);
    for (int i = 0; i < COUNT(attempts); i++) {
        hold(attempts[i], BUTTON_RIGHT, 100);
        attempt_close(attempts[i], &said);
    }
    assert_int_equal(saves_find(saves, path)->practice_count, 2);
    assert_int_equal(saves_find(saves, path)->win_count, 0);
    assert_int_equal(saves_find(saves, path)->medals, 0);
}

static void a_recording_holds_the_run_that_was_kept(void **unused)
{
    Attempt *attempt = attempt_at(write_joe(joe_text("O *\n#####\n", "LevelExit: 4 0")));
    const char *record = attempt->record_path = path_join(test_arena(), folder, "run.replay");
    hold(attempt, 0, 5);
    hold(attempt, BUTTON_RIGHT, 12);
    assert_int_equal(attempt->play->tally.deaths, 1);
    history_seek(attempt->history, 5);
    hold(attempt, 0, 7);
    assert_true(attempt_close(attempt, &said));
    assert_int_equal(verified(record)->tally.ticks, 12);
    assert_int_equal(verified(record)->tally.deaths, 0);
}

static void a_recorded_win_is_not_overwritten_by_playing_again(void **unused)
{
    Attempt *attempt = attempt_at(write_joe(easy_joe()));
    const char *record = attempt->record_path = path_join(test_arena(), folder, "run.replay");
    hold(attempt, BUTTON_RIGHT, 100);
    attempt_start_again(attempt);
    hold(attempt, 0, 3);
    attempt_close(attempt, &said);
    assert_int_equal(verified(record)->tally.outcome, WON);
}

static void a_recording_that_cannot_be_written_goes_to_the_replays_folder(void **unused)
{
    Attempt *attempt = attempt_at(write_joe(easy_joe()));
    attempt->record_path = "/dev/full";
    hold(attempt, 0, 9);
    assert_false(attempt_close(attempt, &said));
    assert_int_equal(verified(said.items[1].spot.path)->tally.ticks, 9);
}

static void reloading_keeps_the_heros_place_and_the_whole_run_if_it_can(void **unused)
{
    const char *path = write_joe(joe_text("O\n#########\n", "LevelExit: 8 0"));
    Attempt *attempt = attempt_at(path);
    hold(attempt, BUTTON_RIGHT, 1);
    hold(attempt, 0, 9);

    write_joe(joe_text("O\n#########\n", "LevelExit:  8 0"));
    attempt_reload(attempt, level_open(path));
    assert_int_equal(attempt->play->tally.ticks, 10);
    assert_true(attempt->is_timed);

    write_joe(joe_text("O\n########\n", "LevelExit: 7 0"));
    attempt_reload(attempt, level_open(path));
    assert_int_equal(play_status(attempt->play).at.x, 1);
    assert_false(attempt->is_timed);

    /* A second save, with no move between, must not lose the place either. */
    write_joe(joe_text("O\n#######\n", "LevelExit: 6 0"));
    attempt_reload(attempt, level_open(path));
    assert_int_equal(play_status(attempt->play).at.x, 1);

    write_joe(joe_text("O#\n#######\n", "LevelExit: 6 0"));
    attempt_reload(attempt, level_open(path));
    assert_int_equal(play_status(attempt->play).at.x, 0);
    attempt_close(attempt, &said);
}

#define WITH_SAVES(test) cmocka_unit_test_setup_teardown(test, open_saves, close_saves)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SAVES(every_win_is_kept_with_a_replay_that_verifies),
        WITH_SAVES(a_game_continues_with_its_progress_and_its_time),
        WITH_SAVES(a_fresh_start_that_gets_nowhere_leaves_the_bookmark),
        WITH_SAVES(a_start_in_a_named_room_or_a_replay_taken_over_is_only_practice),
        WITH_SAVES(a_recording_holds_the_run_that_was_kept),
        WITH_SAVES(a_recorded_win_is_not_overwritten_by_playing_again),
        WITH_SAVES(a_recording_that_cannot_be_written_goes_to_the_replays_folder),
        WITH_SAVES(reloading_keeps_the_heros_place_and_the_whole_run_if_it_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
