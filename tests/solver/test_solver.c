#include "fixtures/levels.h"

#include "base/hash.h"
#include "levels/level_save.h"
#include "solver/solver.h"
#include "wuplay/tactics.h"

static const Search roomy = {.seconds = 600, .mebibytes = 512, .may_die = true};

static Play *joe_play(const char *picture, const char *definitions)
{
    Files files = FILES("a.txt", joe_text(picture, definitions).data);
    return play_of(kept(level_of_files(&files)));
}

static Verdict verdict_of(Play *play, Search search)
{
    Solution solution = solve(test_arena(), play, &search);
    for (int i = 0; i < solution.input.count; i++)
        play_tick(play, solution.input.ticks[i]);
    assert_int_equal(play->tally.outcome == WON,
                     solution.verdict == VERDICT_SOLVED && !search.goal);
    return solution.verdict;
}

static void it_wins_warps_level_2(void **unused)
{
    Play *play = play_of(kept(level_open(sample_path("joe/level2.txt"))));
    assert_int_equal(verdict_of(play, roomy), VERDICT_SOLVED);
}

/* Neither can be won by heading for the exit: things must first be moved far the other way. */
static void it_works_through_a_medley_rooms_buttons_and_levers(void **unused)
{
    static const char *const rooms[] = {"levels/medley/cloud-atlas.txt",
                                        "levels/medley/switchboard.txt"};
    Search search = roomy;
    search.most_states = 60000;
    for (int i = 0; i < COUNT(rooms); i++)
        assert_int_equal(verdict_of(play_of(kept(level_open(project_path(rooms[i])))), search),
                         VERDICT_SOLVED);
}

static void a_wall_is_unsolvable(void **unused)
{
    assert_int_equal(verdict_of(joe_play("O.#.\n####\n", "LevelExit: 3 0"), roomy),
                     VERDICT_UNSOLVABLE);
}

static uint64_t gist_after_fetching(Buttons there, Buttons back)
{
    Play *play = joe_play("/O/#.\n#####\n", "LevelExit: 4 0");
    for (int i = 0; i < 20; i++)
        play_tick(play, i == 0 ? there : i == 10 ? back : 0);
    Status status = play_status(play);
    assert_true(status.at.x == 1 && status.counters[0].value == 1);
    uint64_t words[MAX_GIST];
    int count = play->engine->tactics->gist(play->run, words);
    return hash_bytes(0, (Bytes){(const char *)words, (size_t)count * sizeof *words});
}

static void quick_moves_tell_which_key_was_taken(void **unused)
{
    assert_true(gist_after_fetching(BUTTON_LEFT, BUTTON_RIGHT) !=
                gist_after_fetching(BUTTON_RIGHT, BUTTON_LEFT));
}

/* The switch shuts the way, so only a player who does not wait gets through. */
static void a_race_that_settled_moves_lose_is_still_won(void **unused)
{
    Play *play = joe_play("...#\n....\n....\n....\n....\n....\n###.#\nO1...\n#####\n",
                          "LevelExit: 4 7\nSwitch 1: 3 0 0 1 7");
    assert_int_equal(verdict_of(play, roomy), VERDICT_SOLVED);
}

static void being_stuck_is_unsolvable_only_without_a_restart(void **unused)
{
    Play *play = joe_play("#.O.\n#.##\n#.#\n#.#\n#.#\n###\n", "LevelExit: 3 0");
    for (int i = 0; i < 20; i++)
        play_tick(play, i == 0 ? BUTTON_LEFT : 0);
    Search one_life = roomy;
    one_life.may_die = false;
    assert_int_equal(verdict_of(play, one_life), VERDICT_UNSOLVABLE);
    assert_int_equal(verdict_of(play, roomy), VERDICT_SOLVED);
}

static void a_step_into_a_mine_that_has_not_begun_can_still_become_a_jump(void **unused)
{
    Play *play = joe_play("......\n......\nO*....\n######\n", "LevelExit: 5 2");
    play_tick(play, BUTTON_RIGHT);
    Search one_life = roomy;
    one_life.may_die = false;
    assert_int_equal(verdict_of(play, one_life), VERDICT_SOLVED);
}

static void it_stops_at_a_goal_cell(void **unused)
{
    Play *play = joe_play("O....\n#####\n", "LevelExit: 4 0");
    Search search = roomy;
    search.goal = &(Place){0, {2, 0}};
    assert_int_equal(verdict_of(play, search), VERDICT_SOLVED);
    assert_int_equal(play_status(play).at.x, 2);
}

static bool give_up(void *context, long states, double seconds)
{
    return false;
}

static void meeting_a_limit_is_unknown_and_names_it(void **unused)
{
    Play *play = joe_play("O.o.o.o.o.o.o.Q.@.@.@.o.o.o.}.o.o.o\n", "LevelExit: 39 0");
    const Search searches[] = {{.seconds = 0, .mebibytes = 512},
                               {.seconds = 600, .mebibytes = 1},
                               {.seconds = 600, .mebibytes = 512, .go_on = give_up}};
    const char *const limits[] = {"time limit", "memory limit of 1 MiB", "request to stop"};
    for (int i = 0; i < 10; i++)
        play_tick(play, 0);
    for (int i = 0; i < COUNT(searches); i++) {
        Solution solution = solve(test_arena(), play, &searches[i]);
        assert_int_equal(solution.verdict, VERDICT_UNKNOWN);
        expect_contains(solution.limit, limits[i]);
    }
}

static void running_dry_is_unknown_unless_the_moves_are_complete(void **unused)
{
    Play *play = joe_play("O.#.\n####\n", "LevelExit: 3 0");
    Engine modest = *play->engine;
    Tactics tactics = *modest.tactics;
    tactics.moves_are_complete = false;
    modest.tactics = &tactics;
    play->engine = &modest;
    assert_int_equal(verdict_of(play, roomy), VERDICT_UNKNOWN);
}

/* Wherever random buttons get Joe, in a small level with everything that moves, the solver must not
 * call it out of reach. */
static void what_random_play_reaches_is_never_unsolvable(void **unused)
{
    static const char objects[] = "..........###o@I(/D1";
    for (uint32_t round = 0, seed = 5; round < 60; round++) {
        char picture[] = "......#\n......#\n......#\n......#\n#######\n";
        for (char *cell = picture; *cell; cell++) {
            if (*cell == '.')
                *cell = objects[random_below(&seed, COUNT(objects) - 1)];
        }
        picture[1] = 'O';
        picture[3 * 8 + 4] = round % 2 ? '~' : '{';
        Play *start = joe_play(picture, "LevelExit: 39 0\nSwitch 1: 4 3 0 -1 2");
        Play *play = play_copy(test_arena(), start);
        for (Buttons held = 0; play->tally.ticks < 150; play_tick(play, held))
            held = random_below(&seed, 3) ? held : (Buttons)random_below(&seed, BUTTON_B);
        Search search = roomy;
        search.goal = &(Place){0, play_status(play).at};
        bool is_alive = play->tally.deaths == 0;
        assert_true(verdict_of(start, search) == VERDICT_SOLVED || !is_alive);
    }
}

static void a_search_that_meets_its_limit_still_gives_a_way_that_makes_progress(void **unused)
{
    Play *play = play_of(kept(first_level_of(game_find("snet"))));
    Search search = roomy;
    search.mebibytes = 8;
    Solution solution = solve(test_arena(), play, &search);
    assert_int_equal(solution.verdict, VERDICT_UNKNOWN);
    int room = play_status(play).room;
    play_until(play, &solution.closest, solution.closest.count);
    assert_int_not_equal(play_status(play).room, room);
    assert_int_equal(play->tally.deaths, 0);
}

static void any_number_of_threads_finds_the_same_way(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        Play *play = play_of(kept(first_level_of(&games[i])));
        Search search = roomy;
        search.most_states = 6000;
        search.threads = 1;
        Solution alone = solve(test_arena(), play, &search);
        search.threads = 5;
        Solution together = solve(test_arena(), play, &search);
        const Script *ways[] = {alone.limit ? &alone.closest : &alone.input,
                                together.limit ? &together.closest : &together.input};
        assert_int_equal(together.states, alone.states);
        assert_int_equal(ways[1]->count, ways[0]->count);
        assert_memory_equal(ways[1]->ticks, ways[0]->ticks, (size_t)ways[0]->count);
    }
}

static void a_level_made_for_other_rules_is_never_unsolvable(void **unused)
{
    Play *play = joe_play("O.#.\n####\n", "LevelExit: 3 0");
    ((World *)play->run->world)->rules_may_differ = true;
    assert_int_equal(verdict_of(play, roomy), VERDICT_UNKNOWN);
}

/* The top left of one screen and the bottom left of the one above it. All else is wall. */
static Play *willy_play(const char *const rows[2][4], int start_row)
{
    Level *level = kept(level_starter(game_find("jsw")));
    World *world = (World *)level->world;
    for (int number = 0; number < 2; number++) {
        Room *room = &world->rooms[number];
        for (int i = 0; i < room_area(room); i++) {
            Point cell = room_cell(room, i);
            int y = cell.y - (number == 0 ? 0 : room->size.y - 4);
            bool is_drawn = y >= 0 && y < 4 && cell.x < (int)strlen(rows[number][y]);
            room->tiles[i].id =
                (uint16_t)world_find_tile(world, is_drawn ? rows[number][y][cell.x] : '1');
        }
        Thing start = *room_find_thing(world, room, ROLE_START);
        start.at = (Point){1, start_row};
        room->things[0] = start;
        room->thing_count = 1;
        for (int side = 0; side < EXIT_COUNT; side++)
            room->exits[side].room = number == 0 && side == UP ? 1 : NO_ROOM;
    }
    return play_of(level);
}

/* Any jump for an item goes on into a screen with no way back, unless he gives up on the way. */
static void willy_may_give_up_in_mid_air(void **unused)
{
    static const char *const rows[2][4] = {{"17000007", "10000000", "10000000", "11111111"},
                                           {"11111111", "10000000", "10000000", "11111111"}};
    Search one_life = roomy;
    one_life.may_die = false;
    assert_int_equal(verdict_of(willy_play(rows, 1), one_life), VERDICT_UNSOLVABLE);
    assert_int_equal(verdict_of(willy_play(rows, 1), roomy), VERDICT_SOLVED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_warps_level_2),
        cmocka_unit_test(it_works_through_a_medley_rooms_buttons_and_levers),
        cmocka_unit_test(a_wall_is_unsolvable),
        cmocka_unit_test(quick_moves_tell_which_key_was_taken),
        cmocka_unit_test(a_race_that_settled_moves_lose_is_still_won),
        cmocka_unit_test(being_stuck_is_unsolvable_only_without_a_restart),
        cmocka_unit_test(a_step_into_a_mine_that_has_not_begun_can_still_become_a_jump),
        cmocka_unit_test(it_stops_at_a_goal_cell),
        cmocka_unit_test(meeting_a_limit_is_unknown_and_names_it),
        cmocka_unit_test(running_dry_is_unknown_unless_the_moves_are_complete),
        cmocka_unit_test(what_random_play_reaches_is_never_unsolvable),
        cmocka_unit_test(a_search_that_meets_its_limit_still_gives_a_way_that_makes_progress),
        cmocka_unit_test(any_number_of_threads_finds_the_same_way),
        cmocka_unit_test(a_level_made_for_other_rules_is_never_unsolvable),
        cmocka_unit_test(willy_may_give_up_in_mid_air),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
