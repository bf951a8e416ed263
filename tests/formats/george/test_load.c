#include "sample.h"

static void expect_message(const char *text, const char *message)
{
    expect_contains(load_text(text).messages, message);
}

static const TileKind *kind_at(const World *world, int x, int y)
{
    return room_kind_at(world, &world->rooms[0], (Point){x, y});
}

static void a_map_has_tiles_a_start_and_feelers(void **unused)
{
    Loaded loaded = load_text(ONE_MAP);
    assert_string_equal(loaded.messages, "");
    const World *world = loaded.world;
    assert_string_equal(kind_at(world, 0, 1)->name, "earth");
    assert_string_equal(kind_at(world, 1, 1)->name, "boulder");
    assert_null(kind_at(world, 9, 1)->name);
    assert_int_equal(kind_at(world, 4, 2)->role, ROLE_EXIT);
    assert_int_equal(kind_at(world, 0, 3)->traits, TRAIT_SOLID | TRAIT_ROUND_LEFT);
    assert_true(point_equal(room_find_thing(world, world->rooms, ROLE_START)->at, (Point){1, 2}));
    const Thing *feeler = room_find_thing(world, world->rooms, ROLE_FEELER);
    assert_true(point_equal(feeler->at, (Point){3, 4}));
    assert_int_equal(feeler->values[0], LEFT);
}

static void the_first_line_alone_claims_a_file(void **unused)
{
    assert_int_equal(george_format.claim("x", bytes_of("george \r\n1")).certainty, MINE_BY_CONTENT);
    assert_int_equal(george_format.claim("x.txt", bytes_of("George digs")).certainty, NOT_MINE);
    assert_int_equal(george_format.claim("WORLD.DAT", bytes_of("\x01\x02")).certainty, NOT_MINE);
}

static void files_as_people_save_them_load_alike_and_save_unchanged(void **unused)
{
    const char *variants[] = {
        resaved(TWO_MAPS, "\r\n", false),
        resaved(TWO_MAPS, "\r", true),
        resaved(TWO_MAPS, "  \n", true),
        arena_printf(test_arena(), "\xEF\xBB\xBF%s", resaved(TWO_MAPS, "\r\n", true)),
        "\xEF\xBB\xBF" TWO_MAPS "\x1A",
        "\nGeorge\n 02 \n\n" MAP "\n\n" MAP "\n",
        arena_string(test_arena(), TWO_MAPS, strlen(TWO_MAPS) - 1),
    };
    for (int i = 0; i < COUNT(variants); i++) {
        Loaded loaded = load_text(variants[i]);
        assert_string_equal(loaded.messages, "");
        expect_same_maps(loaded.world, load_text(TWO_MAPS).world);
        expect_same_bytes(save_world(&george_format, loaded.world, "b.dat").items[0].bytes,
                          bytes_of(variants[i]));
    }
}

static void errors_name_the_map_the_line_and_the_cause(void **unused)
{
    static const char *const cases[][3] = {
        {"GEORGE\n1", "GEORGE\n51", "2:1: error: the number of maps is 51; expected 1 to 50"},
        {"10\n8", "31\n8", "3:1: error: map 1's width is 31; expected 10 to 30"},
        {"10\n8", "10\n8 x", "4:3: error: expected nothing after map 1's height, but found 'x'"},
        {"10\n8", "10\n9", "16:1: error: expected row 9 of map 1's 9 rows, but found '1'"},
        {"8\n2\n3", "8\n2\n9", "6:1: error: map 1's start is at 2,9, outside the map"},
        {"8\n2\n3", "8\n0\n3", "5:1: error: map 1's start is at 0,3, outside the map"},
        {"\xA1", "\xC8", "9:2: error: map 1 has the unknown tile code 200"},
        {"\xA9\n", "\xA9\xA9\n", "8:11: error: row 1 of map 1 has 11 tiles"},
        {"1\n4\n5", "9\n4\n5", "16:1: error: map 1's number of feelers is 9; expected 0 to 8"},
        {"4\n5\n3", "11\n5\n3", "17:1: error: map 1's feeler 1 is at 11,5, outside the map"},
        {"4\n5\n3", "4\n5\n5", "19:1: error: map 1's feeler 1 has the direction 5"},
        {"GEORGE\n1", "GEORGE\n2", "20:1: error: expected map 2's width, but the file ends here"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        expect_message(replaced(ONE_MAP, cases[i][0], cases[i][1]), cases[i][2]);
}

static void a_file_that_an_editor_mangled_says_so(void **unused)
{
    expect_message(replaced(resaved(ONE_MAP, "\n", true), "\xC2\xA1", "\xEF\xBF\xBD"),
                   "without opening it as Latin-1");
}

static void a_wrong_number_of_diamonds_is_an_error_in_each_map(void **unused)
{
    const char *text = replaced(replaced(TWO_MAPS, "3\n2\n", "3\n7\n"), "3\n2\n", "3\n0\n");
    expect_message(text, "7:1: error: map 1 declares 7 diamonds, but has 2");
    expect_message(text, "24:1: error: map 2 declares 0 diamonds, but has 2");
    expect_message(text, "george-tiles.txt");
}

static void a_file_that_is_cut_short_never_plays(void **unused)
{
    for (size_t size = 0; size < strlen(TWO_MAPS) - 1; size++)
        assert_true(load_text(arena_string(test_arena(), TWO_MAPS, size)).diagnostics.errors > 0);
}

static void unfinished_maps_are_skipped_with_a_warning(void **unused)
{
    Loaded loaded = load_text(replaced(TWO_MAPS, "8\n2\n3", "8\n0\n0"));
    assert_string_equal(loaded.messages,
                        "a.dat:3:1: warning: map 1 has no start, so it is skipped\n");
    assert_int_equal(loaded.world->first_room, 1);
    expect_message(replaced(TWO_MAPS, "\xBF", " "), "warning: map 1 has no exit");
    expect_message(replaced(ONE_MAP, "\xBF", " "), "error: there is nothing to play");
}

static void what_georgeed_would_not_allow_is_a_warning(void **unused)
{
    expect_message(replaced(ONE_MAP, "\xA2", "\xBE"), "warning: map 1 has 2 cages and 1 feeler;");
    expect_message(ONE_MAP MAP, "20:1: warning: this is ignored: it comes after map 1");

    Buffer text = {.arena = test_arena()};
    buffer_printf(&text, "GEORGE\n1\n10\n11\n1\n1\n100\n \xBF\n");
    for (int i = 1; i <= 100; i++)
        buffer_printf(&text, "\xA3%s", i % 10 ? "" : "\n");
    buffer_printf(&text, "0\n");
    expect_message(text.data, "warning: map 1 has 100 diamonds");
}

static void a_main_level_needs_a_teleporter_for_each_other_map(void **unused)
{
    expect_message(replaced(TWO_MAPS, "\xC0", "\xBF"), "error: map 1 has 2 teleporters");
    assert_string_equal(load_text(replaced("GEORGE\n3\n" MAP MAP MAP, "\xC0", "\xBF")).messages,
                        "");
}

static void check_finds_what_is_walled_off(void **unused)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    george_format.check(load_text(ONE_MAP).world, &diagnostics);
    assert_int_equal(diagnostics.count, 0);
    george_format.check(load_text(replaced(ONE_MAP, "\xA0\xA1\xA2\n ", "\xA2\xA9\n\xA9")).world,
                        &diagnostics);
    expect_contains(messages_of(&diagnostics),
                    "a.dat:9:1: warning: map 1's diamond at 0,1 is walled off");
}

static void the_tile_table_can_be_overridden(void **unused)
{
    static const char overrides[] = "# swapped\r\n170 Cage\r\n\r\n111 boulder ; an o\r\n"
                                    "166 wall-right\r\n167 wall\r\n171 wall-left";
    const char *text = replaced(replaced(ONE_MAP, "\xBE", "\xAA"), "\xA1", "o");
    World *world =
        load_world(&george_format, FILES("sub/a.dat", text, "sub/GEORGE-TILES.TXT", overrides));
    assert_int_equal(kind_at(world, 3, 2)->role, ROLE_CAGE);
    assert_string_equal(kind_at(world, 1, 1)->name, "boulder");
    assert_int_equal(kind_at(world, 0, 3)->mirror_code, 171);
    assert_string_equal(world->assets[0].saved_as, "george-tiles.txt");
}

static void a_bad_override_is_an_error(void **unused)
{
    Loaded loaded = load_files(&george_format, FILES("a.dat", ONE_MAP, "george-tiles.txt",
                                                     "170 dragon\n300 cage\n171 wall x"));
    expect_contains(loaded.messages, "george-tiles.txt:1:5: error: expected empty, earth");
    expect_contains(loaded.messages, "george-tiles.txt:2:1: error: a tile's code is 300");
    expect_contains(loaded.messages, "george-tiles.txt:3:10: error: expected the end of the line");
}

static void a_flip_swaps_curves_and_turns_only_climbing_feelers(void **unused)
{
    const World *world = load_text(ONE_MAP).world;
    assert_int_equal(kind_at(world, 0, 3)->mirror_code, kind_at(world, 1, 3)->code);
    static const int flipped[] = {DOWN, RIGHT, UP, LEFT, DIRECTION_COUNT};
    Thing feeler = *room_find_thing(world, world->rooms, ROLE_FEELER);
    for (int heading = 0; heading < COUNT(flipped); heading++) {
        feeler.values[0] = heading;
        thing_kind(world, &feeler)->mirror(&feeler, world->rooms);
        assert_int_equal(feeler.values[0], flipped[heading]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_has_tiles_a_start_and_feelers),
        cmocka_unit_test(the_first_line_alone_claims_a_file),
        cmocka_unit_test(files_as_people_save_them_load_alike_and_save_unchanged),
        cmocka_unit_test(errors_name_the_map_the_line_and_the_cause),
        cmocka_unit_test(a_file_that_an_editor_mangled_says_so),
        cmocka_unit_test(a_wrong_number_of_diamonds_is_an_error_in_each_map),
        cmocka_unit_test(a_file_that_is_cut_short_never_plays),
        cmocka_unit_test(unfinished_maps_are_skipped_with_a_warning),
        cmocka_unit_test(what_georgeed_would_not_allow_is_a_warning),
        cmocka_unit_test(a_main_level_needs_a_teleporter_for_each_other_map),
        cmocka_unit_test(check_finds_what_is_walled_off),
        cmocka_unit_test(the_tile_table_can_be_overridden),
        cmocka_unit_test(a_bad_override_is_an_error),
        cmocka_unit_test(a_flip_swaps_curves_and_turns_only_climbing_feelers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
