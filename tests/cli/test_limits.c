/* Input past a limit is refused with the limit's name, and input at the limit is not. */
#include "cli/archive.h"

#include "base/path.h"
#include "fixtures/levels.h"
#include "render/png_writer.h"

#include <unistd.h>

static void expect_refusal(const char *command, const char *path, const char *limit)
{
    Output output = RUN(WUPLAY_PROGRAM, command, path);
    expect_contains(output.err, limit);
    assert_int_equal(output.status, 1);
}

static void expect_to_load(const char *path)
{
    Output output = RUN(WUPLAY_PROGRAM, "check", path);
    if (output.status != 0)
        fail_msg("%s", output.err);
}

static Bytes followed_by(Bytes start, const char *piece, int times)
{
    Buffer text = {test_arena()};
    buffer_add(&text, start.data, start.size);
    for (int i = 0; i < times; i++)
        buffer_add(&text, piece, strlen(piece));
    return buffer_bytes(&text);
}

/* The pattern gets a number from 1 on. */
static Files with_copies(Files files, const char *pattern, Bytes bytes, int count)
{
    files.arena = test_arena();
    for (int i = 1; i <= count; i++)
        files_add(&files, arena_printf(test_arena(), pattern, i), bytes);
    return files;
}

static Files joe_with(const char *pattern, Bytes bytes, int count)
{
    return with_copies(starter_files("joe", ""), pattern, bytes, count);
}

/* `things` counts those that every such room has. */
static Files screens(int count, int things)
{
    Bytes screen = starter_files("jsw", "").items[0].bytes;
    return with_copies((Files){0}, "lev%04d.txt", followed_by(screen, "%!rope x=9\n", things - 1),
                       count);
}

static Files scenes(int count, int things)
{
    Bytes objs = followed_by(bytes_of("s1|11\ne18|9\n"), "0|6|9|0|0|0|0|0|0\n", things - 2);
    Bytes layout = starter_files("scene", "").items[0].bytes;
    return with_copies(with_copies((Files){0}, "%02d/layout.txt", layout, count), "%02d/objs.txt",
                       objs, count);
}

static Bytes png_of(Point size)
{
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 0, SDL_PIXELFORMAT_RGB888);
    Bytes png = png_encode(test_arena(), picture);
    SDL_FreeSurface(picture);
    return png;
}

static void each_file_of_a_level_has_a_size_limit(void **unused)
{
    for (int game = 0; game < game_count; game++) {
        Files files = starter_files(games[game].id, "");
        for (int i = 0; i < files.count; i++) {
            const char *folder = write_folder(files);
            const char *path = path_join(test_arena(), folder, files.items[i].path);
            assert_int_equal(truncate(path, MAX_TEXT_FORM_SIZE + 1), 0);
            expect_refusal("check", folder, " MiB a file");
        }
    }
}

static void a_file_may_have_16_mib_and_no_more(void **unused)
{
    const char *path = write_test_file(scratch_folder(), "a.txt", easy_joe());
    assert_int_equal(truncate(path, MAX_FILE_SIZE), 0);
    expect_to_load(path);
    assert_int_equal(truncate(path, MAX_FILE_SIZE + 1), 0);
    expect_refusal("check", path, "the limit is 16 MiB");
    expect_refusal("verify", path, "the limit of 16 MiB");
}

static void a_levels_files_have_a_limit_together(void **unused)
{
    Files files = joe_with("sounds/%d.wav", bytes_of(""), MAX_LEVEL_SIZE / MAX_FILE_SIZE);
    const char *folder = write_folder(files);
    for (int i = 1; i < files.count; i++)
        assert_int_equal(
            truncate(path_join(test_arena(), folder, files.items[i].path), MAX_FILE_SIZE), 0);
    expect_refusal("check", folder, "the limit of 160 MiB");
}

static void rooms_are_limited(void **unused)
{
    expect_to_load(write_folder(screens(MAX_ROOMS, 1)));
    expect_refusal("check", write_zip(screens(MAX_ROOMS + 1, 1)), "the limit is 4096");
    expect_to_load(write_zip(scenes(MAX_ROOMS, 2)));
    expect_refusal("check", write_folder(scenes(MAX_ROOMS + 1, 2)), "at most 4096 scenes");
}

static void things_are_limited_in_a_room_and_in_all(void **unused)
{
    enum { FULL_ROOMS = MAX_LEVEL_THINGS / MAX_THINGS };
    Files (*const levels[])(int, int) = {screens, scenes};
    for (int i = 0; i < COUNT(levels); i++) {
        expect_to_load(write_zip(levels[i](FULL_ROOMS, MAX_THINGS)));
        expect_refusal("check", write_zip(levels[i](1, MAX_THINGS + 1)), " 4096 things");
        expect_refusal("check", write_zip(levels[i](FULL_ROOMS + 1, MAX_THINGS)),
                       "the limit of 262144 things");
    }
}

static void a_picture_has_a_longest_side(void **unused)
{
    const char *name = "art/brick.png";
    expect_to_load(write_zip(joe_with(name, png_of((Point){MAX_IMAGE_SIDE, 1}), 1)));
    expect_refusal("run", write_zip(joe_with(name, png_of((Point){MAX_IMAGE_SIDE + 1, 1}), 1)),
                   "the limit is 4096 a side");
    expect_refusal("run", write_zip(joe_with(name, png_of((Point){1, MAX_IMAGE_SIDE + 1}), 1)),
                   "the limit is 4096 a side");
}

static void a_picture_that_is_not_used_stops_neither_check_nor_play(void **unused)
{
    const char *zip = write_zip(joe_with("art/%d.png", png_of((Point){MAX_IMAGE_SIDE + 1, 1}), 1));
    expect_to_load(zip);
    assert_int_equal(RUN(WUPLAY_PROGRAM, "run", zip).status, 0);
}

static void a_pictures_size_cannot_hide_behind_another_chunk(void **unused)
{
    enum { SIGNATURE_SIZE = 8 };
    static const char decoy[] = "\0\0\0\10prVt\0\0\0\1\0\0\0\1crc!";
    Bytes wide = png_of((Point){MAX_IMAGE_SIDE + 1, 1});
    Buffer png = {test_arena()};
    buffer_add(&png, wide.data, SIGNATURE_SIZE);
    buffer_add(&png, decoy, sizeof decoy - 1);
    buffer_add(&png, wide.data + SIGNATURE_SIZE, wide.size - SIGNATURE_SIZE);
    expect_refusal("check", write_zip(joe_with("art/brick.png", buffer_bytes(&png), 1)),
                   "not a PNG");
}

static void assets_are_limited_in_number_and_in_pixels(void **unused)
{
    Bytes largest = png_of((Point){MAX_IMAGE_SIDE, MAX_IMAGE_SIDE});
    const char *const names[] = {"ball", "brick", "door", "key", "log"};
    Files files = FILES("a.txt", easy_joe().data);
    for (int i = 0; i < COUNT(names); i++)
        files_add(&files, arena_printf(test_arena(), "art/%s.png", names[i]), largest);
    expect_refusal("check", write_zip(files),
                   "log.png: error: with this picture the level passes the limit of 64 megapixels");
    expect_refusal("check", write_zip(joe_with("sounds/%d.wav", bytes_of(""), MAX_ASSETS + 1)),
                   "the limit of 4096 pictures and sounds");
}

static const char *replay_with(const char *input)
{
    const char *text = arena_printf(
        test_arena(), "wuplay-replay 1\ngame joe\nlevel a.txt\ncheck tick=0\ninput\n%s", input);
    return write_folder(FILES("a.txt", easy_joe().data, "a.replay", text));
}

static void a_replay_lasts_at_most_24_hours(void **unused)
{
    assert_int_equal(RUN(WUPLAY_PROGRAM, "verify", replay_with("R*2159999 .")).status, 0);
    expect_refusal("verify", replay_with("R*2160000 ."), "the limit is 24 hours");
    expect_refusal("verify", replay_with("R*99999999999999999999"), "the limit is 24 hours");
}

static const char *joe_zipped_below(int folders)
{
    return write_zip(starter_files("joe", followed_by(bytes_of(""), "a/", folders).data));
}

static void a_zip_is_limited_in_entries_and_in_depth(void **unused)
{
    const char *limits = "a zip's limits are 20000 files and folders";
    expect_to_load(write_zip(joe_with("%d", bytes_of(""), MAX_ZIP_ENTRIES - 1)));
    expect_refusal("check", write_zip(joe_with("%d", bytes_of(""), MAX_ZIP_ENTRIES + 100)), limits);
    expect_refusal("check", write_zip(joe_with("%d/a/b/c/d", bytes_of(""), 5000)), limits);
    expect_refusal("check", write_zip(joe_with("%04000d", bytes_of(""), 1100)), limits);
    expect_refusal("check", joe_zipped_below(30000), limits);
    expect_to_load(joe_zipped_below(8));
    expect_refusal("check", joe_zipped_below(9), "the limit of 8 folders");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_of_a_level_has_a_size_limit),
        cmocka_unit_test(a_file_may_have_16_mib_and_no_more),
        cmocka_unit_test(a_levels_files_have_a_limit_together),
        cmocka_unit_test(rooms_are_limited),
        cmocka_unit_test(things_are_limited_in_a_room_and_in_all),
        cmocka_unit_test(a_picture_has_a_longest_side),
        cmocka_unit_test(a_picture_that_is_not_used_stops_neither_check_nor_play),
        cmocka_unit_test(a_pictures_size_cannot_hide_behind_another_chunk),
        cmocka_unit_test(assets_are_limited_in_number_and_in_pixels),
        cmocka_unit_test(a_replay_lasts_at_most_24_hours),
        cmocka_unit_test(a_zip_is_limited_in_entries_and_in_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
