#include "jsw/kinds.h"
#include "screens.h"
#include "support/disk.h"

static const Room *load_cleanly(const char *text)
{
    Loaded loaded = load_screen(text);
    assert_string_equal(loaded.messages, "");
    return loaded.world->rooms;
}

static void every_part_of_a_screen_is_read(void **unused)
{
    World *world = load_screen(with_line(20, "000u\n%!song 4")).world;
    const Room *room = world->rooms;
    assert_true(point_equal(room_find_thing(world, room, ROLE_START)->at, (Point){2, 13}));
    assert_string_equal(room->title, "  Hall");
    assert_string_equal(room->author, "Ann");
    assert_string_equal(room->info, "One\nTwo");
    assert_string_equal(room->exits[UP].name, "000u");
    assert_null(room->exits[LEFT].name);
    assert_int_equal(room->exits[RIGHT].room, 0);
    assert_int_equal(room->colour, 1);
    assert_int_equal(room->music, 4);
    assert_true(room->graphics[6].flashing && !room->graphics[5].flashing);
    assert_memory_equal(room->graphics[8].colours, "\0\x09\x0E\x0F", GRAPHIC_COLOURS);
    assert_memory_equal(room->graphics[8].pixels, "\0\1\2\3\0\1\2\3\0", GRAPHIC_SIZE + 1);

    static const char *const names[] = {"wall",     "floor", "stairs",  "stairs", "conveyor",
                                        "conveyor", "item",  "scenery", "killer"};
    for (int i = 0; i < COUNT(names); i++)
        assert_string_equal(room_kind_at(world, room, (Point){i + 1, 0})->name, names[i]);
}

static void a_screen_may_be_typed_in_many_ways(void **unused)
{
    const char *const spellings[] = {
        with_line(1, "\xEF\xBB\xBF% first\n\n[jsw  levels] the header"),
        with_line(2, "  3, 14 by the door"),
        with_line(2, "$An older title\n03,14% start"),
        with_line(4, LEGEND " 1st row\n  % indented\n%!!! mind this\n\t"),
        with_line(23, "0001 leads back here"),
        with_line(24, "01, blue"),
        with_line(26, "0, 1, 14, 15 \xFF"),
        replaced(with_line(115, ""), "03,14", "AUTHOR =Ann\n03,14"),
    };
    for (int i = 0; i < COUNT(spellings); i++)
        expect_same_room(load_cleanly(spellings[i]), load_cleanly(plain_screen()));
}

static void each_mistake_gets_one_message_with_its_line_and_cause(void **unused)
{
    static const struct {
        int line;
        const char *text, *message;
    } cases[] = {
        {1, "", "1:1: error: '[JSW Levels]' is missing"},
        {1, "[JSW]", "1:1: error: expected '[JSW Levels]'"},
        {2, "", "3:1: error: Willy's start is missing"},
        {2, "03 14", "2:1: error: expected Willy's start (X,Y such as 03,14), but found '03'"},
        {2, "33,14", "2:1: error: the start's X is 33; expected 1 to 32"},
        {2, "03,00", "2:4: error: the start's Y is 00; expected 1 to 16"},
        {3, "", "2:1: warning: the screen has no title"},
        {3, "$" AIR "0", "3:35: warning: the title has 33 characters"},
        {6, "00100", "6:6: error: row 3 of the grid has 5 digits; expected 32"},
        {6, "0000", "6:5: error: row 3 of the grid has 4 digits; expected 32"},
        {6, "00\u00E90", "6:3: error: row 3 of the grid has '\u00E9'; expected 0 to 9"},
        {6, AIR "1", "6:33: warning: row 3 of the grid has more than 32 digits"},
        {6, "", "19:1: error: row 16 of the grid is missing: this line looks like the up exit"},
        {6, AIR "\n" AIR, "20:1: error: one row too many: row 16 of the grid is the last"},
        {21, "2", "21:1: error: expected the down exit (the 4 characters of"},
        {23, "2", "23:1: error: expected the right exit"},
        {21, "0002", "21:1: warning: the down exit leads to a missing screen, lev0002.txt"},
        {24, "16", "24:1: error: expected the background colour (0 to 15), but found '16'"},
        {25, "2", "25:1: error: expected the flash flag of graphic 1 (0 or 1)"},
        {35, "", "35:1: error: the flash flag of graphic 2 is missing"},
        {36, "00,01,02", "36:1: error: expected the colours of graphic 2"},
        {36, "00,01,02,16", "36:1: error: expected the colours of graphic 2"},
        {36, "00,01,02,03,04", "36:1: error: expected the colours of graphic 2"},
        {38, "00040000", "38:4: error: row 2 of graphic 2 has '4'; expected 0 to 3"},
        {38, "", "44:1: error: row 8 of graphic 2 is missing"},
        {38, "00000000\n00000000", "45:1: error: one row too many: row 8 of graphic 2"},
        {114, "", "116:1: error: expected row 8 of graphic 9, but the file ends here"},
        {115, "The end", "115:1: warning: this line is ignored"},
        {115, "%!gaurdian", "115:3: warning: this line is taken for a comment"},
        {115, "%!guardian x=1", "115:12: error: expected horizontal or vertical"},
        {115, "%!arrow direction=left", "115:23: error: expected its row, y="},
        {115, "%!arrow y=3 direction=up", "115:23: error: expected left or right, but found 'up'"},
        {115, "%!rope x=3 size=9", "115:12: error: expected length=, x= or y="},
        {115, "%!rope x=33", "115:10: error: x is 33; expected 1 to 32"},
        {115, "%!song 13", "115:8: error: the song is 13; expected 0 to 12"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Loaded loaded = load_screen(with_line(cases[i].line, cases[i].text));
        expect_contains(loaded.messages,
                        arena_printf(test_arena(), "lev0001.txt:%s", cases[i].message));
        assert_string_equal(strchr(loaded.messages, '\n'), "\n");
    }
}

static void a_screen_without_graphics_gets_ours_on_its_own_background(void **unused)
{
    Loaded loaded = load_screen(cut_before(plain_screen(), "0\n00,02,14,15"));
    assert_int_equal(loaded.diagnostics.errors, 0);
    expect_contains(loaded.messages, "warning: the screen has 1 of its 9 graphics");
    const Graphic *graphics = loaded.world->rooms->graphics;
    assert_int_equal(graphics[0].colours[1], 1);
    assert_int_equal(graphics[1].colours[0], loaded.world->rooms->colour);
    assert_int_not_equal(graphics[1].pixels[0][0], 0);
}

static void additions_are_read_in_any_order_and_letter_case(void **unused)
{
    World *world = load_world(
        &jsw_format,
        FILES("lev0001.txt",
              with_line(115, "%!Guardian Vertical colour=12 SPRITE=Bat y=3 x=16 to=11 % hi\n"
                             "%!arrow y=6 direction=left\n%!rope x=16")));
    const Thing *things = world->rooms->things;
    assert_true(point_equal(things[1].at, (Point){15, 2}));
    assert_string_equal(thing_kind(world, &things[1])->art_of(&things[1]), "bat");
    assert_int_equal(thing_kind(world, &things[1])->tint_of(&things[1]), 0xFF5555);
    assert_int_equal(things[1].values[GUARDIAN_TO], 11);
    assert_int_equal(things[2].values[GUARDIAN_DIRECTION], 0);
    assert_int_equal(things[3].values[ROPE_LENGTH], 32);
}

static void a_folder_is_one_level_whose_codes_match_in_any_letter_case(void **unused)
{
    const char *screen = with_line(23, "000a");
    World *world =
        load_world(&jsw_format, FILES("house/LEV000A.TXT", screen, "house/lev0009.txt", screen,
                                      "house/lev0009.bak", "", "lev0001.txt", ""));
    assert_int_equal(world->room_count, 2);
    assert_string_equal(world->rooms[world->first_room].name, "0009");
    assert_string_equal(world->rooms[world->rooms[0].exits[RIGHT].room].name, "000a");

    world = load_world(&jsw_format, FILES("lev0000.txt", screen, "lev0001.txt", screen));
    assert_string_equal(world->rooms[world->first_room].name, "0001");
}

static void two_files_cannot_have_one_code(void **unused)
{
    Files files = FILES("lev000a.txt", plain_screen(), "lev000A.txt", plain_screen());
    expect_contains(load_files(&jsw_format, files).messages,
                    "error: screen 000a is also in lev000A.txt");
}

static void a_thousand_screens_are_linked(void **unused)
{
    Files files = {.arena = test_arena()};
    for (int i = 0; i < 1000; i++)
        files_add(&files, arena_printf(test_arena(), "lev%04d.txt", i),
                  bytes_of(with_line(23, arena_printf(test_arena(), "%04d", i * 7 % 1000))));
    World *world = load_world(&jsw_format, files);
    for (int i = 0; i < 1000; i++)
        assert_int_equal(world->rooms[i].exits[RIGHT].room, i * 7 % 1000);
}

static void expect_claim(const char *name, const char *head, Certainty certainty, int depth)
{
    Claim claim = jsw_format.claim(name, bytes_of(head));
    assert_int_equal(claim.certainty, certainty);
    assert_int_equal(claim.depth, depth);
}

static void files_are_claimed_by_their_header_and_their_name(void **unused)
{
    expect_claim("LEV00a1.TXT", "% mine\n[JSW Levels]", MINE_BY_CONTENT, 1);
    expect_claim("lev0001.txt", "03,14", MINE_BY_NAME, 1);
    expect_claim("hall.txt", "[JSW Levels]", MINE_BY_NAME, 0);
    expect_claim("level1.txt", "Joe level", NOT_MINE, 0);
}

static void check_finds_a_door_into_a_wall_and_a_guardian_off_its_beat(void **unused)
{
    const char *text = with_line(7, "00000000000000000000000000000002\n"
                                    "%!guardian vertical x=1 y=9 from=2 to=4");
    World *world = load_screen(replaced(text, LEGEND "\n0", LEGEND "\n1")).world;
    Diagnostics found = {.arena = test_arena()};
    jsw_format.check(load_screen(plain_screen()).world, &found);
    jsw_format.check(world, &found);
    assert_int_equal(found.count, 2);
    expect_contains(messages_of(&found), ":24:1: warning: walking out to the right in row 2");
    expect_contains(messages_of(&found), ":8:1: warning: the guardian starts at y=9, outside");
}

static void the_waiting_room_warns_of_its_four_neighbours(void **unused)
{
    Files files = read_test_folder(sample_path("jsw/waiting-room"), "");
    Loaded loaded = load_files(&jsw_format, files);
    assert_int_equal(loaded.diagnostics.errors, 0);
    assert_int_equal(loaded.diagnostics.warnings, 4);
    expect_contains(loaded.messages, "left exit leads to a missing screen, lev000a.txt");
    expect_same_bytes(save_world(&jsw_format, loaded.world, "copy").items[0].bytes,
                      files.items[0].bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_of_a_screen_is_read),
        cmocka_unit_test(a_screen_may_be_typed_in_many_ways),
        cmocka_unit_test(each_mistake_gets_one_message_with_its_line_and_cause),
        cmocka_unit_test(a_screen_without_graphics_gets_ours_on_its_own_background),
        cmocka_unit_test(additions_are_read_in_any_order_and_letter_case),
        cmocka_unit_test(a_folder_is_one_level_whose_codes_match_in_any_letter_case),
        cmocka_unit_test(two_files_cannot_have_one_code),
        cmocka_unit_test(a_thousand_screens_are_linked),
        cmocka_unit_test(files_are_claimed_by_their_header_and_their_name),
        cmocka_unit_test(check_finds_a_door_into_a_wall_and_a_guardian_off_its_beat),
        cmocka_unit_test(the_waiting_room_warns_of_its_four_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
