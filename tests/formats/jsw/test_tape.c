/* Reading the Spectrum's files, and saving what they hold as screens. */
#include "base/hash.h"
#include "jsw/schema.h"
#include "jsw/tape.h"
#include "screens.h"
#include "support/tapes.h"

static Loaded load_file(const char *name, Bytes bytes)
{
    return load_files(&jsw_tape_format, file_of(name, bytes));
}

static Loaded load_game(const uint8_t *game)
{
    return load_file("game.tap", as_tap(game));
}

static uint8_t *busy_game(void)
{
    uint8_t *game = small_game();
    ADD_ENTITY(game, 0, 0xA1, 0x6B, 0x84, 44, 0, BLOCK_PAGE, 2, 9);
    ADD_ENTITY(game, 0, 4, 0, 70, 0, 40, 0, 0xC1);
    ADD_ENTITY(game, 0, 0x52, 0x27, 0x5A, 38, 0xFA, BLINK_PAGE, 16, 101);
    ADD_ENTITY(game, 0, 3, 34, 16, 0, 20, 0, 0, 54);
    set_line(game, 0, IN_CONVEYOR, 3, (Point){2, 9}, 4);
    set_line(game, 0, IN_RAMP, 0, (Point){28, 14}, 3);
    add_item(game, 1, (Point){8, 14});
    add_item(game, 0, (Point){3, 15});
    set_start(game, 1, (Point){4, 13});
    room_in(game, 1)[IN_AIR + 3] = 0xED;
    return game;
}

static void expect_same_world(const World *a, const World *b)
{
    assert_int_equal(a->room_count, b->room_count);
    assert_int_equal(a->first_room, b->first_room);
    for (int i = 0; i < a->room_count; i++)
        expect_same_room(&a->rooms[i], &b->rooms[i]);
}

static void a_room_has_its_number_title_colours_and_exits(void **unused)
{
    uint8_t *game = small_game();
    room_in(game, 1)[IN_TITLE] = 96;
    Loaded loaded = load_game(game);
    assert_string_equal(loaded.messages, "");
    assert_int_equal(loaded.world->room_count, 2);
    assert_false(loaded.world->rules_may_differ);
    const Room *room = &loaded.world->rooms[1];
    assert_string_equal(room->name, "0001");
    assert_string_equal(room->title, "£ The Box Room");
    assert_int_equal(room->exits[LEFT].room, 0);
    assert_int_equal(room->tiles[14 * 32 + 8].id, TILE_ITEM);

    const Graphic *wall = &room->graphics[TILE_WALL - 1];
    assert_int_equal(room_colours(loaded.world, room)[wall->colours[0]], 0xD70000);
    assert_int_equal(room_colours(loaded.world, room)[wall->colours[3]], 0xD7D700);
    assert_memory_equal(wall->pixels[0], ((const uint8_t[]){3, 3, 3, 0, 3, 3, 3, 0}), 8);
}

static void only_rooms_that_exits_or_items_name_are_taken(void **unused)
{
    uint8_t *game = small_game();
    memcpy(room_in(game, 7), room_in(game, 0), 256);
    memcpy(room_in(game, 40), room_in(game, 0), 256);
    add_item(game, 40, (Point){1, 1});
    const World *world = load_game(game).world;
    assert_int_equal(world->room_count, 3);
    assert_string_equal(world->rooms[2].name, "0040");
}

/* The second row of the floor's pixels is the wall's attribute, so walls are drawn from there. */
static void a_tile_is_drawn_from_the_first_byte_that_equals_its_attribute(void **unused)
{
    uint8_t *game = small_game();
    room_in(game, 0)[IN_FLOOR + 2] = room_in(game, 0)[IN_WALL];
    const Graphic *graphics = load_game(game).world->rooms[0].graphics;
    assert_memory_equal(graphics[TILE_WALL - 1].pixels[0], graphics[TILE_FLOOR - 1].pixels[2], 8);
}

static void every_kind_of_file_gives_the_same_game(void **unused)
{
    const uint8_t *game = busy_game();
    const File files[] = {
        {"A.TZX", as_tzx(game)},
        {"tzx named.tap", as_tzx(game)},
        {"tap named.tzx", as_tap(game)},
        {"no ending", as_tap(game)},
        {"a.sna", as_sna(game)},
        {"1.z80", as_z80(game, 1, false)},
        {"2.z80", as_z80(game, 2, false)},
        {"3.z80", as_z80(game, 3, false)},
        {"2 128.z80", as_z80(game, 2, true)},
        {"3 128.z80", as_z80(game, 3, true)},
    };
    for (const File *file = files; file < files + COUNT(files); file++) {
        assert_int_not_equal(jsw_tape_format.claim(file->path, file->bytes).certainty, NOT_MINE);
        assert_null(jsw_tape_format.disown(file->path, file->bytes, &(bool){0}));
        Loaded loaded = load_file(file->path, file->bytes);
        assert_string_equal(loaded.messages, "");
        expect_same_world(loaded.world, load_game(game).world);
    }
}

static void a_file_that_is_cut_short_anywhere_is_an_error(void **unused)
{
    const uint8_t *game = small_game();
    const File files[] = {{"a.tap", as_tap(game)},
                          {"a.tzx", as_tzx(game)},
                          {"a.sna", as_sna(game)},
                          {"1.z80", as_z80(game, 1, false)},
                          {"3.z80", as_z80(game, 3, false)}};
    for (const File *file = files; file < files + COUNT(files); file++) {
        for (size_t size = 40; size < file->bytes.size - 8; size += size / 8 + 1) {
            Loaded loaded = load_file(file->path, (Bytes){file->bytes.data, size});
            assert_null(loaded.world);
            assert_int_equal(loaded.diagnostics.count, 1);
            expect_contains(loaded.messages, "cut short");
        }
    }
}

static void a_wrong_checksum_or_a_cut_after_the_game_is_a_warning(void **unused)
{
    Bytes tape = as_tap(small_game());
    char *copy = arena_alloc(test_arena(), tape.size + 3, 1);
    memcpy(copy, tape.data, tape.size);
    copy[tape.size] = 19;
    expect_contains(load_file("a.tap", (Bytes){copy, tape.size + 3}).messages,
                    "warning: the file is cut short");
    copy[tape.size - 2] ^= 1;
    expect_contains(load_file("a.tap", (Bytes){copy, tape.size}).messages,
                    "warning: a block's checksum");
}

static void other_games_are_disowned_and_told_apart(void **unused)
{
    uint8_t *game = small_game();
    memcpy(&game[AT_RULES], (const uint8_t[]){0x01, 0xFD, 0x7F, 0xED, 0x79}, 5);
    expect_contains(jsw_tape_format.disown("a.sna", as_sna(game), &(bool){0}), "128K engines");
    memcpy(&game[AT_CURVE], &game[AT_CURVE - 256], 256);
    game[AT_CURVE - 1] = 0;
    expect_contains(jsw_tape_format.disown("a.tap", as_tap(game), &(bool){0}), "Manic Miner");
    game[AT_CURVE] = 1;
    expect_contains(jsw_tape_format.disown("a.tzx", as_tzx(game), &(bool){0}),
                    "is not Jet Set Willy");
}

static void patched_code_gets_one_warning(void **unused)
{
    uint8_t *game = small_game();
    game[AT_RULES + 100] = 0xC9;
    Loaded loaded = load_game(game);
    assert_string_equal(loaded.messages, "game.tap: warning: the game's code is not that of 1984, "
                                         "so it may play differently here\n");
    assert_true(loaded.world->rules_may_differ);
}

static void expect_one_message(const uint8_t *game, const char *message)
{
    Loaded loaded = load_game(game);
    expect_contains(loaded.messages, message);
    assert_int_equal(loaded.diagnostics.count, 1);
}

static void an_entity_that_makes_no_sense_gets_a_warning(void **unused)
{
    static const struct {
        uint8_t bytes[8];
        const char *message;
    } cases[] = {
        {{4, 0, 213, 0, 28}, "room 0000: the arrow (entity 1) is left out"},
        {{4, 0, 32, 0, 28}, "feathers that would land outside"},
        {{1, 2, 4, 33, 0, BLOCK_PAGE, 2, 9}, "the guardian (entity 1) is left out"},
        {{1, 2, 4, 240, 0, BLOCK_PAGE, 2, 9}, "hangs off the bottom"},
        {{1, 2, 4, 32, 0, BLOCK_PAGE, 2, 40}, "goes off the side"},
        {{1, 2, 4, 32, 0, 7, 2, 9}, "from where the tape has none"},
        {{2, 2, 4, 32, 3, BLOCK_PAGE, 16, 64}, "is left out"},
        {{2, 2, 4, 32, 12, BLOCK_PAGE, 16, 226}, "goes off the screen"},
        {{2, 2, 4, 4, 0xF4, BLOCK_PAGE, 0, 100}, "goes off the screen"},
        {{3, 34, 40, 0, 32, 0, 0, 54}, "hangs beside the screen"},
        {{3, 34, 16, 0, 60, 0, 0, 54}, "swings off the screen"},
        {{7}, "no known type"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        uint8_t *game = small_game();
        add_entity(game, 0, cases[i].bytes);
        expect_one_message(game, cases[i].message);
    }
}

static void a_room_that_makes_no_sense_gets_a_warning_and_a_start_an_error(void **unused)
{
    uint8_t *game = small_game();
    set_line(game, 0, IN_RAMP, 1, (Point){4, 2}, 5);
    expect_one_message(game, "room 0000: its ramp leaves the room; 2 of its 5 cells are left out");
    set_line(game, 0, IN_RAMP, 1, (Point){30, 9}, 3);
    expect_one_message(game, "its ramp leaves the room at one side");
    room_in(game = small_game(), 0)[IN_LEFT] = 9;
    expect_one_message(
        game,
        "room 0009: an exit, an item or the start is for this room, which looks like rubbish");
    room_in(game, 0)[IN_LEFT] = 200;
    expect_one_message(game, "the left exit leads to room 200, and the last is 63; it is closed");
    set_start(game = small_game(), 0, (Point){0, 20});
    expect_one_message(game, "error: the game starts outside the screen");
    set_start(game, 64, (Point){0, 0});
    expect_one_message(game, "error: the game starts in room 64");
    (game = small_game())[AT_MARIA_ROOM] = 5;
    expect_one_message(game, "the last item wins instead");
}

static void an_exit_that_nobody_can_take_is_not_open_and_may_be_rubbish(void **unused)
{
    uint8_t *game = small_game();
    room_in(game, 0)[IN_ABOVE] = 200;
    for (int y = 0; y < 15; y++)
        set_cell(game, 0, (Point){3, y}, 2);
    Loaded loaded = load_game(game);
    assert_string_equal(loaded.messages, "");
    uint8_t sides[2];
    loaded.world->schema->find_open_sides(loaded.world, sides);
    assert_int_equal(sides[0], 1 << RIGHT);

    set_line(game, 0, IN_RAMP, 1, (Point){12, 14}, 13);
    set_cell(game, 0, (Point){6, 15}, 0);
    set_cell(game, 0, (Point){7, 15}, 0);
    loaded = load_game(game);
    loaded.world->schema->find_open_sides(loaded.world, sides);
    assert_int_equal(sides[0], 1 << RIGHT | 1 << UP | 1 << DOWN);
}

static void any_tape_that_loads_is_saved_as_screens_that_say_the_same(void **unused)
{
    for (uint32_t round = 0; round < 60; round++) {
        uint32_t seed = round;
        uint8_t *game = busy_game();
        for (uint32_t i = 0; i < round; i++) {
            room_in(game, random_below(&seed, 2))[IN_TITLE + random_below(&seed, 105)] =
                (uint8_t)random_below(&seed, 256);
            game[40968 + random_below(&seed, 32)] =
                (uint8_t)(i % 4 ? random_below(&seed, 128) * 2 : 1 + random_below(&seed, 4));
        }
        const World *tape = load_game(game).world;
        Loaded screens = load_files(&jsw_format, save_world(&jsw_format, tape, "game"));
        assert_string_equal(screens.messages, "");
        expect_same_world(tape, screens.world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_has_its_number_title_colours_and_exits),
        cmocka_unit_test(only_rooms_that_exits_or_items_name_are_taken),
        cmocka_unit_test(a_tile_is_drawn_from_the_first_byte_that_equals_its_attribute),
        cmocka_unit_test(every_kind_of_file_gives_the_same_game),
        cmocka_unit_test(a_file_that_is_cut_short_anywhere_is_an_error),
        cmocka_unit_test(a_wrong_checksum_or_a_cut_after_the_game_is_a_warning),
        cmocka_unit_test(other_games_are_disowned_and_told_apart),
        cmocka_unit_test(patched_code_gets_one_warning),
        cmocka_unit_test(an_entity_that_makes_no_sense_gets_a_warning),
        cmocka_unit_test(a_room_that_makes_no_sense_gets_a_warning_and_a_start_an_error),
        cmocka_unit_test(an_exit_that_nobody_can_take_is_not_open_and_may_be_rubbish),
        cmocka_unit_test(any_tape_that_loads_is_saved_as_screens_that_say_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
