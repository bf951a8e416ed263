#include "support/disk.h"

#include "base/hash.h"
#include "joe/format.h"
#include "joe/schema.h"

/* The given rows, then empty ones up to 25, then the definitions. */
static const char *level(const char *rows, const char *definitions)
{
    Buffer text = {.arena = test_arena()};
    buffer_printf(&text, "Joe level\nFormat 1\n%s", rows);
    int count = 0;
    for (const char *at = rows; *at; at++)
        count += *at == '\n';
    for (; count < JOE_HEIGHT; count++)
        buffer_printf(&text, "\n");
    buffer_printf(&text, "%s", definitions);
    return text.data;
}

static const char exit_line[] = "LevelExit: 5 0\n";

static Loaded load(const char *text)
{
    return load_files(&joe_format, FILES("a.txt", text));
}

static const char *saved(const World *world)
{
    Bytes bytes = save_world(&joe_format, world, "a.txt").items[0].bytes;
    return arena_string(test_arena(), bytes.data, bytes.size);
}

static int code_at(const World *world, int x, int y)
{
    return room_kind_at(world, &world->rooms[0], (Point){x, y})->code;
}

static void every_kind_of_line_is_read(void **unused)
{
    Loaded loaded =
        load(replaced(level("O1#2\n", "levelexit: 39 24\nSWITCH 1 : 2 0 3 -1 0 < why\n\n"
                                      "Switch 2: 2 0 1 0 4\nTeleport: 1 2 3 4 *\n"),
                      "Format 1", "FORMAT 1 song 12"));
    assert_string_equal(loaded.messages, "");
    const Room *room = &loaded.world->rooms[0];
    assert_int_equal(room->music, 12);
    assert_int_equal(room->thing_count, 4);
    assert_true(thing_equal(&room->things[0], &(Thing){JOE_EXIT, {39, 24}}));
    assert_true(thing_equal(&room->things[1], &(Thing){JOE_PIECE, {2, 0}, {0}, {1, 3, -1, 0, -1}}));
    assert_true(thing_equal(&room->things[3], &(Thing){JOE_TELEPORT, {1, 2}, {3, 4}, {1}}));
}

static void unknown_characters_are_empty_and_one_cell_wide(void **unused)
{
    Loaded loaded = load(level("O.?ä€#\n\t#\n", exit_line));
    assert_int_equal(code_at(loaded.world, 3, 0), ' ');
    assert_int_equal(code_at(loaded.world, 5, 0), '#');
    assert_int_equal(code_at(loaded.world, 1, 1), '#');
    assert_string_equal(loaded.messages,
                        "a.txt:4:1: warning: a tab counts as one empty cell; expected spaces\n");
}

static void columns_past_forty_are_comments_that_may_give_credits(void **unused)
{
    Loaded loaded = load(level("O                                       }} Title: Ölands\n"
                               "                                          title: Caves\n"
                               "                                          by Ann\n",
                               exit_line));
    assert_string_equal(loaded.messages, "");
    assert_string_equal(loaded.world->title, "Caves");
    assert_string_equal(loaded.world->author, "Ann");
}

static void a_blank_line_is_a_row_unless_that_makes_too_many(void **unused)
{
    assert_int_equal(code_at(load(level("\nO\n", exit_line)).world, 0, 1), 'O');
    const char *full = replaced(level("O\n", exit_line), "\n\nLevel", "\n#\nLevel");
    Loaded spaced = load(replaced(replaced(full, "1\n", "1\n\n"), "\nLevel", "\n\nLevel"));
    assert_string_equal(spaced.messages, "");
    assert_int_equal(code_at(spaced.world, 0, 0), 'O');
    assert_int_equal(code_at(spaced.world, 0, 24), '#');

    Room *room = spaced.world->rooms;
    room->tiles[room_index(room, (Point){0, 24})].id = 0;
    World *saved = load_world(&joe_format, save_world(&joe_format, spaced.world, "a.txt"));
    assert_int_equal(code_at(saved, 0, 0), 'O');
}

static void errors_have_a_place_and_a_cause(void **unused)
{
    const char *gates = "LevelExit: 5 0\nTeleport: 0 1 0 2 *\n";
    for (int i = 1; i <= 10; i++)
        gates = arena_printf(test_arena(), "%sTeleport: %d 1 %d 2\n", gates, i, i);
    const char *const cases[][2] = {
        {"Joe level\nFormat 2\n", "2:8: error: this level is in format 2, but only format 1 is"},
        {"Joe level\nFormat 1\nO\nLevelExit: 1 1\n",
         "4:1: error: the level has 1 rows; expected 25"},
        {level("O\n", "#\nLevelExit: 1 1\n"), "28:1: error: the level has 26 rows"},
        {level("#\n", exit_line), "3:1: error: the level has no hero"},
        {level("O\n", ""), "28:1: error: the level has no exit"},
        {level("O\n", "LevelExit: 40 0"), "28:12: error: the exit's x is 40; expected 0 to 39"},
        {level("O\n", "LevelExit: 4,0"), "28:13: error: expected the exit's y, but found ',0'"},
        {level("O\n", "LevelExit: 4 2.5"), "28:15: error: expected the end of the line"},
        {level("O\n", "LevelExit: 4 0\nSwitch 1: 0 25 0 1 1"), "29:13: error: the piece's y is 25"},
        {level("O { }\n", exit_line), "3:5: error: a second Igor"},
        {level("O======================\n", exit_line), "3:22: error: too many carts"},
        {level("O\n", gates), "39:1: error: too many teleport gates; the limit is 20"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        expect_contains(load(cases[i][0]).messages, cases[i][1]);
}

static void all_errors_are_reported_and_the_world_can_still_be_edited(void **unused)
{
    Loaded loaded = load(level("{}\n", "LevelExit: 99 0\nTeleport: x\n"));
    assert_int_equal(loaded.diagnostics.errors, 4);
    assert_int_equal(code_at(loaded.world, 1, 0), '}');
}

static void what_the_original_tolerates_is_a_warning(void **unused)
{
    const char *const cases[][2] = {
        {level("O 1\n", exit_line), "3:3: warning: switch 1 moves nothing"},
        {level("O#\n", "LevelExit: 5 0\nSwitch 1: 1 0 1 0 1"), "switch 1 is not in the rows"},
        {level("O1\n", "LevelExit: 5 0\nSwitch 1: 9 9 1 0 1"), "names the empty cell 9,9"},
        {level("O1#\n", "LevelExit: 5 0\nSwitch 1: 2 0 -1 0 3"), "off the grid, to -1,0"},
        {replaced(level("O\n", exit_line), "t 1", "t 1 Song 13"),
         "2:15: warning: there is no song"},
        {level("O ===\n", exit_line), "3:5: warning: half a cart"},
        {level("O O\n", exit_line), "3:3: warning: a second Joe"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Loaded loaded = load(cases[i][0]);
        expect_contains(loaded.messages, cases[i][1]);
        assert_int_equal(loaded.diagnostics.errors, 0);
    }
}

static void check_finds_mistakes_of_design(void **unused)
{
    const char *const cases[][2] = {
        {level("O/B\n", exit_line), "3:3: warning: this blue door has no key"},
        {level("O\\D\n", exit_line), "3:3: warning: this door has no key"},
        {level("O1#\n", "LevelExit: 5 0\nSwitch 1: 2 0 0 0 3"), "29:1: warning: switch 1 moves no"},
        {level("O    #\n", exit_line), "28:1: warning: the exit is inside a wall"},
        {level("O1#  #\n", "LevelExit: 5 0\nSwitch 1: 2 0 1 0 2"), "the exit is inside a wall"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Diagnostics diagnostics = {test_arena()};
        joe_format.check(load(cases[i][0]).world, &diagnostics);
        expect_contains(messages_of(&diagnostics), cases[i][1]);
    }
}

static void the_sample_loads_and_saves_byte_for_byte(void **unused)
{
    Bytes sample = read_test_file(sample_path("joe/level2.txt"));
    Loaded loaded = load(sample.data);
    assert_string_equal(loaded.messages, "");
    assert_string_equal(loaded.world->author, "Warp");
    expect_same_bytes(bytes_of(saved(loaded.world)), sample);
}

static void saving_changes_only_what_changed(void **unused)
{
    const char *text = level("O.1#2 \xE4 hm\n#\n", "LevelExit: 5 0  the end\n"
                                                   "switch 1: 3 0 1 0 1  gone\n"
                                                   "switch 2: 3 0 1 0 2  kept\n");
    World *world = load(text).world;
    Room *room = &world->rooms[0];
    room->music = 3;
    room->tiles[2].id = 0;
    room->tiles[JOE_WIDTH + 3].id = (uint16_t)world_find_tile(world, '*');
    room->things[0].at.x = 12;
    room->things[1] = room->things[--room->thing_count];
    room_add_thing(world, room, JOE_TELEPORT, (Point){1, 2});

    const char *expected = level("O. #2 \xE4 hm\n#  *\n", "LevelExit: 12 0  the end\n"
                                                          "switch 2: 3 0 1 0 2  kept\n"
                                                          "Teleport: 1 2 0 0\n");
    assert_string_equal(saved(world), replaced(expected, "t 1", "t 1 Song 3"));
}

static void any_grid_comes_back_from_any_source(void **unused)
{
    const char *const sources[] = {level("O. \xC3\n  \n\t#\n", exit_line),
                                   "Joe level\rFormat 1\r# "};
    uint32_t seed = 7;
    for (int round = 0; round < 40; round++) {
        World *world = load(sources[round % COUNT(sources)]).world;
        Room *room = &world->rooms[0];
        for (int i = 0; i < round * round; i++) {
            int id = random_below(&seed, world->palette_size);
            if (world->palette[id].code != NO_CODE)
                room->tiles[random_below(&seed, room_area(room))].id = (uint16_t)id;
        }
        const World *again = load(saved(world)).world;
        assert_memory_equal(again->rooms[0].tiles, room->tiles,
                            sizeof(Tile) * JOE_WIDTH * JOE_HEIGHT);
    }
}

static void an_exit_may_lie_in_a_wall_that_a_piece_lands_on(void **unused)
{
    Diagnostics diagnostics = {test_arena()};
    joe_format.check(load(level("O1#  #\n", "LevelExit: 5 0\nSwitch 1: 2 0 1 0 3")).world,
                     &diagnostics);
    assert_string_equal(messages_of(&diagnostics), "");
}

static void in_a_file_from_dos_each_byte_is_a_cell(void **unused)
{
    Loaded loaded = load(level("\xB0\xC4\xB3\xDB"
                               "O\n\xC4\xB3#\n",
                               exit_line));
    assert_string_equal(loaded.messages, "");
    assert_int_equal(code_at(loaded.world, 4, 0), 'O');
    assert_int_equal(code_at(loaded.world, 2, 1), '#');
}

static void bytes_that_are_either_one_cell_or_two_are_pointed_out(void **unused)
{
    expect_contains(load(level("\xC4\xB3O\n", exit_line)).messages,
                    "a.txt:3:1: warning: this counts as one empty cell, though DOS");
    assert_string_equal(load(level("O\xC4\xB3\n", exit_line)).messages, "");
}

static void drawing_over_the_last_stray_byte_shifts_no_row(void **unused)
{
    World *world = load(level("\xB0\xC4\xB3O\n", exit_line)).world;
    world->rooms[0].tiles[0].id = (uint16_t)world_find_tile(world, '#');
    assert_int_equal(code_at(load(saved(world)).world, 3, 0), 'O');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_line_is_read),
        cmocka_unit_test(unknown_characters_are_empty_and_one_cell_wide),
        cmocka_unit_test(columns_past_forty_are_comments_that_may_give_credits),
        cmocka_unit_test(a_blank_line_is_a_row_unless_that_makes_too_many),
        cmocka_unit_test(errors_have_a_place_and_a_cause),
        cmocka_unit_test(all_errors_are_reported_and_the_world_can_still_be_edited),
        cmocka_unit_test(what_the_original_tolerates_is_a_warning),
        cmocka_unit_test(check_finds_mistakes_of_design),
        cmocka_unit_test(the_sample_loads_and_saves_byte_for_byte),
        cmocka_unit_test(saving_changes_only_what_changed),
        cmocka_unit_test(any_grid_comes_back_from_any_source),
        cmocka_unit_test(an_exit_may_lie_in_a_wall_that_a_piece_lands_on),
        cmocka_unit_test(in_a_file_from_dos_each_byte_is_a_cell),
        cmocka_unit_test(bytes_that_are_either_one_cell_or_two_are_pointed_out),
        cmocka_unit_test(drawing_over_the_last_stray_byte_shifts_no_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
