/* What the commands write, and what they refuse to write over. */
#include "cli/archive.h"

#include "base/path.h"
#include "base/text.h"
#include "fixtures/levels.h"

#define WUPLAY(...) RUN(WUPLAY_PROGRAM, __VA_ARGS__)

static const char *in(const char *folder, const char *name)
{
    return path_join(test_arena(), folder, name);
}

static void expect_refusal(Output output, const char *message)
{
    expect_contains(output.err, message);
    assert_int_not_equal(output.status, 0);
}

static void no_output_replaces_an_input(void **unused)
{
    const char *folder = write_folder(FILES("a.txt", easy_joe().data));
    const char *level = in(folder, "a.txt");
    const char *replay = in(folder, "run");
    const char *again = in(folder, "./run");
    assert_int_equal(WUPLAY("run", level, "--input", "R", "--record", replay).status, 0);
    Bytes before = read_test_file(replay);
    const char *reads = "a file that this command reads";
    expect_refusal(WUPLAY("play", level, "--replay", replay, "--record", again), reads);
    expect_refusal(WUPLAY("run", level, "--replay", replay, "--shot", again), reads);
    expect_refusal(WUPLAY("map", level, "--replay", replay, "-o", again), reads);
    expect_same_bytes(read_test_file(replay), before);
    assert_int_equal(WUPLAY("solve", level, "--from", replay, "-o", again).status, 0);
    expect_refusal(WUPLAY("run", level, "--record", in(folder, "x"), "--shot", in(folder, "./x")),
                   "both name");
}

static void no_picture_replaces_a_levels_art(void **unused)
{
    const char *level = in(scratch_folder(), "s");
    assert_int_equal(WUPLAY("convert", project_path("levels/scene/Sugar Works"), level).status, 0);
    const char *texture = in(level, "textures/1.png");
    expect_refusal(WUPLAY("map", level, "-o", texture), "this command reads");
    expect_refusal(WUPLAY("run", project_path("levels/joe"), "--shot", texture), "a level's art");
}

static void no_new_picture_becomes_a_levels_art(void **unused)
{
    const char *folder = write_folder(
        FILES("a.txt", "Medley level\nc = new crate\nroom a\nJcX", "art/notes.txt", ""));
    const char *level = in(folder, "a.txt");
    expect_refusal(WUPLAY("map", level, "-o", in(folder, "art/crate.png")), "taken for its art");
    expect_refusal(WUPLAY("run", level, "--shot", in(folder, "art/exit.png")), "taken for its art");
    assert_int_equal(WUPLAY("map", level, "-o", in(folder, "art/map.png")).status, 0);

    level = write_folder(starter_files("scene", ""));
    write_test_file(level, "textures/notes.txt", bytes_of(""));
    expect_refusal(WUPLAY("map", level, "-o", in(level, "textures/1.png")), "taken for its art");
}

static void an_output_replaces_only_its_own_kind(void **unused)
{
    const char *folder =
        write_folder(FILES("a.txt", easy_joe().data, "notes.txt", "ideas", "tmp.x8Kq2", ""));
    const char *level = in(folder, "a.txt");
    expect_refusal(WUPLAY("solve", level, "-o", in(folder, "notes.txt")), "not a replay");
    expect_refusal(WUPLAY("map", level, "-o", in(folder, "run.gif")), "not a .gif file");
    expect_refusal(WUPLAY("run", level, "--record", in(folder, "run.png")), "ends in .replay");
    assert_string_equal(names_in(folder), "a.txt\nnotes.txt\ntmp.x8Kq2\n");
    for (int i = 0; i < 2; i++)
        assert_int_equal(WUPLAY("map", level, "-o", in(folder, "tmp.x8Kq2")).status, 0);
}

static void check_plays_each_sound_without_a_device(void **unused)
{
    Files files =
        FILES("a.txt", easy_joe().data, "sounds/die.wav", "RIFF broken", "a.ogg", "OggS broken");
    files_add(&files, "sounds/jump.ogg", read_test_file(project_path("tests/audio/tone.ogg")));
    Output output = WUPLAY("check", write_folder(files));
    expect_contains(output.err, "die.wav: warning: this file is not played");
    expect_contains(output.err, "a.ogg: warning: this file is not played");
    expect_contains(output.out, "ok, with 2 warnings");
}

static Bytes picture_of(const char *level)
{
    const char *path = in(scratch_folder(), "a.png");
    assert_int_equal(WUPLAY("run", level, "--input", "R*9", "--shot", path).status, 0);
    return read_test_file(path);
}

static void expect_every_picture_described(const char *folder)
{
    const char *index = read_test_file(in(folder, "index.txt")).data;
    Files files = read_test_folder(folder, "");
    for (int i = 0; i < files.count; i++) {
        const char *line = strstr(index, arena_printf(test_arena(), "\n%s ", files.items[i].path));
        if (text_ends_with(files.items[i].path, ".png") &&
            (!line || strchr(line + 1, '\n')[-1] == ' '))
            fail_msg("%s needs a line in its game's art-notes.txt", files.items[i].path);
    }
}

static void the_built_in_art_overrides_itself_without_a_change(void **unused)
{
    for (int game = 0; game < game_count; game++) {
        const char *folder = write_folder(starter_files(games[game].id, ""));
        Bytes before = picture_of(folder);
        assert_int_equal(WUPLAY("art", games[game].id, folder).status, 0);
        assert_true(kept(level_open(folder))->world->asset_count > 10);
        assert_string_equal(WUPLAY("check", folder).err, "");
        expect_same_bytes(picture_of(folder), before);
        expect_every_picture_described(in(folder, "art"));
    }
}

static void art_that_was_painted_over_stays_unless_forced(void **unused)
{
    const char *folder = in(scratch_folder(), "art");
    const char *painted = write_test_file(folder, "willy.png", bytes_of("\x89PNG mine"));
    expect_refusal(WUPLAY("art", "jsw", folder), "--force");
    assert_string_equal(names_in(folder), "willy.png\n");
    assert_int_equal(WUPLAY("art", "jsw", folder, "--force").status, 0);
    assert_null(strstr(read_test_file(painted).data, "mine"));
    write_test_file(folder, "index.txt", bytes_of("my own list"));
    expect_refusal(WUPLAY("art", "jsw", folder, "--force"), "index.txt: error: it is in the way");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_output_replaces_an_input),
        cmocka_unit_test(no_picture_replaces_a_levels_art),
        cmocka_unit_test(no_new_picture_becomes_a_levels_art),
        cmocka_unit_test(an_output_replaces_only_its_own_kind),
        cmocka_unit_test(check_plays_each_sound_without_a_device),
        cmocka_unit_test(the_built_in_art_overrides_itself_without_a_change),
        cmocka_unit_test(art_that_was_painted_over_stays_unless_forced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
