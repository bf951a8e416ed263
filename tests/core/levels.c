#include "core/levels.h"

#include "base/hash.h"
#include "base/path.h"
#include "core/attempt.h"
#include "core/library.h"

Bytes joe_text(const char *picture, const char *definitions)
{
    enum { ROWS = 25 };
    Buffer text = {.arena = test_arena()};
    buffer_printf(&text, "Joe level\nFormat 1\n%s", picture);
    int rows = 0;
    for (; *picture; picture++)
        rows += *picture == '\n';
    for (; rows < ROWS; rows++)
        buffer_printf(&text, "\n");
    buffer_printf(&text, "%s\n", definitions);
    return buffer_bytes(&text);
}

Bytes easy_joe(void)
{
    return joe_text("O\n#####\n", "LevelExit: 3 0");
}

Level *kept(Level *level)
{
    return *ARENA_NEW(test_arena(), Level *, 1) = level;
}

Play *play_of(const Level *level)
{
    if (!level_is_playable(level))
        fail_msg("the level does not load:\n%s", messages_of(&level->diagnostics));
    return play_new(test_arena(), level->game->engine, level->world, &(Fields){0});
}

static Library *bundled_library_of(const Game *game)
{
    Library *library = library_of(project_path(path_join(test_arena(), "levels", game->id)));
    if (library->count == 0 || !library->levels[0].game)
        fail_msg("%s has no bundled level", game->id);
    return library;
}

Levels bundled_levels_of(const Game *game)
{
    Library *library = bundled_library_of(game);
    Levels levels = {ARENA_NEW(test_arena(), Level *, library->count), library->count};
    for (int i = 0; i < levels.count; i++)
        levels.items[i] = kept(level_open(library->levels[i].path));
    library_free(library);
    return levels;
}

Level *first_level_of(const Game *game)
{
    Library *library = bundled_library_of(game);
    Level *level = level_open(library->levels[0].path);
    library_free(library);
    return level;
}

const Replay *replay_of(const Level *level)
{
    Diagnostics diagnostics = {test_arena()};
    const Replay *replay =
        replay_read(test_arena(), replay_path_beside(test_arena(), level), &diagnostics);
    if (replay)
        replay_suits(replay, level, &diagnostics);
    assert_string_equal(messages_of(&diagnostics), "");
    return replay;
}

Play *verified(const char *replay_path)
{
    Diagnostics diagnostics = {test_arena()};
    const Replay *replay = replay_read(test_arena(), replay_path, &diagnostics);
    assert_string_equal(messages_of(&diagnostics), "");
    const Level *level = kept(level_open(replay->level));
    Play *play = play_new(test_arena(), level->game->engine, level->world, &replay->start);
    replay_suits(replay, level, &diagnostics);
    replay_verify(replay, play, &diagnostics);
    assert_string_equal(messages_of(&diagnostics), "");
    return play;
}

const Fields *save_a_bookmark(const Game *game, const char *folder)
{
    Diagnostics diagnostics = {test_arena()};
    Saves *saves = saves_open(folder, &diagnostics);
    Level *level = first_level_of(game);
    const Replay *replay = replay_of(level);
    Attempt *attempt = attempt_new(level, saves, &replay->start);
    for (int tick = 0; tick < replay->input.count - 1 && !attempt->has_bookmark; tick++)
        attempt_tick(attempt, replay->input.ticks[tick], &diagnostics);
    Fields *fields = attempt->has_bookmark ? ARENA_NEW(test_arena(), Fields, 1) : NULL;
    if (fields)
        *fields = play_progress(attempt->play, test_arena(), false);
    attempt_close(attempt, &diagnostics);
    saves_close(saves);
    assert_string_equal(messages_of(&diagnostics), "");
    return fields;
}

void expect_same_fields(const Fields *actual, const Fields *expected)
{
    assert_int_equal(actual->count, expected->count);
    for (int i = 0; i < actual->count; i++) {
        assert_string_equal(actual->items[i].key, expected->items[i].key);
        assert_string_equal(actual->items[i].value, expected->items[i].value);
    }
}

Buttons next_random_buttons(uint32_t *seed, Buttons held)
{
    enum { USUAL_HOLD = 6, PRESSES_A_GIVING_UP = 64 };
    if (random_below(seed, USUAL_HOLD) > 0)
        return held;
    bool may_give_up = random_below(seed, PRESSES_A_GIVING_UP) == 0;
    return (Buttons)random_below(seed, may_give_up ? 1 << BUTTON_COUNT : BUTTON_S);
}

int run_for_each_game(CMUnitTestFunction test)
{
    struct CMUnitTest *tests = ARENA_NEW(test_arena(), struct CMUnitTest, game_count);
    for (int i = 0; i < game_count; i++)
        tests[i] = (struct CMUnitTest){games[i].id, test, .initial_state = (void *)&games[i]};
    return _cmocka_run_group_tests("games", tests, (size_t)game_count, NULL, NULL);
}
