#include "base/hash.h"
#include "jsw/level.h"
#include "jsw/schema.h"
#include "screens.h"

#define ADDITIONS                                                                                  \
    "%!rope x=4 % first\n%!arrow y=2\n%!rope   x=9 % second\n%!guardian horizontal x=3 y=4"

static const char *saved_text(const World *world)
{
    return save_world(&jsw_format, world, "level").items[0].bytes.data;
}

static void expect_round_trip(const World *world)
{
    World *again = load_world(&jsw_format, save_world(&jsw_format, world, "level"));
    assert_int_equal(again->room_count, world->room_count);
    for (int i = 0; i < world->room_count; i++)
        expect_same_room(&world->rooms[i], &again->rooms[i]);
}

static void expect_refusal(const World *world, const char *reason)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    jsw_format.save(world, "level", &(Files){.arena = test_arena()}, &diagnostics);
    expect_contains(diagnostics_first_error(&diagnostics), reason);
}

static World *plain_world(void)
{
    return load_screen(plain_screen()).world;
}

static void an_unchanged_screen_saves_byte_for_byte(void **unused)
{
    const char *const texts[] = {
        with_line(2, "3,14 \xFF  \r\n\r% odd"),
        with_line(115, ADDITIONS "\nThe end"),
        cut_before(plain_screen(), "\n1\n0\n"),
    };
    for (int i = 0; i < COUNT(texts); i++) {
        Files files =
            save_world(&jsw_format, load_world(&jsw_format, FILES("LEV000A.txt", texts[i])), "x");
        assert_string_equal(files.items[0].path, "LEV000A.txt");
        expect_same_bytes(files.items[0].bytes, bytes_of(texts[i]));
    }
}

static void an_edit_changes_only_its_value(void **unused)
{
    World *world = load_screen(with_line(5, AIR " % shelf")).world;
    world->rooms->tiles[33].id = 2;
    assert_string_equal(saved_text(world),
                        with_line(5, "02000000000000000000000000000000 % shelf"));
}

static void removing_a_thing_leaves_the_others_their_lines(void **unused)
{
    World *world = load_screen(with_line(115, ADDITIONS)).world;
    Room *room = world->rooms;
    memmove(&room->things[1], &room->things[2], sizeof(Thing) * (size_t)(--room->thing_count - 1));
    assert_string_equal(saved_text(world), with_line(115, strchr(ADDITIONS, '\n') + 1));
}

static void a_new_screen_is_written_with_comments_and_our_graphics(void **unused)
{
    World *world = plain_world();
    Room *room = world_add_room(world, "00b2", world->schema->max_size);
    room_add_thing(world, room, THING_ROPE, (Point){4, 2});
    room_add_thing(world, room, THING_START, (Point){9, 9});
    room->exits[LEFT].room = 0;
    Files files = save_world(&jsw_format, world, "level");
    assert_string_equal(files.items[1].path, "lev00b2.txt");
    expect_contains(files.items[1].bytes.data, "\n0001  % left\n");
    expect_contains(files.items[1].bytes.data, "\n%!rope x=5 y=3 length=32\n");
    assert_string_equal(load_files(&jsw_format, files).messages, "");
}

static void a_screen_under_another_name_is_saved_as_one_file(void **unused)
{
    World *world = load_world(&jsw_format, FILES("hall.txt", plain_screen(), "lev0002.txt", ""));
    assert_string_equal(save_world(&jsw_format, world, "copy.txt").items[0].path, "copy.txt");
    jsw_add_screen(world, "0002");
    expect_refusal(world, "name it lev0001.txt");
}

static void what_would_not_load_back_is_refused(void **unused)
{
    World *world = plain_world();
    world->rooms->title = "two\nlines";
    expect_refusal(world, "must each fit on one line");
    world = plain_world();
    world->rooms->exits[UP].name = "attic";
    expect_refusal(world, "the up exit cannot be 'attic'");
    world = plain_world();
    world->rooms->things[0].at.x = 32;
    expect_refusal(world, "the start's X is 33");
    world->rooms->thing_count = 0;
    expect_refusal(world, "exactly one start");
    world->rooms->name = "../x";
    expect_refusal(world, "its name must be 4");
    world = plain_world();
    jsw_add_screen(world, "0001");
    expect_refusal(world, "another screen has the same name");
}

static void a_line_in_error_that_stands_for_nothing_becomes_a_comment(void **unused)
{
    World *world = load_screen(with_line(115, "%!rope x=99")).world;
    assert_string_equal(saved_text(world), with_line(115, "% %!rope x=99"));
}

static void flipping_a_guardian_mirrors_its_beat(void **unused)
{
    World *world = load_screen(with_line(115, "%!guardian horizontal x=3 y=4 from=1 to=10")).world;
    Thing *guardian = &world->rooms->things[1];
    thing_kind(world, guardian)->mirror(guardian, world->rooms);
    expect_contains(saved_text(world), "direction=left colour=14 sprite=robot from=22 to=31");
}

static void edit_things(World *world, Room *room, uint32_t *seed)
{
    Point cell = room_cell(room, random_below(seed, room_area(room)));
    Thing *thing = &room->things[random_below(seed, room->thing_count)];
    Thing *last = &room->things[room->thing_count - 1];
    switch (random_below(seed, 4)) {
    case 0:
        room_add_thing(world, room, 1 + random_below(seed, THING_ROPE), cell);
        break;
    case 1:
        thing->at = cell;
        break;
    default:
        if (thing->kind != THING_START) {
            *thing = *last;
            room->thing_count -= random_below(seed, 2);
        }
    }
}

static void edit(World *world, uint32_t *seed)
{
    static const char *const texts[] = {NULL, "  Spaced", "100% \xFF", "$5"};
    Room *room = &world->rooms[random_below(seed, world->room_count)];
    const char **notes[] = {&room->title, &room->author, &room->info};
    Graphic *graphic = &room->graphics[random_below(seed, SCREEN_GRAPHICS)];
    switch (random_below(seed, 8)) {
    case 0:
        room->tiles[random_below(seed, room_area(room))].id = (uint16_t)random_below(seed, 10);
        break;
    case 1:
        *notes[random_below(seed, COUNT(notes))] = texts[random_below(seed, COUNT(texts))];
        break;
    case 2:
        graphic->flashing = !graphic->flashing;
        graphic->pixels[7][random_below(seed, GRAPHIC_SIZE)] = 3;
        break;
    case 3:
        room->colour = room->music = random_below(seed, SONGS);
        break;
    case 4:
        room->exits[random_below(seed, DIRECTION_COUNT)] = (Exit){"00zz", NO_ROOM};
        break;
    default:
        edit_things(world, room, seed);
    }
}

/* Drops or spoils a few bytes, or cuts the text short. */
static const char *damaged(const char *text, uint32_t *seed)
{
    static const char *const noise[] = {"", "x", "\n", "%", "7", ",", AIR, "\n%!arrow y=1\n"};
    int length = (int)strlen(text);
    int at = random_below(seed, 4) ? random_below(seed, length + 1)
                                   : random_below(seed, min_int(length + 1, 30));
    int dropped = random_below(seed, 8) ? random_below(seed, 12) : length;
    return arena_printf(test_arena(), "%.*s%s%s", at, text, noise[random_below(seed, COUNT(noise))],
                        text + min_int(at + dropped, length));
}

static void any_edits_of_any_screen_load_back_the_same(void **unused)
{
    for (uint32_t round = 0; round < 1500; round++) {
        uint32_t seed = round;
        const char *text = with_line(115, ADDITIONS);
        for (int i = random_below(&seed, 4); i > 0; i--)
            text = damaged(text, &seed);
        if (jsw_screen_certainty(bytes_of(text)) == NOT_MINE)
            continue;
        World *world = load_screen(text).world;
        for (int i = random_below(&seed, 12); i > 0; i--)
            edit(world, &seed);
        expect_round_trip(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unchanged_screen_saves_byte_for_byte),
        cmocka_unit_test(an_edit_changes_only_its_value),
        cmocka_unit_test(removing_a_thing_leaves_the_others_their_lines),
        cmocka_unit_test(a_new_screen_is_written_with_comments_and_our_graphics),
        cmocka_unit_test(a_screen_under_another_name_is_saved_as_one_file),
        cmocka_unit_test(what_would_not_load_back_is_refused),
        cmocka_unit_test(a_line_in_error_that_stands_for_nothing_becomes_a_comment),
        cmocka_unit_test(flipping_a_guardian_mirrors_its_beat),
        cmocka_unit_test(any_edits_of_any_screen_load_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
