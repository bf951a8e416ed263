#include "rules/numbers.h"
#include "rules/track.h"
#include "samples.h"

/* The level in which '?' stands for that tile, in the first cell. */
static Loaded load_tile(const char *words)
{
    return load_text(arena_printf(test_arena(), "Medley level\n? = %s\nroom a\n?J\n", words));
}

static const TileKind *kind_of(const char *words)
{
    Loaded loaded = load_tile(words);
    assert_string_equal(loaded.messages, "");
    return room_kind(loaded.world, loaded.world->rooms, 0);
}

static void rooms_have_names_sizes_and_colours(void **unused)
{
    const World *world = world_of(SAMPLE);
    assert_int_equal(world->room_count, 2);
    assert_string_equal(world->rooms[0].name, "The Cellar");
    assert_true(point_equal(world->rooms[0].size, (Point){6, 3}));
    assert_string_equal(medley_colour_names[world->rooms[0].colour], "moss");
    assert_true(point_equal(world->rooms[1].size, (Point){4, 1}));
    assert_string_equal(world_of("Medley level\nroom a\nJ\nroom\nG")->rooms[1].name, "2");
}

static void legend_line_of_a_room_hides_that_of_the_level(void **unused)
{
    const World *world = world_of(SAMPLE "room third\ncR\n");
    assert_string_equal(room_kind_at(world, &world->rooms[0], (Point){2, 1})->name, "crate");
    assert_string_equal(room_kind(world, &world->rooms[1], 2)->name, "lava");
    assert_string_equal(room_kind(world, &world->rooms[2], 0)->name, "crate");
}

static void every_tile_is_read_by_its_label_and_no_new_one_may_take_its_name(void **unused)
{
    const TileKind *palette = medley_world_new(test_arena())->palette;
    for (int id = MEDLEY_BLOCK; id < MEDLEY_OWN_TILES; id++) {
        if (id < MEDLEY_TELEPORT || id > MEDLEY_MOVER)
            assert_int_equal(kind_of(palette[id].label)->code, id);
        assert_true(medley_has_tile(bytes_of(palette[id].name)));
    }
    assert_string_equal(kind_of("RED  key")->label, "key red");
    assert_string_equal(kind_of("bomb big")->label, "big bomb");
}

static void numbers_go_into_the_tile(void **unused)
{
    Tile piece = load_tile("piece 12 down 63").world->rooms->tiles[0];
    assert_int_equal(tile_number(piece), 12);
    assert_int_equal(piece_direction(piece), DOWN);
    assert_int_equal(piece_steps(piece), 63);
    assert_int_equal(tile_number(load_tile("teleport 99").world->rooms->tiles[0]), 99);
    Track track = track_of(0, load_tile("mover 2-16 up speed 4").world->rooms->tiles[0].param);
    assert_true(track.start == 1 && track.length == 16 && track.direction == UP &&
                track.speed == 4);
}

static void new_tile_has_its_traits_and_is_drawn_by_its_name(void **unused)
{
    const TileKind *ball = kind_of("new ball Round, falls pushable ; solid");
    assert_int_equal(ball->traits, TRAITS_ROUND | TRAITS_LOOSE | TRAIT_SOLID);
    assert_string_equal(ball->name, "ball");
    assert_string_equal(ball->art, "ball");
    assert_int_equal(kind_of("new lätty")->traits, 0);
}

static void short_rows_are_told_from_legend_lines(void **unused)
{
    const World *world =
        world_of("Medley level\nroom a\nJ=oo\n====\nb=boulder\n==ice\nr=belt left\nb=r.\n");
    assert_true(point_equal(world->rooms->size, (Point){4, 3}));
    const Tile last[] = {{MEDLEY_BOULDER}, {MEDLEY_ICE}, {MEDLEY_BELT_LEFT}, {MEDLEY_EMPTY}};
    assert_memory_equal(&world->rooms->tiles[8], last, sizeof last);
}

static void bad_tile_gets_its_place_its_cause_and_the_choices(void **unused)
{
    static const char *const cases[][2] = {
        {"bouldr", "2:5: error: expected a tile (empty, block, oneway, "},
        {"bouldr", "alternator, laser, bomb or new), but found 'bouldr'"},
        {"bomb", "2:9: error: expected small or big, but the line ends here"},
        {"slow", "expected alternator, but the line ends here"},
        {"mover up", "expected the mover's start and length, as in 'mover 1-4 up'"},
        {"belt up", "2:10: error: expected left or right, but found 'up'"},
        {"feeler", "2:11: error: expected up, right, down or left, but the line ends here"},
        {"door pink", "2:10: error: expected gold, red, green, blue or the end of the line"},
        {"wire without", "expected up, right, down or left"},
        {"boulder big", "2:13: error: expected the end of the line, but found 'big'"},
        {"teleport", "expected the teleport's number (0 to 99), but the line ends here"},
        {"switch 100", "2:12: error: the switch's number is 100; expected 0 to 99"},
        {"piece 1 north 2", "expected the piece's direction (up, right, down or left)"},
        {"piece 1 up 0", "the piece's steps is 0; expected 1 to 63"},
        {"mover 1-4 fast", "expected up, right, down, left, speed, pause, oneway or easing"},
        {"new", "expected the new tile's name"},
        {"new solid falls", "2:9: error: 'solid' cannot be a new tile: that is a trait"},
        {"new Lever", "the game has a tile of that name"},
        {"new ../x", "a name is one word"},
        {"new crate heavy",
         "2:15: error: expected a trait (solid, floor, deadly, slippery, round, "
         "falls, pushable, diggable, collectible or destroyable), but found 'heavy'"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        expect_contains(load_tile(cases[i][0]).messages, cases[i][1]);
}

static void character_of_a_bad_line_gets_no_error_of_its_own(void **unused)
{
    const char *messages = load_text("Medley level\nx = belt up\nroom a\nJxxX").messages;
    expect_contains(messages, "2:10: error");
    assert_null(strstr(messages, "stands for no tile"));
}

static void bad_room_gets_its_place_and_its_cause(void **unused)
{
    static const char *const cases[][3] = {
        {"moss", "mauve", "8:8: error: expected a colour (slate, moss, "},
        {"colour", "colur", "8:1: error: expected a row without spaces, 'k = TILE', 'colour'"},
        {"######", "#####", "10:6: error: this row has 5 cells; expected 6"},
        {"######", "#    #", "10:6: error: expected a row without spaces, with '.'"},
        {"#JcS", "#J?S", "11:3: error: '?' stands for no tile; expected a line such as '? = "},
        {"#JcS", "#.cS", "7:1: warning: room The Cellar has no hero, so it is skipped"},
        {"######", "#GRGR#", "room The Cellar has 5 heroes; the limit is 4"},
        {"attic", "the cellar", "15:1: error: an earlier room is called the cellar too"},
        {"attic", "a/b", "15:6: error: expected a room's name"},
        {"G.cX\n", "", "room attic has 0 rows; expected 1 to 64"},
        {"p = piece", "###\np = piece", "4:1: error: expected 'room NAME' or 'k = TILE'"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        expect_contains(load_text(replaced(SAMPLE, cases[i][0], cases[i][1])).messages,
                        cases[i][2]);
}

static void level_needs_a_hero(void **unused)
{
    expect_contains(load_text("Medley level\nroom a\n..X").messages,
                    "2:1: error: room a has no hero");
}

static Loaded load_sized(Point size)
{
    Buffer text = {.arena = test_arena()};
    buffer_printf(&text, "Medley level\n0 = empty\nroom a\n");
    for (int y = 0; y < size.y; y++)
        buffer_printf(&text, "%c%0*d\n", y == 0 ? 'J' : '.', size.x - 1, 0);
    return load_text(text.data);
}

static void limits_are_named(void **unused)
{
    assert_string_equal(load_sized((Point){64, 64}).messages, "");
    expect_contains(load_sized((Point){65, 2}).messages,
                    "65 cells; expected 64, which is the limit");
    expect_contains(load_sized((Point){2, 65}).messages, "the limit is 64 rows a room");

    Buffer text = {.arena = test_arena()};
    buffer_printf(&text, "Medley level\n");
    for (int i = 0; i <= 128; i++)
        buffer_printf(&text, "room\nJ\nc = new tile%d\n", i);
    expect_contains(load_text(text.data).messages,
                    "388:9: error: this is one too many; the limit is 128 new tiles");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_have_names_sizes_and_colours),
        cmocka_unit_test(legend_line_of_a_room_hides_that_of_the_level),
        cmocka_unit_test(every_tile_is_read_by_its_label_and_no_new_one_may_take_its_name),
        cmocka_unit_test(numbers_go_into_the_tile),
        cmocka_unit_test(new_tile_has_its_traits_and_is_drawn_by_its_name),
        cmocka_unit_test(short_rows_are_told_from_legend_lines),
        cmocka_unit_test(bad_tile_gets_its_place_its_cause_and_the_choices),
        cmocka_unit_test(character_of_a_bad_line_gets_no_error_of_its_own),
        cmocka_unit_test(bad_room_gets_its_place_and_its_cause),
        cmocka_unit_test(level_needs_a_hero),
        cmocka_unit_test(limits_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
