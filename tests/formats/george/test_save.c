#include "base/hash.h"
#include "sample.h"

enum { START, FEELER };

static const char *saved(const World *world)
{
    Bytes bytes = save_world(&george_format, world, "b.dat").items[0].bytes;
    return arena_string(test_arena(), bytes.data, bytes.size);
}

static void paint(World *world, int room, Point cell, int code)
{
    Room *painted = &world->rooms[room];
    painted->tiles[room_index(painted, cell)].id = (uint16_t)world_find_tile(world, code);
}

static void only_the_lines_that_changed_are_written(void **unused)
{
    const char *text = replaced(TWO_MAPS, "10\n8\n", "\n 10 \n 8\n");
    const char *expected =
        replaced(replaced(text, "3\n2\n", "3\n3\n"), "\xA2\n", "\xA2\xA5      \n");
    for (int as_utf8 = 0; as_utf8 < 2; as_utf8++) {
        World *world = load_text(resaved(text, "\r\n", as_utf8)).world;
        paint(world, 0, (Point){3, 1}, 165);
        assert_string_equal(saved(world), resaved(expected, "\r\n", as_utf8));
    }
}

static void a_map_with_errors_is_kept_until_it_is_changed(void **unused)
{
    const char *text = replaced(TWO_MAPS, "3\n2\n", "3\n7\n");
    World *world = load_text(text).world;
    assert_string_equal(saved(world), text);
    paint(world, 0, (Point){9, 5}, 160);
    assert_string_equal(load_text(saved(world)).messages, "");
}

static void maps_that_could_not_be_read_are_not_lost(void **unused)
{
    World *world = load_text("GEORGE\n3\n" MAP "wide\n" MAP).world;
    world_add_room(world, NULL, (Point){10, 8});
    expect_contains(saved(world), "GEORGE\n4\n" MAP "10\n8\n0\n0\n0\n");
    expect_contains(saved(world), "\n0\nwide\n" MAP);
}

/* These two bytes are also the UTF-8 for earth. */
static void tiles_that_would_pass_for_utf8_are_saved_as_utf8(void **unused)
{
    World *world = load_text(ONE_MAP).world;
    memset(world->rooms[0].tiles, 0, room_area(world->rooms) * sizeof(Tile));
    paint(world, 0, (Point){0, 0}, 194);
    paint(world, 0, (Point){1, 0}, 160);
    expect_same_maps(load_text(saved(world)).world, world);
}

static void expect_refusal(const World *world, const char *message)
{
    Files files = {.arena = test_arena()};
    Diagnostics diagnostics = {.arena = test_arena()};
    george_format.save(world, "b.dat", &files, &diagnostics);
    assert_int_equal(files.count, 0);
    expect_contains(messages_of(&diagnostics), message);
}

static void what_the_file_cannot_hold_is_refused(void **unused)
{
    World *world = load_text(TWO_MAPS).world;
    for (int i = 0; i < 8; i++)
        room_add_thing(world, &world->rooms[1], FEELER, (Point){i, 5});
    expect_refusal(world, "cannot save map 2");

    world = load_text(ONE_MAP).world;
    room_add_thing(world, world->rooms, START, (Point){5, 5});
    expect_refusal(world, "cannot save map 1");

    world = load_text(ONE_MAP).world;
    world->rooms[0].things[0].at.x = 10;
    expect_refusal(world, "cannot save map 1");

    world = load_text(ONE_MAP).world;
    while (world->room_count <= 50)
        world_add_room(world, NULL, (Point){10, 8});
    expect_refusal(world, "1 to 50 maps");
}

static void edit_at_random(World *world, uint32_t *seed)
{
    Room *room = &world->rooms[random_below(seed, world->room_count)];
    Room *other = &world->rooms[random_below(seed, world->room_count)];
    Point cell = room_cell(room, random_below(seed, room_area(room)));
    Room held = *room;
    switch (random_below(seed, 8)) {
    case 0:
        *room = *other;
        *other = held;
        break;
    case 1:
        world_add_room(world, NULL, (Point){10 + cell.x % 21, 8 + cell.y % 17});
        break;
    case 2:
        *room = world->rooms[world->room_count - 1];
        world->room_count -= world->room_count > 1;
        break;
    case 3:
        *room = load_text(resaved(ONE_MAP, " \n", true)).world->rooms[0];
        break;
    case 4:
        if (room->thing_count < 8)
            room_add_thing(world, room, FEELER, cell)->values[0] = random_below(seed, 5);
        break;
    case 5:
        room->thing_count -= room->thing_count > 0;
        break;
    default:
        room->tiles[room_index(room, cell)].id = (uint16_t)random_below(seed, world->palette_size);
    }
}

static void any_edits_load_back_the_same(void **unused)
{
    const char *texts[] = {
        TWO_MAPS,
        resaved(TWO_MAPS "\x1A", "\r", true),
        arena_string(test_arena(), TWO_MAPS, strlen(TWO_MAPS) - 1),
        replaced(TWO_MAPS, "\xA1", "?"),
        "GEORGE\n3\n" MAP MAP,
    };
    for (uint32_t number = 0; number < 300; number++) {
        uint32_t seed = number;
        World *world = load_text(texts[number % COUNT(texts)]).world;
        for (int edits = random_below(&seed, 12); edits > 0; edits--)
            edit_at_random(world, &seed);
        expect_same_maps(load_text(saved(world)).world, world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_lines_that_changed_are_written),
        cmocka_unit_test(a_map_with_errors_is_kept_until_it_is_changed),
        cmocka_unit_test(maps_that_could_not_be_read_are_not_lost),
        cmocka_unit_test(tiles_that_would_pass_for_utf8_are_saved_as_utf8),
        cmocka_unit_test(what_the_file_cannot_hold_is_refused),
        cmocka_unit_test(any_edits_load_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
