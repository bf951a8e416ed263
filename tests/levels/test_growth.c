/* Costs that must not grow with the square of the input, counted rather than timed. */
#include "places.h"

#include "base/text.h"

static void a_job_lists_a_folder_once_for_all_of_its_levels(void **unused)
{
    const char *folder = scratch_folder();
    const char *paths[20];
    for (int i = 0; i < COUNT(paths); i++)
        paths[i] = write_test_file(folder, arena_printf(test_arena(), "%d.txt", i), easy_joe());
    Mounts mounts = {0};
    for (int i = 0; i < COUNT(paths); i++)
        assert_true(level_is_playable(kept(level_open_in(&mounts, paths[i]))));
    assert_int_equal(mounts.disk->pack.listing_count, 1);

    const char *zip = in(scratch_folder(), "a.zip");
    zip_folder(folder, zip);
    kept(level_open_in(&mounts, in(zip, "0.txt")));
    assert_true(level_is_playable(kept(level_open_in(&mounts, in(zip, "1.txt")))));
    assert_int_equal(mounts.zip->pack.listing_count, 1);
    mounts_close(&mounts);
}

static void a_level_that_is_only_checked_reads_no_art_of_its_neighbours(void **unused)
{
    const char *folder = scratch_folder();
    write_test_file(folder, "a.txt", bytes_of("Medley level\nc = new crate\nroom a\nJcX"));
    write_test_file(folder, "art/CRATE.png", bytes_of(""));
    write_test_file(folder, "art/exit.png", bytes_of(""));
    write_test_file(folder, "art/barrel.png", bytes_of(""));
    Mounts mounts = {.skips_unused_art = true};
    const World *world = kept(level_open_in(&mounts, in(folder, "a.txt")))->world;
    assert_int_equal(world->asset_count, 2);
    assert_string_equal(world->assets[0].name, "exit");
    assert_string_equal(world->assets[1].name, "crate");
    mounts_close(&mounts);
}

static void a_huge_title_is_cut_short_but_saved_whole(void **unused)
{
    const char *rows = arena_printf(test_arena(), "%-40s Title: %0100000d\n", "O", 0);
    Bytes text = joe_text(rows, "LevelExit: 3 0");
    const char *folder = scratch_folder();
    const Level *level = kept(level_open(write_test_file(folder, "a.txt", text)));
    assert_int_equal(text_length(bytes_of(level->title)), LONGEST_TITLE);
    assert_string_equal(save(level, in(folder, "b.txt"), SAVE_NEW), "");
    expect_same_bytes(read_test_file(in(folder, "b.txt")), text);
}

static void reading_is_given_up_in_a_flood_of_errors(void **unused)
{
    Buffer text = {.arena = test_arena()};
    buffer_printf(&text, "%s",
                  starter_at("snet", in(scratch_folder(), "a.txt"))->world->source.bytes.data);
    for (int i = 0; i < 3 * MAX_ERRORS; i++)
        buffer_printf(&text, "colour x\n");
    const Level *level =
        kept(level_open(write_test_file(scratch_folder(), "a.txt", buffer_bytes(&text))));
    assert_in_range(level->diagnostics.errors, MAX_ERRORS, MAX_ERRORS + 10);
    assert_null(level->world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_lists_a_folder_once_for_all_of_its_levels),
        cmocka_unit_test(a_level_that_is_only_checked_reads_no_art_of_its_neighbours),
        cmocka_unit_test(a_huge_title_is_cut_short_but_saved_whole),
        cmocka_unit_test(reading_is_given_up_in_a_flood_of_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
