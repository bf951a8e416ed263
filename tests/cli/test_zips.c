/* Zips as other systems and tools write them. */
#include "cli/archive.h"

#include "base/path.h"
#include "fixtures/levels.h"
#include "levels/mount.h"

#define WUPLAY(...) RUN(WUPLAY_PROGRAM, __VA_ARGS__)

static const char *in(const char *folder, const char *name)
{
    return path_join(test_arena(), folder, name);
}

static void paths_are_read_however_they_are_written(void **unused)
{
    const char *const folders[] = {"./Mine/", "Mine\\", "/Mine/", "../../Mine/", "Mine//./"};
    for (int i = 0; i < COUNT(folders); i++) {
        Files files = starter_files("scene", "");
        for (File *file = files.items; file < files.items + files.count; file++) {
            const char *rest = replaced(file->path, "/", strchr(folders[i], '\\') ? "\\" : "/");
            file->path = arena_printf(test_arena(), "%s%s", folders[i], rest);
        }
        const Level *level = kept(level_open(in(write_zip(files), "Mine")));
        assert_true(level_is_playable(level));
        assert_int_equal(level->world->room_count, 2);
    }
}

static void a_name_is_found_in_any_normal_form_and_in_the_code_page_of_dos(void **unused)
{
    const char *const spellings[] = {"Tu\u0308r/", "T\x81r/", "TÜR/"};
    for (int i = 0; i < COUNT(spellings); i++) {
        Files files = starter_files("scene", "Mine");
        for (File *file = files.items; file < files.items + files.count; file++) {
            if (strstr(file->path, "02/"))
                file->path = replaced(file->path, "02/", spellings[i]);
            else if (strstr(file->path, "objs"))
                file->bytes = bytes_of(replaced(file->bytes.data, "\\02", "\\Tür"));
        }
        const World *world = kept(level_open(write_zip(files)))->world;
        assert_int_equal(world->rooms[0].exits[EXIT_NEXT].room, 1);
    }
}

/* A zip of one level, with a byte changed in both of its headers. */
static const char *zip_with(size_t local_offset, char value)
{
    enum { CENTRAL_SHIFT = 2, LOCAL_SIZE = 30 };
    Bytes zip = read_test_file(write_zip(FILES("a.txt", easy_joe().data)));
    char *bytes = arena_string(test_arena(), zip.data, zip.size);
    size_t central = LOCAL_SIZE + strlen("a.txt") + easy_joe().size;
    bytes[local_offset] = bytes[central + CENTRAL_SHIFT + local_offset] = value;
    return write_test_file(scratch_folder(), "a.zip", (Bytes){bytes, zip.size});
}

static void an_entry_that_cannot_be_unpacked_says_why(void **unused)
{
    enum { FLAGS = 6, METHOD = 8, CHECKSUM = 14, PPMD = 98 };
    expect_contains(WUPLAY("check", zip_with(METHOD, PPMD)).err,
                    "a.txt: error: cannot read it: it is packed with PPMd");
    expect_contains(WUPLAY("run", zip_with(FLAGS, 1)).err, "locked with a password");
    expect_contains(WUPLAY("check", zip_with(CHECKSUM, 1)).err, "the zip is damaged there");
}

static void bzip2_entries_open(void **unused)
{
    const char *zip = in(scratch_folder(), "a.zip");
    assert_int_equal(
        RUN("zip", "-qj", "-Z", "bzip2", zip, project_path("levels/joe/level1.txt")).status, 0);
    assert_true(level_is_playable(kept(level_open(zip))));
}

static void a_replay_in_a_zip_is_found_run_and_verified(void **unused)
{
    const char *zip = write_zip(
        FILES("level1.txt", read_test_file(project_path("levels/joe/level1.txt")).data,
              "level1.replay", read_test_file(project_path("levels/joe/level1.replay")).data));
    const char *replay = kept(level_open(zip))->replay;
    expect_contains(WUPLAY("run", zip, "--replay", replay).out, "status=won");
    expect_contains(WUPLAY("verify", replay).out, "1 passed, 0 failed");
}

static void all_that_is_unpacked_from_a_zip_has_a_limit(void **unused)
{
    enum { FITTING = MAX_ZIP_UNPACKED / MAX_FILE_SIZE };
    const char *folder = scratch_folder();
    Bytes large = {arena_alloc(test_arena(), MAX_FILE_SIZE, 1), MAX_FILE_SIZE};
    for (int i = 0; i <= FITTING; i++)
        write_test_file(folder, arena_printf(test_arena(), "%d", i), large);
    const char *zip = in(scratch_folder(), "a.zip");
    zip_folder(folder, zip);

    Mounts mounts = {0};
    Diagnostics diagnostics = {test_arena()};
    Pack *pack = &mount_path(&mounts, zip, &diagnostics)->pack;
    for (int i = 0; i <= FITTING; i++) {
        Arena *arena = arena_new();
        pack->bytes_read = 0;
        assert_int_equal(pack_read(pack, arena_printf(arena, "%d", i), MAX_FILE_SIZE, arena,
                                   &diagnostics, &(Source){0}),
                         i < FITTING);
        arena_free(arena);
    }
    mounts_close(&mounts);
    expect_contains(messages_of(&diagnostics), "the limit of 256 MiB unpacked");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_read_however_they_are_written),
        cmocka_unit_test(a_name_is_found_in_any_normal_form_and_in_the_code_page_of_dos),
        cmocka_unit_test(an_entry_that_cannot_be_unpacked_says_why),
        cmocka_unit_test(bzip2_entries_open),
        cmocka_unit_test(a_replay_in_a_zip_is_found_run_and_verified),
        cmocka_unit_test(all_that_is_unpacked_from_a_zip_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
