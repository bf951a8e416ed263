/* The real program, as scripts use it. */
#include "support/disk.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/text.h"
#include "render/picture.h"

#include <stdlib.h>

#define WUPLAY(...) RUN(WUPLAY_PROGRAM, __VA_ARGS__)

static const char text[] = "Joe level\nFormat 1\n"
                           "O/ D  {\n"
                           "#####.#\n"
                           "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n"
                           "LevelExit: 4 0\n";

static const char *level_with(const char *old, const char *with)
{
    return write_test_file(scratch_folder(), "a é.txt", bytes_of(replaced(text, old, with)));
}

static const char *level(void)
{
    return level_with("", "");
}

static const char *beside(const char *path, const char *name)
{
    return path_join(test_arena(), path_folder(test_arena(), path), name);
}

static const char *last_line(Output output, int status)
{
    if (output.status != status)
        fail_msg("exit status %d; expected %d\n%s%s", output.status, status, output.out,
                 output.err);
    const char *line = output.out;
    for (const char *at = line; at[0] && at[1]; at++)
        line = *at == '\n' ? at + 1 : line;
    return line;
}

static void expect_png(const char *path, Point size)
{
    SDL_Surface *picture = png_decode(read_test_file(path));
    assert_non_null(picture);
    assert_int_equal(picture->w, size.x);
    assert_int_equal(picture->h, size.y);
    SDL_FreeSurface(picture);
}

static void run_prints_one_state_line(void **unused)
{
    assert_string_equal(
        WUPLAY("run", level(), "--input", "R .*4").out,
        "tick=5 status=playing room=1 x=1 y=0 lives=0 deaths=0 keys=1 blue_keys=0 hero=joe\n");
    expect_contains(last_line(WUPLAY("run", level()), 0), "tick=0 ");
}

static void run_traces_every_tick_and_stops_at_the_win(void **unused)
{
    Output output = WUPLAY("run", "--trace", level(), "--input", "R*99");
    assert_true(text_starts_with(output.out, "tick=1 "));
    expect_contains(output.out, "\ntick=7 status=playing");
    expect_contains(last_line(output, 0), "tick=12 status=won");
}

static void run_dumps_cells_and_things_and_takes_a_shot(void **unused)
{
    const char *path = level();
    Output output = WUPLAY("run", path, "--dump", "--shot", beside(path, "shot.png"));
    expect_contains(output.out, "hero=joe\ncell 1 0 key\ncell 3 0 door\ncell 0 1 brick\n");
    assert_string_equal(last_line(output, 0), "thing 6 0 igor\n");
    expect_png(beside(path, "shot.png"), (Point){640, 416});
}

static void a_solution_in_two_legs_verifies_also_after_moving_its_folder(void **unused)
{
    const char *path = level();
    const char *leg = beside(path, "leg.replay");
    const char *win = beside(path, "win.replay");
    expect_contains(last_line(WUPLAY("solve", path, "--to", "1,2,0", "-o", leg), 0), "solved");
    expect_contains(WUPLAY("run", path, "--replay", leg).out, "status=playing room=1 x=2 y=0");
    expect_contains(last_line(WUPLAY("solve", path, "--from", leg, "-o", win), 0), "solved");
    expect_contains(WUPLAY("run", path, "--replay", win).out, "status=won");

    const char *moved = path_join(test_arena(), scratch_folder(), "moved");
    assert_int_equal(rename(beside(path, ""), moved), 0);
    assert_string_equal(last_line(WUPLAY("verify", moved), 0), "2 passed, 0 failed\n");
    const char *zip = beside(moved, "shared.zip");
    zip_folder(moved, zip);
    assert_string_equal(last_line(WUPLAY("verify", zip), 0), "2 passed, 0 failed\n");
}

static void verify_fails_on_a_divergence_and_on_finding_nothing(void **unused)
{
    const char *path = level();
    assert_string_equal(last_line(WUPLAY("verify", beside(path, "")), 1), "0 passed, 0 failed\n");
    WUPLAY("run", path, "--input", "R*20", "--record", beside(path, "a.replay"));
    write_test_file("", path, bytes_of(replaced(text, "O/", "O ")));
    Output output = WUPLAY("verify", beside(path, ""));
    assert_string_equal(last_line(output, 1), "0 passed, 1 failed\n");
    expect_contains(output.err, "diverges");
}

static void solve_says_unsolvable_or_unknown_and_exits_1(void **unused)
{
    const char *path = level_with("O/ D", "O  D");
    assert_true(text_starts_with(last_line(WUPLAY("solve", path), 1), "unsolvable"));
    expect_contains(last_line(WUPLAY("solve", path, "--seconds", "0"), 1),
                    "unknown: the search met the time limit");
}

static void check_shows_the_line_with_a_caret(void **unused)
{
    const char *path = level_with("4 0", "4 \x1B[0");
    Output output = WUPLAY("check", level(), path);
    expect_contains(last_line(output, 1), "1 error");
    expect_contains(output.err, arena_printf(test_arena(), "%s:28:14: error: ", path));
    expect_contains(output.err, "   28 | LevelExit: 4 \uFFFD[0\n      |              ^\n");
    assert_null(strchr(output.err, '\x1B'));
}

static void check_gives_json_and_the_solvers_verdict(void **unused)
{
    const char *path = level_with("O/ D", "O  D");
    assert_int_equal(WUPLAY("check", path).status, 0);
    Output output = WUPLAY("check", "--json", "--solve", path);
    assert_string_equal(last_line(output, 1), "]\n");
    expect_contains(output.out, "\"errors\": 0, \"warnings\": 2, \"verdict\": \"unsolvable\"");
    expect_contains(
        output.out,
        "{\"kind\": \"unreached\", \"room\": \"1\", \"x\": 4, \"y\": 0, \"proof\": true");
    expect_contains(output.out, "\"line\": 3, \"column\": 4, \"severity\": \"warning\"");
}

static void check_times_the_replay_beside_the_level_or_the_one_named(void **unused)
{
    const char *path = level_with("O/ D", "O/ D");
    assert_null(strstr(WUPLAY("check", "--solve", path).out, "replay"));
    WUPLAY("run", path, "--input", ".*100 R*60", "--record", beside(path, "slow.replay"));
    Output named = WUPLAY("check", "--solve", path, "--replay", beside(path, "slow.replay"));
    expect_contains(named.out, "every press in the replay has 8 ticks of slack or more\n"
                               "timing: every press on the best way found has");
    WUPLAY("solve", path, "-o", beside(path, "a é.replay"));
    expect_contains(last_line(WUPLAY("check", "--solve", path), 0), "by the replay");
    expect_contains(WUPLAY("check", "--solve", "--json", path).out, "\"replay_timing\": {");
    assert_int_equal(WUPLAY("check", path, "--replay", beside(path, "slow.replay")).status, 2);
}

static void map_shades_what_the_hero_reaches(void **unused)
{
    const char *path = level_with("O/ D", "O  D");
    WUPLAY("map", path, "-o", beside(path, "plain.png"));
    assert_string_equal(WUPLAY("map", path, "--solve", "-o", beside(path, "shaded.png")).out,
                        "shaded: all that the hero can reach (proven)\n");
    assert_false(bytes_equal(read_test_file(beside(path, "plain.png")),
                             read_test_file(beside(path, "shaded.png"))));
}

static void map_draws_the_level_and_a_path_over_it(void **unused)
{
    const char *path = level();
    WUPLAY("solve", path, "-o", beside(path, "a.replay"));
    WUPLAY("map", path, "-o", beside(path, "plain.png"));
    WUPLAY("map", path, "-o", beside(path, "path.png"), "--replay", beside(path, "a.replay"));
    expect_png(beside(path, "path.png"), (Point){680, 440});
    assert_int_not_equal(hash_bytes(0, read_test_file(beside(path, "plain.png"))),
                         hash_bytes(0, read_test_file(beside(path, "path.png"))));
}

static void list_shows_bundled_and_dropped_in_levels(void **unused)
{
    const char *path = level_with("4 0", "");
    setenv("WUPLAY_LEVELS", beside(path, ""), 1);
    Output output = WUPLAY("list");
    unsetenv("WUPLAY_LEVELS");
    expect_contains(output.out, "levels/joe/level2.txt\n");
    expect_contains(output.out, arena_printf(test_arena(), "joe\ta é\t%s\t%s:28:", path, path));
}

static void bench_gives_its_figures_as_json(void **unused)
{
    Output output = WUPLAY("bench", "--json", project_path("levels/joe/level1.txt"));
    const char *const parts[] = {"[\n {\"game\": \"joe\"", "\"input\": \"replay\"",
                                 "\"load_ms\": ",          "\"ticks\": ",
                                 "\"ticks_per_second\": ", "\"frame_ms\": "};
    for (int i = 0; i < COUNT(parts); i++)
        expect_contains(output.out, parts[i]);
}

static void wrong_usage_exits_2_and_a_failed_job_1(void **unused)
{
    const char *path = level();
    const Output wrong[] = {
        WUPLAY("frobnicate"),
        WUPLAY("/l"),
        WUPLAY("run"),
        WUPLAY("run", path, path),
        WUPLAY("run", path, "--bogus"),
        WUPLAY("run", path, "--input"),
        WUPLAY("run", path, "--json"),
        WUPLAY("run", path, "--input", "X"),
        WUPLAY("run", path, "--input", "R", "--replay", "x"),
        WUPLAY("solve", path, "--seconds", "soon"),
        WUPLAY("solve", path, "--to", "1,2"),
        WUPLAY("solve", path, "--to", "1,40,0"),
        WUPLAY("map", path),
    };
    for (int i = 0; i < COUNT(wrong); i++) {
        assert_string_equal(last_line(wrong[i], 2), "");
        assert_string_not_equal(wrong[i].err, "");
    }
    assert_int_equal(WUPLAY("run", "missing.txt").status, 1);
    assert_int_equal(WUPLAY("run", path, "--room", "2").status, 1);
    assert_int_equal(WUPLAY("run", path, "--record", "/dev/full").status, 1);
}

static void help_and_version_go_to_standard_output(void **unused)
{
    expect_contains(WUPLAY("--help").out, "verify");
    expect_contains(WUPLAY("solve", "--help").out, "--seconds");
    assert_true(text_starts_with(last_line(WUPLAY("--version"), 0), "wuplay "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(run_prints_one_state_line),
        cmocka_unit_test(run_traces_every_tick_and_stops_at_the_win),
        cmocka_unit_test(run_dumps_cells_and_things_and_takes_a_shot),
        cmocka_unit_test(a_solution_in_two_legs_verifies_also_after_moving_its_folder),
        cmocka_unit_test(verify_fails_on_a_divergence_and_on_finding_nothing),
        cmocka_unit_test(solve_says_unsolvable_or_unknown_and_exits_1),
        cmocka_unit_test(check_shows_the_line_with_a_caret),
        cmocka_unit_test(check_gives_json_and_the_solvers_verdict),
        cmocka_unit_test(check_times_the_replay_beside_the_level_or_the_one_named),
        cmocka_unit_test(map_shades_what_the_hero_reaches),
        cmocka_unit_test(map_draws_the_level_and_a_path_over_it),
        cmocka_unit_test(list_shows_bundled_and_dropped_in_levels),
        cmocka_unit_test(bench_gives_its_figures_as_json),
        cmocka_unit_test(wrong_usage_exits_2_and_a_failed_job_1),
        cmocka_unit_test(help_and_version_go_to_standard_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
