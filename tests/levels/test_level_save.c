#include "places.h"

#include "base/path.h"
#include "system/disk.h"
#include "system/writing.h"

#include <sys/stat.h>

static Level *new_folder_level(const char *game)
{
    return starter_at(game, in(scratch_folder(), "mine"));
}

static void change_every_room(World *world)
{
    for (int i = 0; i < world->room_count; i++)
        world->rooms[i].tiles[0].id = !world->rooms[i].tiles[0].id;
}

static void expect_all_as_before(const Level *level, Files before)
{
    Files after = read_test_folder(level->path, "");
    assert_int_equal(after.count, before.count);
    for (int i = 0; i < before.count; i++)
        expect_same_bytes(after.items[i].bytes, before.items[i].bytes);
    assert_null(strstr(names_in(level->path), ".wuplay"));
}

static void only_the_files_that_changed_are_replaced(void **unused)
{
    Level *level = new_folder_level("jsw");
    const char *first = in(level->path, "lev0001.txt");
    const char *second = in(level->path, "lev0002.txt");
    uint64_t stamps[] = {os_stamp(first), os_stamp(second)};
    level->world->rooms[1].title = "Changed";
    assert_string_equal(save(level, level->path, SAVE_IN_PLACE), "");
    assert_true(os_stamp(first) == stamps[0]);
    assert_true(os_stamp(second) != stamps[1]);
}

static void a_read_only_file_keeps_every_file_as_it_was(void **unused)
{
    Level *level = new_folder_level("jsw");
    Files before = read_test_folder(level->path, "");
    chmod(in(level->path, "lev0002.txt"), S_IRUSR);
    change_every_room(level->world);
    expect_contains(save(level, level->path, SAVE_IN_PLACE),
                    "lev0002.txt: error: cannot write it: the file is read-only");
    expect_all_as_before(level, before);

    level->world->room_count = 1;
    level->world->rooms[0].exits[RIGHT] = level->world->rooms[0].exits[LEFT] = (Exit){NULL, 0};
    expect_contains(save(level, level->path, SAVE_IN_PLACE), "read-only");
    expect_all_as_before(level, before);
}

/* The limit on a file's size stands in for the disk: the first file fits, and the second not. */
static void a_full_disk_keeps_every_file_as_it_was(void **unused)
{
    enum { ROOM_ON_DISK = 20000 };
    Level *level = new_folder_level("jsw");
    Files before = read_test_folder(level->path, "");
    change_every_room(level->world);
    level->world->rooms[1].info = arena_printf(test_arena(), "%0*d", ROOM_ON_DISK, 0);

    limit_file_size(ROOM_ON_DISK);
    const char *messages = save(level, level->path, SAVE_IN_PLACE);
    save(level, in(level->path, "new/copy"), SAVE_NEW);
    limit_file_size(0);
    assert_int_equal(os_path_kind(in(level->path, "new")), PATH_MISSING);
    expect_contains(messages, "lev0002.txt: error: cannot write it");
    expect_all_as_before(level, before);
}

static void the_files_of_a_deleted_room_go_and_no_others(void **unused)
{
    Level *level = new_folder_level("scene");
    const char *notes = write_test_file(level->path, "notes.txt", bytes_of("to do"));
    level->world->room_count = 1;
    level->world->rooms[0].exits[EXIT_NEXT] = (Exit){NULL, NO_ROOM};
    assert_string_equal(save(level, level->path, SAVE_IN_PLACE), "");
    assert_int_equal(os_path_kind(in(level->path, "02")), PATH_MISSING);
    assert_int_equal(os_path_kind(notes), PATH_FILE);
    assert_int_equal(kept(level_open(level->path))->world->room_count, 1);
}

static void a_copy_takes_its_assets_and_renames_its_music(void **unused)
{
    const char *from = scratch_folder();
    const char *to = scratch_folder();
    write_test_file(from, "old.s3m", bytes_of("song"));
    write_test_file(from, "sounds/jump.wav", bytes_of("boing"));
    Level *level = starter_at("joe", in(from, "old.txt"));
    assert_string_equal(save(level, in(to, "new.txt"), SAVE_NEW), "");
    assert_string_equal(read_test_file(in(to, "new.s3m")).data, "song");
    assert_string_equal(read_test_file(in(to, "sounds/jump.wav")).data, "boing");

    assert_string_equal(save(level, in(to, "shares.txt"), SAVE_NEW), "");
    write_test_file(to, "sounds/jump.wav", bytes_of("another"));
    expect_contains(save(level, in(to, "third.txt"), SAVE_NEW), "jump.wav: error: it is there");
}

static void saving_in_place_leaves_assets_that_changed_meanwhile(void **unused)
{
    const char *folder = scratch_folder();
    write_test_file(folder, "a.s3m", bytes_of("song"));
    Level *level = starter_at("joe", in(folder, "a.txt"));
    const char *song = write_test_file(folder, "a.s3m", bytes_of("better song"));
    assert_string_equal(save(level, level->path, SAVE_IN_PLACE), "");
    assert_string_equal(read_test_file(song).data, "better song");
}

static void a_file_keeps_the_letter_case_of_its_name(void **unused)
{
    Level *level = new_folder_level("snet");
    /* In two steps, because Wine takes these for one name and would do nothing. */
    os_rename(in(level->path, "WORLD.DAT"), in(level->path, "between"));
    os_rename(in(level->path, "between"), in(level->path, "world.dat"));
    change_every_room(level->world);
    assert_string_equal(save(level, level->path, SAVE_IN_PLACE), "");
    assert_string_equal(names_in(level->path), "world.dat\n");
}

static void what_is_on_disk_decides_between_a_file_and_a_folder(void **unused)
{
    const char *folder = scratch_folder();
    assert_true(starter_at("snet", in(folder, "v1.2/"))->is_folder);
    Level *text = starter_at("snet", in(folder, "a.txt"));
    Bytes commented = read_test_file(text->path);
    const char *bare = write_test_file(folder, "bare", commented);
    assert_string_equal(save(kept(level_open(bare)), bare, SAVE_IN_PLACE), "");
    expect_same_bytes(read_test_file(bare), commented);

    expect_contains(save(new_folder_level("scene"), bare, SAVE_OVER), "it is a file");
    expect_contains(save(kept(level_starter(game_find("joe"))), folder, SAVE_OVER),
                    "it is a folder");
}

static void borrowed_rooms_load_from_memory_and_are_never_written(void **unused)
{
    const char *folder = scratch_folder();
    Level *lender = starter_at("scene", in(folder, "Other"));
    Files before = read_test_folder(lender->path, "");
    const char *objs = in(starter_at("scene", in(folder, "Mine"))->path, "01/objs.txt");
    write_test_file("", objs, bytes_of(replaced(read_test_file(objs).data, "Mine", "Other")));
    Level *level = kept(level_open(in(folder, "Mine")));
    assert_int_equal(level->world->room_count, 3);

    Diagnostics diagnostics = {.arena = test_arena()};
    Files files = level_files(level->game, level->world, level->path, &diagnostics);
    assert_true(world_fingerprint(kept(level_of_files(&files))->world) ==
                world_fingerprint(level->world));
    assert_string_equal(save(level, level->path, SAVE_IN_PLACE), "");
    expect_all_as_before(lender, before);
}

static void a_spare_copy_of_a_screen_does_not_take_the_folder_over(void **unused)
{
    Level *level = new_folder_level("jsw");
    Bytes screen = read_test_file(in(level->path, "lev0001.txt"));
    const char *spare = write_test_file(level->path, "backup.txt", screen);
    const char *stale = write_test_file(level->path, "lev0009.txt", screen);
    assert_int_equal(kept(level_open(level->path))->world->room_count, 3);
    assert_string_equal(save(level, level->path, SAVE_OVER), "");
    assert_int_equal(os_path_kind(stale), PATH_MISSING);
    assert_int_equal(os_path_kind(spare), PATH_FILE);
}

static void a_level_is_not_saved_into_the_folders_of_another(void **unused)
{
    Level *level = new_folder_level("scene");
    Files before = read_test_folder(level->path, "");
    expect_contains(save(new_folder_level("jsw"), level->path, SAVE_OVER), "a level of Scenes");
    expect_contains(save(level, in(level->path, "01"), SAVE_OVER), "it belongs to 'mine'");
    expect_all_as_before(level, before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_files_that_changed_are_replaced),
        cmocka_unit_test(a_read_only_file_keeps_every_file_as_it_was),
        cmocka_unit_test(a_full_disk_keeps_every_file_as_it_was),
        cmocka_unit_test(the_files_of_a_deleted_room_go_and_no_others),
        cmocka_unit_test(a_copy_takes_its_assets_and_renames_its_music),
        cmocka_unit_test(saving_in_place_leaves_assets_that_changed_meanwhile),
        cmocka_unit_test(a_file_keeps_the_letter_case_of_its_name),
        cmocka_unit_test(what_is_on_disk_decides_between_a_file_and_a_folder),
        cmocka_unit_test(borrowed_rooms_load_from_memory_and_are_never_written),
        cmocka_unit_test(a_spare_copy_of_a_screen_does_not_take_the_folder_over),
        cmocka_unit_test(a_level_is_not_saved_into_the_folders_of_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
