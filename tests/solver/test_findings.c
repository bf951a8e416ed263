#include "fixtures/levels.h"

#include "solver/findings.h"
#include "solver/hint.h"
#include "solver/timing.h"

static const Search roomy = {.seconds = 600, .mebibytes = 512, .may_die = true};

static Play *joe_play(const char *picture, const char *definitions)
{
    Files files = FILES("a.txt", joe_text(picture, definitions).data);
    return play_of(kept(level_of_files(&files)));
}

/* One line for each: "X,Y text". */
static const char *findings_text(const Findings *findings)
{
    Buffer text = {test_arena()};
    for (const Finding *found = findings->items; found < findings->items + findings->count; found++)
        buffer_printf(&text, "%d,%d %s\n", found->place.cell.x, found->place.cell.y, found->text);
    return buffer_bytes(&text).data;
}

static void a_level_that_needs_all_its_parts_has_no_findings(void **unused)
{
    Findings findings =
        findings_of(test_arena(), joe_play("/.O.D.#\n#######\n", "LevelExit: 5 0"), &roomy);
    assert_int_equal(findings.solution.verdict, VERDICT_SOLVED);
    assert_string_equal(findings_text(&findings), "");
    assert_false(findings.tightest.is_tight);
}

static void what_is_walled_off_is_proven_out_of_reach(void **unused)
{
    Findings findings =
        findings_of(test_arena(), joe_play("O.D.#/\n######\n", "LevelExit: 3 0"), &roomy);
    assert_string_equal(findings_text(&findings),
                        "5,0 the hero never reaches this key (proven)\n"
                        "3,0 the hero never reaches this exit (proven)\n");
    assert_true(findings.reach.is_proof);
    assert_true(findings.reach.cells[0][1]);
    assert_false(findings.reach.cells[0][2]);
}

static void a_search_that_is_cut_short_proves_nothing(void **unused)
{
    Search search = roomy;
    search.most_states = 50;
    Findings findings =
        findings_of(test_arena(), joe_play("O.o.o.o.Q.@.@.o.o\n", "LevelExit: 39 0"), &search);
    expect_contains(
        findings_text(&findings),
        "met its limit before it found a way to this exit (only as far as the search saw)");
    assert_false(findings.reach.is_proof);
}

static void a_door_that_can_be_jumped_is_not_needed(void **unused)
{
    Play *play = joe_play("..........#\n..........#\nO/...D....#\n###########\n", "LevelExit: 9 2");
    Findings findings = findings_of(test_arena(), play, &roomy);
    assert_string_equal(findings_text(&findings),
                        "1,2 the level can be won without this key (proven)\n"
                        "5,2 the level can be won without this door (proven)\n");
}

static void a_door_that_he_must_walk_on_is_needed(void **unused)
{
    Play *play = joe_play("###########\n"
                          "O.........#\n"
                          "####D######\n"
                          "####*######\n",
                          "LevelExit: 9 1");
    Findings findings = findings_of(test_arena(), play, &roomy);
    assert_int_equal(findings.solution.verdict, VERDICT_SOLVED);
    assert_string_equal(findings_text(&findings), "");
}

/* The door is at the far end of a way for which the search alone has too few states. */
static void a_known_way_leads_the_search_further_than_it_gets_alone(void **unused)
{
    Play *play = joe_play("......................................#\n"
                          "......................................#\n"
                          "O..*...*...*...*...*...*...*../...D...#\n"
                          "#######################################\n",
                          "LevelExit: 37 2");
    Script known = solve(test_arena(), play, &roomy).input;
    Search search = roomy;
    search.most_states = 10;
    assert_int_equal(findings_of(test_arena(), play, &search).solution.verdict, VERDICT_UNKNOWN);
    search.known_way = &known;
    Findings findings = findings_of(test_arena(), play, &search);
    assert_int_equal(findings.solution.verdict, VERDICT_SOLVED);
    expect_contains(findings_text(&findings), "34,2 the level can be won without this door");

    known.count--;
    assert_int_equal(findings_of(test_arena(), play, &search).known_win.count, 0);
}

static void a_deep_pit_is_a_trap_and_a_shallow_one_is_not(void **unused)
{
    Play *play = joe_play("..............#\n"
                          "..............#\n"
                          "O.............#\n"
                          "###.####...####\n"
                          "###.###########\n"
                          "###.#\n"
                          "#####\n",
                          "LevelExit: 13 2");
    Findings findings = findings_of(test_arena(), play, &roomy);
    assert_int_equal(findings.count, 1);
    assert_int_equal(findings.items[0].kind, FINDING_TRAP);
    assert_true(point_equal(findings.items[0].place.cell, (Point){3, 5}));
    assert_true(findings.items[0].is_proof);
}

/* A direction waits two ticks for the jump button, and then he walks into the mine. */
static void a_jump_at_the_last_moment_has_little_slack(void **unused)
{
    Play *play = joe_play(".......\n.......\nO*.....\n#######\n", "LevelExit: 6 2");
    Script way = script_of("R A .*30");
    Timing timing = tightest_timing(play, &way);
    assert_true(timing.is_tight);
    assert_int_equal(timing.tick, 1);
    assert_in_range(timing.slack, 1, 3);
}

static const Advice *advice_after(Play *play, const char *buttons, Hint **hint)
{
    Script past = script_of(buttons);
    play_until(play, &past, past.count);
    *hint = hint_ask(play, &past);
    return hint_await(*hint);
}

static void a_hint_marks_the_key_before_the_door(void **unused)
{
    Hint *hint = NULL;
    const Advice *advice =
        advice_after(joe_play("/.O.D.#\n#######\n", "LevelExit: 5 0"), ".", &hint);
    assert_string_equal(advice->target.name, "key");
    assert_true(point_equal(advice->target.place.cell, (Point){0, 0}));
    hint_free(hint);
}

/* The walk begins two ticks after its tap, and until then a jump can be made of it. */
static void a_hint_finds_the_last_moment_before_a_mistake(void **unused)
{
    Hint *hint = NULL;
    Play *play = joe_play(".\n.\nO.......\n#.######\n#.#\n#.#\n#.#\n###\n", "LevelExit: 7 2");
    const Advice *advice = advice_after(play, ".*40 R .*200", &hint);
    assert_int_equal(advice->solution.verdict, VERDICT_UNSOLVABLE);
    assert_in_range(advice->last_chance, 40, 42);
    hint_free(hint);
}

static void georges_hint_leads_to_the_first_lesson(void **unused)
{
    Hint *hint = NULL;
    Play *play = play_of(kept(first_level_of(game_find("george"))));
    const Script *way = &advice_after(play, ".*4", &hint)->solution.input;
    for (int tick = 0; tick < way->count && play_status(play).room == 0; tick++)
        play_tick(play, way->ticks[tick]);
    assert_int_equal(play_status(play).room, 1);
    hint_free(hint);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_that_needs_all_its_parts_has_no_findings),
        cmocka_unit_test(what_is_walled_off_is_proven_out_of_reach),
        cmocka_unit_test(a_search_that_is_cut_short_proves_nothing),
        cmocka_unit_test(a_door_that_can_be_jumped_is_not_needed),
        cmocka_unit_test(a_door_that_he_must_walk_on_is_needed),
        cmocka_unit_test(a_known_way_leads_the_search_further_than_it_gets_alone),
        cmocka_unit_test(a_deep_pit_is_a_trap_and_a_shallow_one_is_not),
        cmocka_unit_test(a_jump_at_the_last_moment_has_little_slack),
        cmocka_unit_test(a_hint_marks_the_key_before_the_door),
        cmocka_unit_test(a_hint_finds_the_last_moment_before_a_mistake),
        cmocka_unit_test(georges_hint_leads_to_the_first_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
