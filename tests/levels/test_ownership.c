/* A save changes only what its content shows to be the level's. */
#include "places.h"

#include "system/disk.h"

#define PNG "\x89PNG picture"

static const Level *starter(const char *game)
{
    return kept(level_starter(game_find(game)));
}

static const char *copy(const char *from, const char *to)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    level_copy(kept(level_open(from)), to, SAVE_OVER, &diagnostics);
    return messages_of(&diagnostics);
}

static void expect_text(const char *path, const char *text)
{
    assert_string_equal(read_test_file(path).data, text);
}

static void a_file_that_is_only_named_like_a_screen_is_none(void **unused)
{
    const char *folder = scratch_folder();
    const char *joe = write_test_file(folder, "level10.txt", easy_joe());
    const char *notes = write_test_file(folder, "levels2.txt", bytes_of("ideas"));
    Level *level = starter_at("jsw", folder);
    assert_int_equal(level->world->room_count, 2);
    assert_string_equal(save(level, folder, SAVE_IN_PLACE), "");
    assert_string_equal(save(starter("jsw"), folder, SAVE_OVER), "");

    level->world->rooms[1].name = "el10";
    level->world->rooms[1].sources[0].path = NULL;
    expect_contains(save(level, folder, SAVE_IN_PLACE), "level10.txt: error: it is in the way");
    expect_same_bytes(read_test_file(joe), easy_joe());
    expect_text(notes, "ideas");
}

static void a_folder_of_notes_is_no_scene(void **unused)
{
    const char *folder = scratch_folder();
    const char *notes =
        write_test_file(folder, "garden/layout.txt", bytes_of("| beans | peas |\n"));
    assert_true(level_is_playable(starter_at("scene", folder)));
    assert_string_equal(save(starter("scene"), folder, SAVE_OVER), "");
    expect_text(notes, "| beans | peas |\n");
}

static void force_replaces_no_stranger_inside_a_folder(void **unused)
{
    const char *const places[][2] = {{"jsw", "lev0001.txt"},
                                     {"scene", "01/layout.txt"},
                                     {"scene", "02/OBJS.TXT"},
                                     {"snet", "WORLD.DAT"}};
    for (int i = 0; i < COUNT(places); i++) {
        const char *folder = scratch_folder();
        const char *notes = write_test_file(folder, places[i][1], bytes_of("my notes\n"));
        expect_contains(save(starter(places[i][0]), folder, SAVE_OVER), "does not show");
        expect_text(notes, "my notes\n");
        assert_int_equal(read_test_folder(folder, "").count, 1);
    }
}

static void a_screen_with_a_mistyped_header_is_still_the_levels(void **unused)
{
    const char *folder = starter_at("jsw", in(scratch_folder(), "mine"))->path;
    const char *text = replaced(read_test_file(in(folder, "lev0002.txt")).data, "[JSW", "[JWS");
    const char *broken = write_test_file(folder, "lev0003.txt", bytes_of(text));
    assert_int_equal(kept(level_open(folder))->world->room_count, 3);
    assert_string_equal(save(starter("jsw"), folder, SAVE_OVER), "");
    assert_int_equal(os_path_kind(broken), PATH_MISSING);
}

static void a_copy_reskins_no_other_level(void **unused)
{
    const char *from = scratch_folder();
    const char *level = write_test_file(from, "a.txt", easy_joe());
    write_test_file(from, "art/brick.png", bytes_of(PNG));
    const char *to = scratch_folder();
    write_test_file(to, "other.txt", easy_joe());
    expect_contains(copy(level, in(to, "a.txt")), "would also change 'other.txt'");
    assert_string_equal(names_in(to), "other.txt\n");

    write_test_file(to, "art/brick.png", bytes_of(PNG));
    assert_string_equal(copy(level, in(to, "a.txt")), "");
    const char *beside_another_game = scratch_folder();
    starter_at("george", in(beside_another_game, "g.dat"));
    assert_string_equal(copy(level, in(beside_another_game, "a.txt")), "");
}

static void textures_are_not_written_where_other_scenes_would_take_them(void **unused)
{
    const char *from = starter_at("scene", in(scratch_folder(), "from"))->path;
    write_test_file(from, "textures/1.png", bytes_of(PNG));
    const char *to = scratch_folder();
    starter_at("scene", in(to, "Below"));
    expect_contains(copy(from, to), "would also change 'Below'");
}

static void a_folder_that_is_replaced_loses_its_art_and_nothing_else(void **unused)
{
    const char *from = starter_at("scene", in(scratch_folder(), "from"))->path;
    const char *to = starter_at("scene", in(scratch_folder(), "to"))->path;
    const char *texture = write_test_file(to, "textures/1.png", bytes_of(PNG));
    const char *art = write_test_file(to, "art/ball.png", bytes_of(PNG));
    const char *photo = write_test_file(to, "art/holiday.png", bytes_of(PNG));
    const char *above = write_test_file(to, "../enemy/2.png", bytes_of(PNG));
    assert_string_equal(copy(from, to), "");
    assert_int_equal(os_path_kind(texture), PATH_MISSING);
    assert_int_equal(os_path_kind(art), PATH_MISSING);
    assert_int_equal(os_path_kind(photo), PATH_FILE);
    assert_int_equal(os_path_kind(above), PATH_FILE);
}

static void art_that_a_neighbour_uses_stays(void **unused)
{
    const char *to = starter_at("jsw", in(scratch_folder(), "to"))->path;
    write_test_file(to, "joe.txt", easy_joe());
    const char *shared = write_test_file(to, "sounds/jump.wav", bytes_of("RIFF"));
    assert_string_equal(save(starter("jsw"), to, SAVE_OVER), "");
    assert_int_equal(os_path_kind(shared), PATH_FILE);
}

static void a_world_keeps_its_art_when_its_text_is_converted_into_it(void **unused)
{
    const char *text = starter_at("snet", in(scratch_folder(), "world.txt"))->path;
    const char *to = starter_at("snet", in(scratch_folder(), "world"))->path;
    const char *song = write_test_file(to, "music.ogg", bytes_of("OggS"));
    expect_contains(copy(text, to), "music.ogg: warning: this is left as it was");
    assert_int_equal(os_path_kind(song), PATH_FILE);
}

static void a_level_is_not_put_where_it_would_be_misread(void **unused)
{
    const char *folder = scratch_folder();
    write_test_file(folder, "george-tiles.txt", bytes_of("160 boulder\n"));
    expect_contains(save(starter("george"), in(folder, "a.dat"), SAVE_NEW),
                    "george-tiles.txt: error: the level would be misread");
}

static void a_copy_does_not_replace_the_scenes_that_it_borrows(void **unused)
{
    const char *folder = scratch_folder();
    const char *lender = starter_at("scene", in(folder, "Other"))->path;
    const char *objs = in(starter_at("scene", in(folder, "Mine"))->path, "01/objs.txt");
    write_test_file("", objs, bytes_of(replaced(read_test_file(objs).data, "Mine", "Other")));
    write_test_file(lender, "02/objs.txt", bytes_of("s2|11\ne18|9\n"));
    expect_contains(copy(in(folder, "Mine"), lender),
                    "the level that is being copied is read from");
}

static void a_name_that_promises_another_kind_of_file_is_refused(void **unused)
{
    const char *folder = scratch_folder();
    const char *const names[] = {"c.tmx", "c.PNG", "c.replay", "c.tap", "c.json", "pack.txt"};
    for (int i = 0; i < COUNT(names); i++)
        expect_contains(save(starter("joe"), in(folder, names[i]), SAVE_OVER), "error");
    assert_string_equal(names_in(folder), "");
    assert_string_equal(save(starter("joe"), in(folder, "tmp.x8Kq2"), SAVE_NEW), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_only_named_like_a_screen_is_none),
        cmocka_unit_test(a_folder_of_notes_is_no_scene),
        cmocka_unit_test(force_replaces_no_stranger_inside_a_folder),
        cmocka_unit_test(a_screen_with_a_mistyped_header_is_still_the_levels),
        cmocka_unit_test(a_copy_reskins_no_other_level),
        cmocka_unit_test(textures_are_not_written_where_other_scenes_would_take_them),
        cmocka_unit_test(a_folder_that_is_replaced_loses_its_art_and_nothing_else),
        cmocka_unit_test(art_that_a_neighbour_uses_stays),
        cmocka_unit_test(a_world_keeps_its_art_when_its_text_is_converted_into_it),
        cmocka_unit_test(a_level_is_not_put_where_it_would_be_misread),
        cmocka_unit_test(a_copy_does_not_replace_the_scenes_that_it_borrows),
        cmocka_unit_test(a_name_that_promises_another_kind_of_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
