/* A stranger's level reaches no file outside its pack, and sends no control to the terminal. */
#include "cli/archive.h"

#include "base/path.h"
#include "base/text.h"
#include "fixtures/levels.h"
#include "system/writing.h"

#include <stdlib.h>
#include <unistd.h>

#define WUPLAY(...) RUN(WUPLAY_PROGRAM, __VA_ARGS__)
/* Escape, bell, backspace and delete, and the one-character CSI as UTF-8 and as Latin-1. */
#define CONTROLS "\x1B[2J\a\b\x7F\xC2\x9B\x9B"

static const char *in(const char *folder, const char *name)
{
    return path_join(test_arena(), folder, name);
}

static void make_link(const char *path, const char *target)
{
    assert_null(os_make_folders(path_folder(test_arena(), path)));
    assert_int_equal(symlink(target, path), 0);
}

static Files with_scene(Files files, const char *folder, const char *next)
{
    files.arena = test_arena();
    files_add(&files, in(folder, "layout.txt"), starter_files("scene", "").items[0].bytes);
    files_add(&files, in(folder, "objs.txt"),
              bytes_of(arena_printf(test_arena(), "s1|11\ne18|9\nn%s\n", next)));
    return files;
}

static int rooms_of(const char *path)
{
    return kept(level_open(path))->world->room_count;
}

static void a_scenes_path_reaches_the_levels_beside_it_and_no_further(void **unused)
{
    const char *root =
        write_folder(with_scene(with_scene((Files){0}, "Out/01", ""), "pack/Beside/01", ""));
    make_link(in(root, "pack/Link"), "../Out");
    const char *const paths[] = {"Beside\\01",       "..\\Out\\01", "Beside/../../Out/01",
                                 in(root, "Out/01"), "Link\\01",    "C:\\..\\..\\Out\\01"};
    for (int i = 0; i < COUNT(paths); i++) {
        Files files = with_scene((Files){0}, "pack/Mine/01", paths[i]);
        for (int file = 0; file < files.count; file++)
            write_test_file(root, files.items[file].path, files.items[file].bytes);
        assert_int_equal(rooms_of(in(root, "pack/Mine")), i == 0 ? 2 : 1);
    }
}

static void a_linked_room_or_folder_of_assets_is_not_loaded(void **unused)
{
    const char *outside = write_folder(FILES("jump.wav", "secret", "screen", "secret"));
    const char *folder = write_folder(starter_files("jsw", ""));
    make_link(in(folder, "lev0003.txt"), in(outside, "screen"));
    make_link(in(folder, "sounds"), outside);
    const char *zip = in(scratch_folder(), "a.zip");
    assert_int_equal(RUN("env", "-C", folder, "zip", "-qry", zip, ".").status, 0);
    const char *const ways[] = {folder, zip};
    for (int i = 0; i < COUNT(ways); i++) {
        assert_int_equal(rooms_of(ways[i]), 2);
        assert_int_equal(kept(level_open(ways[i]))->world->asset_count, 0);
    }
}

static void converting_a_zip_writes_only_into_the_new_level(void **unused)
{
    const char *root = scratch_folder();
    Files files = starter_files("scene", "Mine");
    const char *const escapes[] = {"Mine/..", "Mine/../..", "../Mine/03",
                                   strchr(in(root, "03"), '/'), "Mine/..\\..\\03"};
    for (int i = 0; i < COUNT(escapes); i++)
        files = with_scene(files, escapes[i], "");
    files_add(&files, "Mine/sounds/../../../a.wav", bytes_of("x"));
    files_add(&files, "Mine/sounds/..\\..\\..\\b.wav", bytes_of("x"));

    assert_int_equal(WUPLAY("convert", write_zip(files), in(root, "a/b/Copy")).status, 0);
    Files written = read_test_folder(root, "");
    assert_int_equal(written.count, starter_files("scene", "").count);
    for (int i = 0; i < written.count; i++)
        assert_non_null(path_within(written.items[i].path, "a/b/Copy"));
}

static void saving_follows_no_link_out_of_the_level(void **unused)
{
    Files files = starter_files("scene", "");
    files_add(&files, "sounds/jump.wav", bytes_of("new"));
    const char *from = write_folder(files);
    const char *const links[][2] = {
        {"01/objs.txt", "objs.txt"}, {"02", ""}, {"sounds", ""}, {"sounds/jump.wav", "objs.txt"}};
    for (int i = 0; i < COUNT(links); i++) {
        const char *outside = write_folder(FILES("objs.txt", "precious"));
        const char *to = scratch_folder();
        make_link(in(to, links[i][0]), in(outside, links[i][1]));
        expect_contains(WUPLAY("convert", from, to, "--force").err, "a link leads it out");
        assert_int_equal(read_test_folder(outside, "").count, 1);
        assert_string_equal(read_test_file(in(outside, "objs.txt")).data, "precious");
    }
}

static void a_link_that_the_user_names_is_saved_through(void **unused)
{
    const char *real = write_test_file(scratch_folder(), "real.txt", bytes_of("old"));
    const char *link = in(scratch_folder(), "link.txt");
    make_link(link, real);
    assert_int_equal(WUPLAY("new", "joe", link, "--force").status, 0);
    expect_same_bytes(read_test_file(real), starter_files("joe", "").items[0].bytes);
}

/* Whether it has a replacement character, so that a test knows that its text was shown. */
static bool expect_printable(Output output)
{
    assert_in_range(output.status, 0, 2);
    char *text = arena_printf(test_arena(), "%s%s", output.out, output.err);
    for (char *at = text; (at = strpbrk(at, "\t\n"));)
        *at = ' ';
    assert_string_equal(text, text_printable(test_arena(), bytes_of(text)));
    return strstr(text, "\uFFFD") != NULL;
}

static void expect_every_command_printable(const char *folder)
{
    const char *out = scratch_folder();
    const char *replay = in(out, "a.replay");
    assert_int_equal(setenv("WUPLAY_LEVELS", folder, true), 0);
    assert_int_equal(setenv("XDG_DATA_HOME", out, true), 0);
    assert_true(expect_printable(WUPLAY("list")));
    assert_true(expect_printable(WUPLAY("check", folder)));
    assert_true(expect_printable(WUPLAY("check", folder, "--json")));
    expect_printable(
        WUPLAY("run", folder, "--input", "R*2", "--trace", "--dump", "--record", replay));
    expect_printable(WUPLAY("run", folder, "--room", "none"));
    expect_printable(WUPLAY("verify", replay));
    expect_printable(WUPLAY("solve", folder, "--from", replay, "--seconds", "0.01"));
    expect_printable(WUPLAY("map", folder, "-o", in(out, "a.png")));
    expect_printable(WUPLAY("convert", folder, in(out, "copy.txt")));
    expect_printable(WUPLAY("bench", folder));
}

static void a_levels_names_and_text_put_no_controls_on_the_terminal(void **unused)
{
    for (int game = 0; game < game_count; game++) {
        Files files = starter_files(games[game].id, "My " CONTROLS);
        expect_every_command_printable(write_folder(files));
        for (File *file = files.items; file < files.items + files.count; file++)
            file->bytes = bytes_of(
                arena_printf(test_arena(), "%s$" CONTROLS "\n" CONTROLS "\n", file->bytes.data));
        expect_every_command_printable(write_folder(files));
    }
}

static void a_rooms_name_and_a_replay_put_no_controls_on_the_terminal(void **unused)
{
    Files files = with_scene((Files){0}, CONTROLS "/A/01", "A/" CONTROLS);
    files = with_scene(files, CONTROLS "/A/" CONTROLS, CONTROLS "?");
    const char *folder = in(write_folder(files), CONTROLS);
    expect_every_command_printable(folder);
    assert_true(expect_printable(WUPLAY("run", folder, "--room", CONTROLS)));

    const char *const lines[] = {"game " CONTROLS, "level " CONTROLS, "start room " CONTROLS,
                                 "check tick=0 " CONTROLS, CONTROLS};
    for (int i = 0; i < COUNT(lines); i++) {
        const char *text = arena_printf(
            test_arena(), "wuplay-replay 1\ngame scene\nlevel A\n%s\ninput\n", lines[i]);
        const char *replay = write_test_file(folder, "a.replay", bytes_of(text));
        assert_true(expect_printable(WUPLAY("verify", replay)));
        assert_true(expect_printable(WUPLAY("run", folder, "--replay", replay, "--room", "01")));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scenes_path_reaches_the_levels_beside_it_and_no_further),
        cmocka_unit_test(a_linked_room_or_folder_of_assets_is_not_loaded),
        cmocka_unit_test(converting_a_zip_writes_only_into_the_new_level),
        cmocka_unit_test(saving_follows_no_link_out_of_the_level),
        cmocka_unit_test(a_link_that_the_user_names_is_saved_through),
        cmocka_unit_test(a_levels_names_and_text_put_no_controls_on_the_terminal),
        cmocka_unit_test(a_rooms_name_and_a_replay_put_no_controls_on_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
