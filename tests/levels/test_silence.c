/* A file that looks meant for wuplay is used, or a scan says why not. */
#include "places.h"

#include "levels/library.h"

static Bytes in_utf16(Bytes text, const char *mark, bool is_big_endian)
{
    Buffer wide = {.arena = test_arena()};
    buffer_printf(&wide, "%s", mark);
    for (size_t i = 0; i < text.size; i++)
        buffer_add(&wide, is_big_endian ? (char[]){0, text.data[i]} : (char[]){text.data[i], 0}, 2);
    return buffer_bytes(&wide);
}

static void any_file_of_any_level_in_utf16_gets_one_error(void **unused)
{
    const char *const marks[] = {"\xFF\xFE", "\xFE\xFF", "", ""};
    for (int game = 0; game < game_count; game++) {
        const char *folder = scratch_folder();
        starter_at(games[game].id, in(folder, level_starter_name(test_arena(), &games[game], "a")));
        Files files = read_test_folder(folder, "");
        for (int i = 0; i < files.count * COUNT(marks); i++) {
            const File *file = &files.items[i / COUNT(marks)];
            write_test_file(folder, file->path,
                            in_utf16(file->bytes, marks[i % COUNT(marks)], i % 2));
            const Level *level = kept(level_open(folder));
            assert_ptr_equal(level->game, &games[game]);
            assert_int_equal(level->diagnostics.errors, 1);
            expect_contains(diagnostics_first_error(&level->diagnostics), "saved as UTF-16");
            assert_null(level->world);
            write_test_file(folder, file->path, file->bytes);
        }
    }
}

static void backups_are_no_levels(void **unused)
{
    const char *folder = scratch_folder();
    const char *const names[] = {"a.txt",     "a.txt.orig", "a.txt.1",
                                 "b.txt.old", "a.txt.save", "b.1"};
    for (int i = 0; i < COUNT(names); i++)
        write_test_file(folder, names[i], easy_joe());
    assert_string_equal(listed_names(folder), "a.txt b.1 ");
    expect_contains(level_next(kept(level_open(folder)), test_arena()), "b.1");
    assert_true(level_is_playable(kept(level_open(in(folder, "a.txt.orig")))));
}

static void a_stray_file_is_named_with_its_cause(void **unused)
{
    const char *const strays[][3] = {
        {"joe", "art/joe.png", "Joe has no picture 'joe'"},
        {"joe", "art/brick.png.png", "has no picture 'brick.png'"},
        {"joe", "art/brick.bmp", "expected a .png file"},
        {"joe", "sounds/jump.mp3", "expected a .wav or .ogg file"},
        {"joe", "sounds/boing.wav", "expected the name of an event"},
        {"joe", "music/theme.ogg", "expected a song's number"},
        {"joe", "brick.png", "in a folder named 'art'"},
        {"joe", "jump.wav", "in a folder named 'sounds'"},
        {"scene", "a/01/textures", "one folder up"},
        {"joe", "a.mp3", "expected a .s3m or .ogg file"},
        {"joe", "music.ogg", "as a.ogg"},
        {"joe", "pack.txt", "expected it to start with 'wuplay pack 1'"},
        {"joe", "more.7z", "no archive but a zip"},
        {"joe", "cut.tap", "cut short or damaged"},
        {"george", "george-tiles.txt.txt", "its ending twice"},
        {"scene", "a/textures/1.bmp", "expected a PNG file"},
        {"scene", "a/enemy/wasp.png", "named for a number"},
        {"scene", "textures/2.jpg", "expected a PNG file"},
        {"scene", "a/03/layout.txt.txt", "its ending twice"},
        {"jsw", "a/lev0003.txt", "does not read as one"},
    };
    for (int i = 0; i < COUNT(strays); i++) {
        const char *folder = scratch_folder();
        const Game *game = game_find(strays[i][0]);
        starter_at(game->id, in(folder, level_starter_name(test_arena(), game, "a")));
        assert_string_equal(scan_messages(folder), "");
        write_test_file(folder, strays[i][1], bytes_of("something"));
        expect_contains(scan_messages(folder),
                        arena_printf(test_arena(), "%s: warning", strays[i][1]));
        expect_contains(scan_messages(folder), strays[i][2]);
    }
}

static void what_is_used_or_plainly_not_meant_gets_no_word(void **unused)
{
    const char *folder = scratch_folder();
    starter_at("joe", in(folder, "a.txt"));
    starter_at("george", in(folder, "b.dat"));
    const char *const names[] = {
        "art/Brick.PNG",      "art/boulder.png", "art/brick.xcf", "readme.txt",
        "sounds/shoot-2.ogg", "music/5.s3m",     "a.ogg",         "a.png"};
    for (int i = 0; i < COUNT(names); i++)
        write_test_file(folder, names[i], bytes_of("something"));
    assert_string_equal(scan_messages(folder), "");
}

static void a_misnamed_screen_is_pointed_out_in_the_library_too(void **unused)
{
    const char *folder = starter_at("jsw", in(scratch_folder(), "a"))->path;
    write_test_file(folder, "lev0003.txt.txt", read_test_file(in(folder, "lev0002.txt")));
    Library *library = library_of(folder);
    assert_int_equal(library->count, 1);
    assert_null(library->levels[0].error);
    expect_contains(library->levels[0].warning, "lev0003.txt.txt: warning: this is not used");
    library_free(library);
}

static void a_worlds_text_is_pointed_out_once_it_differs(void **unused)
{
    const char *folder = starter_at("snet", in(scratch_folder(), "a"))->path;
    Level *text = starter_at("snet", in(folder, "world.txt"));
    assert_string_equal(scan_messages(folder), "");
    Tile *corner = text->world->rooms[0].tiles;
    corner->id = !corner->id;
    assert_string_equal(save(text, text->path, SAVE_IN_PLACE), "");
    expect_contains(scan_messages(folder), "world.txt: warning: this is not used: it differs from");

    Bytes dat = read_test_file(in(folder, "WORLD.DAT"));
    write_test_file(folder, "WORLD.DAT", (Bytes){dat.data, dat.size - 1});
    expect_contains(scan_messages(folder), "the file ends here");
    assert_null(strstr(scan_messages(folder), "it differs from"));
}

static void a_zip_without_a_level_and_a_zip_in_a_zip_are_explained(void **unused)
{
    const char *notes = scratch_folder();
    write_test_file(notes, "readme", bytes_of("hello"));
    const char *inner = scratch_folder();
    zip_folder(notes, in(inner, "empty.zip"));
    expect_contains(scan_messages(inner), "empty.zip: warning: there is no level in this zip");
    const char *outer = scratch_folder();
    zip_folder(inner, in(outer, "outer.zip"));
    expect_contains(scan_messages(outer), "outer.zip/empty.zip: warning: a zip inside a zip");
}

static void a_level_with_a_note_above_its_first_line_is_pointed_out(void **unused)
{
    const char *folder = scratch_folder();
    const char *text = arena_printf(test_arena(), "My best one!\nBy me\n%s", easy_joe().data);
    write_test_file(folder, "a.txt", bytes_of(text));
    write_test_file(folder, "#2.txt", easy_joe());
    expect_contains(scan_messages(folder),
                    "a.txt: warning: this file is not used; expected the line");
    assert_string_equal(listed_names(folder), "#2.txt ");
}

static void a_mistyped_first_line_is_pointed_out_among_comments_too(void **unused)
{
    const char *const starts[] = {"Medley levle", "; Mine\nMedly level", "Medley lvl ; mine",
                                  "; Mine\n\nSNET world"};
    for (int i = 0; i < COUNT(starts); i++) {
        const char *folder = scratch_folder();
        write_test_file(folder, "a.txt", easy_joe());
        write_test_file(folder, "b.txt",
                        bytes_of(arena_printf(test_arena(), "%s\nroom a\nJX", starts[i])));
        expect_contains(scan_messages(folder),
                        "b.txt: warning: this file is not used; its first line");
    }
}

static void the_library_tells_of_a_broken_song_and_of_a_mistake_in_a_booklet(void **unused)
{
    const char *const files[][3] = {
        {"a.ogg", "<html>", "a.ogg: warning"},
        {"pack.txt", "wuplay pack 1\ntitel A", "pack.txt:2:1: warning"}};
    for (int i = 0; i < COUNT(files); i++) {
        const char *folder = scratch_folder();
        write_test_file(folder, "a.txt", easy_joe());
        write_test_file(folder, files[i][0], bytes_of(files[i][1]));
        Library *library = library_of(folder);
        assert_int_equal(library->count, 1);
        expect_contains(library->levels[0].warning, files[i][2]);
        library_free(library);
    }
}

static void a_mistyped_first_line_is_named(void **unused)
{
    const char *const near[] = {"Medley levle\n", "\njoe lvel \r\n", "SNET world\n", "GOERGE\n"};
    for (int i = 0; i < COUNT(near); i++) {
        const char *folder = scratch_folder();
        starter_at("joe", in(folder, "a.txt"));
        write_test_file(folder, "notes.txt", bytes_of("Joe's levels to do\n"));
        assert_string_equal(scan_messages(folder), "");
        write_test_file(folder, "b.txt", bytes_of(near[i]));
        expect_contains(scan_messages(folder), "names no game, but nearly does");
    }
}

static void a_joe_level_with_rows_of_digits_is_no_screen(void **unused)
{
#define DIGITS "11111111111111111111111111111111\n"
    Files files = FILES("level28.txt", joe_text("O\n" DIGITS DIGITS DIGITS DIGITS, "").data);
    assert_string_equal(kept(level_of_files(&files))->game->id, "joe");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_joe_level_with_rows_of_digits_is_no_screen),
        cmocka_unit_test(a_mistyped_first_line_is_named),
        cmocka_unit_test(any_file_of_any_level_in_utf16_gets_one_error),
        cmocka_unit_test(backups_are_no_levels),
        cmocka_unit_test(a_stray_file_is_named_with_its_cause),
        cmocka_unit_test(what_is_used_or_plainly_not_meant_gets_no_word),
        cmocka_unit_test(a_misnamed_screen_is_pointed_out_in_the_library_too),
        cmocka_unit_test(a_worlds_text_is_pointed_out_once_it_differs),
        cmocka_unit_test(a_zip_without_a_level_and_a_zip_in_a_zip_are_explained),
        cmocka_unit_test(a_level_with_a_note_above_its_first_line_is_pointed_out),
        cmocka_unit_test(a_mistyped_first_line_is_pointed_out_among_comments_too),
        cmocka_unit_test(the_library_tells_of_a_broken_song_and_of_a_mistake_in_a_booklet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
