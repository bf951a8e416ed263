#include "base/hash.h"
#include "base/own_tiles.h"
#include "base/tile_values.h"
#include "samples.h"

enum { CRATE = MEDLEY_OWN_TILES, LAVA };

static void redefine(World *world, int id, const char *name, unsigned traits)
{
    assert_null(
        world->schema->own_tiles->define((TileKind *)&world->palette[id], id, name, traits));
}

static void unchanged_level_comes_back_as_people_saved_it(void **unused)
{
    Buffer dos = {.arena = test_arena()};
    for (const char *at = SAMPLE; *at; at++)
        buffer_printf(&dos, *at == '\n' ? " \r%c" : "%c", *at);
    const char *variants[] = {SAMPLE, dos.data, "\xEF\xBB\xBF" SAMPLE "\x1A", SAMPLE "room\nR",
                              replaced(SAMPLE, "colour moss", "\tCOLOR  Moss;\xFF")};
    for (int i = 0; i < COUNT(variants); i++) {
        const World *world = world_of(variants[i]);
        assert_memory_equal(world->rooms->tiles, world_of(SAMPLE)->rooms->tiles, 18 * sizeof(Tile));
        assert_string_equal(text_of(world), variants[i]);
    }
}

static void edits_change_only_their_own_lines(void **unused)
{
    World *world = world_of(SAMPLE);
    world->rooms[0].name = "vault";
    world->rooms[0].tiles[6] = (Tile){LAVA};
    world->rooms[1].colour = 2;
    world->rooms[1].tiles[1] = (Tile){MEDLEY_TELEPORT, 15};
    const char *text = replaced(SAMPLE, "The Cellar", "vault");
    text = replaced(text, "switch 7\n######\n#", "switch 7\na = new lava deadly\n######\na");
    text = replaced(text, "attic\nG.", "attic\ncolour rust\nGa");
    assert_string_equal(text_of(world), arena_printf(test_arena(), "%sa = teleport 15\n", text));
}

static void own_tile_keeps_its_line_when_it_changes(void **unused)
{
    World *world = world_of(SAMPLE);
    redefine(world, CRATE, "crate", TRAIT_SOLID | TRAITS_ROUND);
    redefine(world, LAVA, "acid", TRAIT_DEADLY);
    assert_string_equal(
        text_of(world),
        replaced(replaced(SAMPLE, "solid falls pushable", "solid round"), "lava", "acid"));
}

static void own_tile_gains_and_loses_its_line(void **unused)
{
    World *world = world_of(SAMPLE);
    world->rooms[1].tiles[2] = (Tile){MEDLEY_EMPTY};
    redefine(world, LAVA, "fern", 0);
    const char *text = replaced(SAMPLE, "G.cX\nc = new lava deadly", "G..X");
    assert_string_equal(text_of(world), replaced(text, "left 2\n", "left 2\na = new fern\n"));
}

static void name_that_the_file_cannot_hold_is_refused(void **unused)
{
    World *world = world_of(SAMPLE);
    world->rooms[1].name = "up; down";
    Diagnostics diagnostics = {.arena = test_arena()};
    Files files = {.arena = test_arena()};
    medley_format.save(world, "m.txt", &files, &diagnostics);
    assert_int_equal(files.count, 0);
    expect_contains(messages_of(&diagnostics), "room 'up; down' would not load back the same");
}

static Tile random_tile(const World *world, uint32_t *seed)
{
    Tile tile = {(uint16_t)random_below(seed, world->palette_size)};
    const TileKind *kind = &world->palette[tile.id];
    for (int i = 0; i < kind->property_count; i++) {
        const Property *property = &kind->properties[i];
        tile = tile_with_value(
            tile, property, property->min + random_below(seed, property->max - property->min + 1));
    }
    return tile;
}

static void edit_at_random(World *world, uint32_t *seed)
{
    Room *room = &world->rooms[random_below(seed, world->room_count)];
    const char *name = arena_printf(test_arena(), "n%d", random_below(seed, 1000000));
    int own = world->palette_size - MEDLEY_OWN_TILES;
    switch (random_below(seed, 4)) {
    case 0:
        room->size = (Point){1 + random_below(seed, 12), 1 + random_below(seed, 12)};
        room->tiles = ARENA_NEW(test_arena(), Tile, room_area(room));
        for (int i = 0; i < room_area(room); i++)
            room->tiles[i] = random_tile(world, seed);
        break;
    case 1: {
        Room copy = *room;
        copy.name = name;
        *world_add_room(world, NULL, copy.size) = copy;
        break;
    }
    case 2:
        redefine(world, add_own_tile(world, &(TileKind){0}), name, TRAIT_FLOOR);
        break;
    default:
        if (own > 0)
            redefine(world, MEDLEY_OWN_TILES + random_below(seed, own), name,
                     (unsigned)random_below(seed, 16));
    }
}

/* Saving fails unless the text loads back as the same rooms. */
static void damaged_and_edited_levels_save_what_they_hold(void **unused)
{
    uint32_t seed = 1;
    for (int round = 0; round < 400; round++) {
        char *text = arena_copy_string(test_arena(), SAMPLE);
        int start = (int)strlen("; head\nMedley level\n");
        for (int i = 0; i < round % 7; i++)
            text[start + random_below(&seed, (int)strlen(text) - start)] =
                "\n\r ;=k0\xFF\x1A"[random_below(&seed, 9)];
        World *world = load_text(text).world;
        if (!world)
            continue;
        for (int i = 0; i < round % 5; i++)
            edit_at_random(world, &seed);
        const World *again = load_text(text_of(world)).world;
        assert_int_equal(again->room_count, world->room_count);
        assert_int_equal(again->palette_size, world->palette_size);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unchanged_level_comes_back_as_people_saved_it),
        cmocka_unit_test(edits_change_only_their_own_lines),
        cmocka_unit_test(own_tile_keeps_its_line_when_it_changes),
        cmocka_unit_test(own_tile_gains_and_loses_its_line),
        cmocka_unit_test(name_that_the_file_cannot_hold_is_refused),
        cmocka_unit_test(damaged_and_edited_levels_save_what_they_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
