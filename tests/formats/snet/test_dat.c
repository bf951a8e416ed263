#include "rules/track.h"
#include "snet/palette.h"
#include "worlds.h"

/* One screen at 3,5 that starts with a block and a mover, and has a layer with one figure. */
static Bytes small_dat(void)
{
    static const char start[] = "\x01\x0C\x14\x01\x22\xB3";
    static const char empty[254];
    static const char end[] = "\x6C\xA1"
                              "\x7B\x97\x12\x01"
                              "\xE5\x31\x90\xC8\x1D\x27";
    Buffer dat = {.arena = test_arena()};
    buffer_add(&dat, start, sizeof start - 1);
    buffer_add(&dat, empty, sizeof empty);
    buffer_add(&dat, end, sizeof end - 1);
    return buffer_bytes(&dat);
}

static Bytes with_byte(Bytes bytes, size_t offset, int value)
{
    char *copy = arena_string(test_arena(), bytes.data, bytes.size);
    copy[offset] = (char)value;
    return (Bytes){copy, bytes.size};
}

static void every_field_is_read(void **unused)
{
    Loaded loaded = load_bytes("WORLD.DAT", small_dat());
    assert_string_equal(loaded.messages, "");
    const Room *room = loaded.world->rooms;
    assert_true(point_equal(room->place, (Point){48, 80}));
    assert_int_equal(room->colour, 1 << 4 | 2 << 2 | 3);
    assert_int_equal(room->music, 5);

    const TileKind *mover = room_kind_at(loaded.world, room, (Point){1, 0});
    Track track = track_of(mover->variant, room->tiles[1].param);
    assert_string_equal(mover->label, "mover 2-3");
    assert_true(track.start == 1 && track.length == 3 && track.direction == RIGHT);
    assert_true(track.one_way && track.speed == 4 && track.pause == 12 && track.eased);

    const Layer *layer = room->layers;
    assert_true(point_equal(layer->drift, (Point){-2, 4}));
    assert_true(point_equal(layer->parallax, (Point){3, 7}));
    assert_true(point_equal(layer->size, (Point){2, 3}));
    Figure ring = {FIGURE_RING, 1, 2, 3, 100, 200, 30, 40};
    assert_memory_equal(layer->figures, &ring, sizeof ring);
}

static void random_worlds_come_back_through_the_text_form(void **unused)
{
    for (uint32_t seed = 0; seed < 12; seed++) {
        Bytes dat = random_dat(seed, 5);
        Loaded loaded = load_bytes("WORLD.DAT", dat);
        assert_int_equal(loaded.diagnostics.errors, 0);
        expect_same_bytes(saved_as(loaded.world, "a.dat"), dat);

        Bytes text = saved_as(loaded.world, "a.txt");
        loaded = load_bytes("a.txt", text);
        assert_int_equal(loaded.diagnostics.errors, 0);
        expect_same_bytes(saved_as(loaded.world, "a.dat"), dat);
        expect_same_bytes(saved_as(loaded.world, "a.txt"), text);
    }
}

static void cut_file_names_the_offset_room_and_field(void **unused)
{
    static const struct {
        size_t size;
        const char *field;
    } cuts[] = {
        {0, "the number of rooms\n"},
        {2, "the y on the map of room 1"},
        {5, "the mover byte at 1,0 of room 1"},
        {21, "the tile at 1,1 of room 1"},
        {261, "the music of room 1"},
        {265, "the number of figures of layer 1 of room 1"},
        {268, "the x of figure 1 of layer 1 of room 1"},
    };
    for (int i = 0; i < COUNT(cuts); i++) {
        Loaded loaded = load_bytes("WORLD.DAT", (Bytes){small_dat().data, cuts[i].size});
        expect_contains(loaded.messages,
                        arena_printf(test_arena(),
                                     "byte %zu: error: the file ends here; expected %s",
                                     cuts[i].size, cuts[i].field));
    }
    for (size_t size = 0; size < small_dat().size; size++)
        assert_int_equal(
            load_bytes("WORLD.DAT", (Bytes){small_dat().data, size}).diagnostics.errors, 1);
}

static void overlong_file_is_an_error(void **unused)
{
    Bytes dat = small_dat();
    dat.size++;
    expect_contains(load_bytes("WORLD.DAT", dat).messages,
                    "byte 272: error: the file goes on for 1 more byte; expected it to end after "
                    "the layers of room 1");
}

static void world_needs_a_room(void **unused)
{
    Loaded loaded = load_bytes("WORLD.DAT", (Bytes){"", 1});
    assert_null(loaded.world);
    expect_contains(loaded.messages, "byte 0: error: the number of rooms is 0");
}

static void name_decides_the_form_and_the_file(void **unused)
{
    const World *world = load_bytes("WORLD.DAT", small_dat()).world;
    assert_string_equal(save_world(&snet_format, world, "folder").items[0].path, "WORLD.DAT");
    assert_string_equal(save_world(&snet_format, world, "b.bin").items[0].path, "b.bin");
    expect_same_bytes(saved_as(world, "b.bin"), small_dat());
    expect_contains(saved_as(world, "B.TXT").data, "S-NET world\n");
}

static void save_refuses_what_the_file_cannot_hold(void **unused)
{
    World *world = load_bytes("WORLD.DAT", small_dat()).world;
    world->rooms->layers->drift.y = 3;
    Files files = {.arena = test_arena()};
    Diagnostics diagnostics = {.arena = test_arena()};
    snet_format.save(world, "a.txt", &files, &diagnostics);
    world->rooms->music = 32;
    snet_format.save(world, "a.dat", &files, &diagnostics);
    assert_int_equal(files.count, 0);
    expect_contains(messages_of(&diagnostics),
                    "a.txt: error: the y drift of layer 1 of room 1 has");
    expect_contains(messages_of(&diagnostics), "a.dat: error: the music of room 1 has");
}

static void files_are_claimed_by_name_or_by_fit(void **unused)
{
    assert_int_equal(snet_format.claim("world.Dat", bytes_of("")).depth, 1);
    Claim whole = snet_format.claim("castle.xyz", small_dat());
    assert_true(whole.certainty == MINE_BY_CONTENT && whole.depth == 0);
    Bytes head = {random_dat(3, 200).data, FORMAT_HEAD_SIZE};
    assert_int_equal(snet_format.claim("castle", head).certainty, MINE_BY_NAME);
    assert_int_equal(snet_format.claim("song.ogg", head).certainty, NOT_MINE);
    assert_int_equal(snet_format.claim("a.bin", with_byte(small_dat(), 0, 2)).certainty, NOT_MINE);
    assert_int_equal(snet_format.claim("a.dat", bytes_of("GEORGE\n")).certainty, NOT_MINE);
    assert_int_equal(snet_format.claim("a.txt", bytes_of("; mine\ns-net World\n")).certainty,
                     MINE_BY_CONTENT);
}

static void palette_follows_the_tile_table(void **unused)
{
    static const struct {
        int id;
        const char *name, *label;
    } samples[] = {
        {3, "slope", "slope bottom right"},
        {21, "slope", "thick steep slope top left"},
        {23, "half", "half right"},
        {29, "oneway", "oneway"},
        {165, "mover", "mover 16-16"},
        {178, "wire", "midair wire right down"},
        {194, "wire", "destroyable wire without left"},
        {202, "or", "or down"},
        {214, "alternator", "fast alternator"},
        {218, "bomb", "big bomb"},
        {228, "savepoint", "savepoint"},
        {230, "boss", "slime boss"},
        {255, "enemy", "invincible bull"},
    };
    const TileKind *palette = snet_world_new(test_arena())->palette;
    for (int i = 0; i < COUNT(samples); i++) {
        assert_string_equal(palette[samples[i].id].name, samples[i].name);
        assert_string_equal(palette[samples[i].id].label, samples[i].label);
    }
    for (int id = 1; id < SNET_TILE_COUNT; id++) {
        assert_true(palette[id].name && palette[id].art && palette[id].code == id);
        if (palette[id].mirror_code)
            assert_int_equal(palette[palette[id].mirror_code].mirror_code, id);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_is_read),
        cmocka_unit_test(random_worlds_come_back_through_the_text_form),
        cmocka_unit_test(cut_file_names_the_offset_room_and_field),
        cmocka_unit_test(overlong_file_is_an_error),
        cmocka_unit_test(world_needs_a_room),
        cmocka_unit_test(name_decides_the_form_and_the_file),
        cmocka_unit_test(save_refuses_what_the_file_cannot_hold),
        cmocka_unit_test(files_are_claimed_by_name_or_by_fit),
        cmocka_unit_test(palette_follows_the_tile_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
