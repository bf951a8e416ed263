/* Finding and opening levels in files, folders and zips. */
#include "places.h"

#include "base/path.h"
#include "levels/library.h"
#include "system/disk.h"
#include "system/process.h"
#include "system/writing.h"
#include "wuplay/assets.h"

#include <stdlib.h>
#include <unistd.h>

static const char *problems_of(const char *path)
{
    return messages_of(&kept(level_open(path))->diagnostics);
}

static const char *zip_of(const char *folder)
{
    const char *zip = in(scratch_folder(), "Pack é.zip");
    zip_folder(folder, zip);
    return zip;
}

static void write_starter(const Game *game, const char *folder)
{
    Files files = built_in_folder(test_arena(), in(game->id, "starter/"));
    assert_true(files.count > 0);
    for (int i = 0; i < files.count; i++)
        write_test_file(folder, files.items[i].path, files.items[i].bytes);
}

static void every_game_is_recognised_in_a_folder_and_in_a_zip(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        const char *outer = scratch_folder();
        const char *folder = in(outer, "Mön level");
        write_starter(&games[i], folder);
        const char *const ways[] = {folder, in(folder, "."), outer, zip_of(folder), zip_of(outer)};
        for (int way = 0; way < COUNT(ways); way++) {
            const Level *level = kept(level_open(ways[way]));
            assert_null(diagnostics_first_error(&level->diagnostics));
            assert_ptr_equal(level->game, &games[i]);
            const Level *again = kept(level_open(level->path));
            assert_string_equal(again->path, level->path);
            assert_int_equal(world_fingerprint(again->world), world_fingerprint(level->world));
        }
    }
}

static void a_level_is_known_by_its_content_not_its_name(void **unused)
{
    const char *path = write_test_file(scratch_folder(), "lev0001.txt", easy_joe());
    assert_string_equal(kept(level_open(path))->game->id, "joe");
}

static void what_is_no_level_gets_a_cause(void **unused)
{
    const char *folder = scratch_folder();
    expect_contains(problems_of(in(folder, "none")),
                    "none: error: cannot open it: there is no such");
    expect_contains(problems_of(folder), "there is no level in here");
    expect_contains(problems_of(write_test_file(folder, "a.txt", bytes_of("hello"))),
                    "a.txt:1:1: error: this is not a level");
    expect_contains(problems_of(write_test_file(folder, "b.txt", (Bytes){"\xFF\xFEJ\0o\0", 6})),
                    "saved as UTF-16");
    expect_contains(problems_of(write_test_file(folder, "c.zip", bytes_of("PK\3\4 cut"))),
                    "not a whole zip file");
    expect_contains(problems_of("/dev/null"), "not a file or a folder");
}

static void an_error_in_a_zip_names_the_file_inside(void **unused)
{
    const char *folder = scratch_folder();
    write_test_file(folder, "deep/bad.txt", joe_text("O\n", "LevelExit: 50 0"));
    expect_contains(problems_of(zip_of(folder)), "Pack é.zip/deep/bad.txt:28:12: error");
}

static void a_zip_bomb_is_refused_by_its_size(void **unused)
{
    const char *folder = scratch_folder();
    assert_int_equal(truncate(write_test_file(folder, "a.txt", easy_joe()), MAX_FILE_SIZE + 1), 0);
    expect_contains(problems_of(zip_of(folder)), "the limit is 16 MiB");
}

static void a_link_in_a_level_is_not_followed(void **unused)
{
    const char *outside = write_test_file(scratch_folder(), "secret", bytes_of("secret"));
    const char *folder = scratch_folder();
    const char *path = write_test_file(folder, "a.txt", easy_joe());
    write_test_file(folder, "SOUNDS/jump.WAV", bytes_of("mine"));
    assert_int_equal(symlink(outside, in(folder, "a.ogg")), 0);
    const char *const ways[] = {path, zip_of(folder)};
    for (int i = 0; i < COUNT(ways); i++) {
        const World *world = kept(level_open(ways[i]))->world;
        assert_int_equal(world->asset_count, 1);
        assert_non_null(world_find_asset(world, ASSET_SOUND, "jump"));
    }
}

static void music_named_for_a_level_comes_with_it(void **unused)
{
    const char *folder = scratch_folder();
    write_test_file(folder, "CAVE.S3M", bytes_of("notes"));
    const Level *cave = kept(level_open(write_test_file(folder, "cave.txt", easy_joe())));
    const Level *other = kept(level_open(write_test_file(folder, "other.txt", easy_joe())));
    assert_non_null(world_find_asset(cave->world, ASSET_MUSIC, "music"));
    assert_int_equal(other->world->asset_count, 0);
}

static void a_folder_of_levels_plays_in_natural_order(void **unused)
{
    const char *folder = scratch_folder();
    write_test_file(folder, "level10.txt", easy_joe());
    write_test_file(folder, "Level2.txt", easy_joe());
    write_test_file(folder, "Level2.txt~", easy_joe());
    write_test_file(folder, "level3.txt", bytes_of("notes"));
    const char *const ways[] = {folder, zip_of(folder)};
    for (int i = 0; i < COUNT(ways); i++) {
        const Level *first = kept(level_open(ways[i]));
        assert_string_equal(path_name(first->path), "Level2.txt");
        const Level *second = kept(level_open(level_next(first, test_arena())));
        assert_string_equal(path_name(second->path), "level10.txt");
        assert_null(level_next(second, test_arena()));
    }
}

static void a_save_is_noticed_once_and_other_files_never(void **unused)
{
    const char *folder = scratch_folder();
    const char *path = write_test_file(folder, "a.txt", easy_joe());
    Level *level = kept(level_open(path));
    write_test_file(folder, "notes", bytes_of("unrelated"));
    assert_null(level_reopen_if_changed(level));

    assert_null(os_rename(write_test_file(folder, "new", joe_text("O\n", "")), path));
    assert_false(level_is_playable(kept(level_reopen_if_changed(level))));
    assert_null(level_reopen_if_changed(level));
    write_test_file(folder, "a.txt", easy_joe());
    assert_true(level_is_playable(kept(level_reopen_if_changed(level))));
}

static void the_library_lists_broken_levels_beside_good_ones(void **unused)
{
    const char *packed = scratch_folder();
    write_test_file(packed, "wrapped/z.txt", easy_joe());
    const char *folder = scratch_folder();
    write_test_file(folder, "a.txt", joe_text("O\n", ""));
    write_test_file(folder, "b.txt", easy_joe());
    write_test_file(folder, "c.zip", read_test_file(zip_of(packed)));
    write_test_file(folder, "d.zip", bytes_of("broken"));
    write_test_file(folder, "readme.txt", bytes_of("not a level"));

    Library *library = library_of(folder);
    assert_int_equal(library->count, 4);
    expect_contains(library->levels[0].error, "a.txt:29:1: error: the level has no exit");
    assert_null(library->levels[1].error);
    assert_true(level_is_playable(kept(level_open(library->levels[2].path))));
    expect_contains(library->levels[3].error, "d.zip");

    assert_false(watch_changed(&library->watch));
    write_test_file(folder, "e.txt", easy_joe());
    assert_true(watch_changed(&library->watch));
    library_free(library);
}

static void a_level_in_two_of_the_folders_is_listed_once(void **unused)
{
    const char *folder = scratch_folder();
    write_test_file(folder, "inner/a.txt", easy_joe());
    char between = os_list_separator;
    setenv("WUPLAY_LEVELS",
           arena_printf(test_arena(), "/nowhere%c%c%s/inner", between, between, folder), 1);
    Library *library = library_scan(folder);
    assert_int_equal(library->count, 1);
    library_free(library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_is_recognised_in_a_folder_and_in_a_zip),
        cmocka_unit_test(a_level_is_known_by_its_content_not_its_name),
        cmocka_unit_test(what_is_no_level_gets_a_cause),
        cmocka_unit_test(an_error_in_a_zip_names_the_file_inside),
        cmocka_unit_test(a_zip_bomb_is_refused_by_its_size),
        cmocka_unit_test(a_link_in_a_level_is_not_followed),
        cmocka_unit_test(music_named_for_a_level_comes_with_it),
        cmocka_unit_test(a_folder_of_levels_plays_in_natural_order),
        cmocka_unit_test(a_save_is_noticed_once_and_other_files_never),
        cmocka_unit_test(the_library_lists_broken_levels_beside_good_ones),
        cmocka_unit_test(a_level_in_two_of_the_folders_is_listed_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
