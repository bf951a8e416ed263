#include "base/hash.h"
#include "snet/palette.h"
#include "worlds.h"

enum { BULL = 254, MOVER_1_4 = 36 };

static const char *sample(void)
{
    return arena_printf(test_arena(),
                        "; head\nS-NET world\nk = bull ; everywhere\n\n"
                        "; first\nroom at 1,2 ; place\ncolour 123 ; dusk\n"
                        "p = mover 1-4 left pause 25 oneway\n%s"
                        "layer 4x2 parallax 1,2 ; stars\n  ring 1,2 3x4 567 ; moon\n"
                        "  triangle up 5,6 7x8 001 ; hill\n\n"
                        "; second\nroom at 2,2\n%sk = not\n",
                        grid_of("@kp|-...........  ; row\n", EMPTY_ROW),
                        grid_of("k┌..............\n", EMPTY_ROW));
}

static World *sample_world(void)
{
    return load_world(&snet_format, FILES("w.txt", sample()));
}

static void expect_saved(const World *world, const char *text)
{
    expect_same_bytes(saved_as(world, "w.txt"), bytes_of(text));
}

static void statements_are_read(void **unused)
{
    const Room *rooms = sample_world()->rooms;
    assert_true(point_equal(rooms[0].place, (Point){16, 32}));
    assert_int_equal(rooms[0].colour, 0x1B);
    const Tile row[] = {{SNET_SAVEPOINT}, {BULL}, {MOVER_1_4, 0xEC}, {SNET_WIRES}, {SNET_WIRES}};
    assert_memory_equal(rooms[0].tiles, row, sizeof row);
    const Figure figures[] = {{FIGURE_RING, 5, 6, 7, 1, 2, 3, 4},
                              {FIGURE_TRIANGLE_UP, 0, 0, 1, 5, 6, 7, 8}};
    assert_memory_equal(rooms[0].layers->figures, figures, sizeof figures);
    assert_int_equal(rooms[1].tiles[0].id, SNET_NOT);
    assert_int_equal(rooms[1].tiles[1].id, SNET_WIRES + 2);
}

static const char *with_line_ends(const char *text, const char *line_end)
{
    Buffer out = {.arena = test_arena()};
    for (; *text; text++)
        buffer_add(&out, *text == '\n' ? line_end : text, *text == '\n' ? strlen(line_end) : 1);
    return out.data;
}

static void files_as_people_save_them_load_alike_and_save_unchanged(void **unused)
{
    const char *variants[] = {
        sample(),
        with_line_ends(sample(), "\r\n"),
        with_line_ends(sample(), "\r"),
        with_line_ends(sample(), " \t\n\n"),
        arena_printf(test_arena(), "\xEF\xBB\xBF%s\x1A", sample()),
        arena_string(test_arena(), sample(), strlen(sample()) - 1),
        replaced(replaced(sample(), "colour 123 ; dusk", "COLOR   123;\xFF"), "k = bull", "k=Bull"),
    };
    for (int i = 0; i < COUNT(variants); i++) {
        const World *world = load_world(&snet_format, FILES("w.txt", variants[i]));
        expect_same_bytes(saved_as(world, "w.dat"), saved_as(sample_world(), "w.dat"));
        expect_saved(world, variants[i]);
    }
}

static void edits_change_only_their_own_lines(void **unused)
{
    World *world = sample_world();
    Room *room = world->rooms;
    room->place.x = 0;
    room->music = 7;
    room->tiles[0] = (Tile){BULL + 1};
    room->layers->figures++;
    room->layers->figure_count--;
    const char *text = replaced(sample(), "at 1,2", "at 0,2");
    text = replaced(text, "dusk\n", "dusk\nmusic 7\n");
    text = replaced(text, "oneway\n@", "oneway\nj = invincible bull\nj");
    expect_saved(world, replaced(text, "ring 1,2 3x4 567", ""));
}

static void comments_move_with_their_room(void **unused)
{
    World *world = sample_world();
    Room first = world->rooms[0];
    world->rooms[0] = world->rooms[1];
    world->rooms[1] = first;
    const char *text = saved_as(world, "w.txt").data;
    expect_contains(text, "everywhere\n\n; second\nroom at 2,2\n");
    expect_contains(text, "; first\nroom at 1,2 ; place\n");
}

static void room_from_another_world_brings_its_legend(void **unused)
{
    World *world = snet_world_new(test_arena());
    *world_add_room(world, NULL, (Point){16, 16}) = sample_world()->rooms[0];
    expect_contains(saved_as(world, "w.txt").data, "oneway\nj = bull\n@jp|-...........  ; row\n");
}

static void mistakes_are_named_and_kept_as_comments(void **unused)
{
    static const char *const cases[][3] = {
        {"at 1,2", "at 1,64", "6:11: error: the room's place is 64; expected 0 to 63"},
        {"colour 123", "colour 124", "7:8: error: expected three digits from 0 to 3"},
        {"colour 123", "colur 123", "7:1: error: expected a row without"},
        {"colour 123", "music 1\nmusic 2", "8:1: error: expected only one such line"},
        {"k = bull", "k = bul", "3:5: error: expected a tile's whole name"},
        {"k = bull", "kk = bull", "3:1: error: expected one character"},
        {"k = not", "k = not\nk = lever", "no earlier line here has given a meaning"},
        {"pause 25", "pause 20", "expected a pause of 0, 12, 25 or 50, but found '20'"},
        {"mover 1-4", "mover 5-4", "the mover's length is 4; expected 5 to 16"},
        {"parallax 1,2", "drift 1,2", "expected a drift of even numbers"},
        {"layer 4x2", "layer 4,2", "this figure is in no layer"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Loaded loaded = load_text(replaced(sample(), cases[i][0], cases[i][1]));
        expect_contains(loaded.messages, cases[i][2]);
        const char *saved = saved_as(loaded.world, "w.txt").data;
        assert_string_equal(load_text(saved).messages, "");
        expect_contains(saved, strrchr(cases[i][1], ' '));
    }
}

static void grids_are_checked(void **unused)
{
    static const char *const cases[][3] = {
        {"@kp", "@?p", "9:2: error: '?' stands for no tile"},
        {"@kp", "@k", "9:16: error: this row has 15 cells; expected 16"},
        {"@kp", "@ k", "expected a row without spaces"},
        {EMPTY_ROW, "", "6:1: error: room 1 has 15 rows"},
        {"k┌", "p┌", "'p' stands for no tile"},
        {"at 2,2", "at 1,2", "error: room 2 overlaps room 1 at screen 1,2"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        expect_contains(load_text(replaced(sample(), cases[i][0], cases[i][1])).messages,
                        cases[i][2]);
    const char *wide = grid_of("", "................................\n");
    expect_contains(
        load_text(arena_printf(test_arena(), "S-NET world\nroom at 63,0\n%s", wide)).messages,
        "room 1, of 2x1 screens at 63,0, runs off the map");
}

static void edit_at_random(World *world, uint32_t *seed)
{
    const World *other = load_bytes("a.dat", random_dat(*seed, 1)).world;
    Room *room = &world->rooms[random_below(seed, world->room_count)];
    switch (random_below(seed, 5)) {
    case 0:
        room->size = other->rooms->size;
        room->tiles = other->rooms->tiles;
        break;
    case 1:
        room->layers = other->rooms->layers;
        room->layer_count = min_int(other->rooms->layer_count, random_below(seed, 3));
        break;
    case 2:
        room->colour = other->rooms->colour;
        room->music = other->rooms->music;
        break;
    case 3:
        room->tiles[random_below(seed, room_area(room))] = other->rooms->tiles[0];
        break;
    default: {
        Room copy = *room;
        *world_add_room(world, NULL, copy.size) = copy;
    }
    }
}

/* save_world fails unless saving succeeds, and both forms must then agree. */
static void damaged_and_edited_worlds_save_what_they_hold(void **unused)
{
    uint32_t seed = 1;
    for (int round = 0; round < 300; round++) {
        char *text = arena_copy_string(test_arena(), sample());
        int start = (int)strlen("; head\nS-NET world\n");
        for (int i = 0; i < round % 8; i++)
            text[start + random_below(&seed, (int)strlen(text) - start)] =
                "\n\r ;=k0\xFF\x1A"[random_below(&seed, 9)];
        World *world = load_text(text).world;
        if (!world)
            continue;
        for (int i = 0; i < round % 3; i++)
            edit_at_random(world, &seed);
        const World *again = load_bytes("w.txt", saved_as(world, "w.txt")).world;
        expect_same_bytes(saved_as(again, "w.dat"), saved_as(world, "w.dat"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statements_are_read),
        cmocka_unit_test(files_as_people_save_them_load_alike_and_save_unchanged),
        cmocka_unit_test(edits_change_only_their_own_lines),
        cmocka_unit_test(comments_move_with_their_room),
        cmocka_unit_test(room_from_another_world_brings_its_legend),
        cmocka_unit_test(mistakes_are_named_and_kept_as_comments),
        cmocka_unit_test(grids_are_checked),
        cmocka_unit_test(damaged_and_edited_worlds_save_what_they_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
