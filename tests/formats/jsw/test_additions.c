/* The lines for sprites, the first screen and the rules of 1984, and screens' codes. */
#include "jsw/schema.h"
#include "screens.h"

#define ROW "%! ....-+##........ ################\n"
#define FOUR(text) text text text text
#define BLOB "%!sprite blob\n" FOUR(FOUR(ROW))
#define GUARDIAN "%!guardian vertical x=3 y=4 sprite=Blob\n"

static const char *screen_with(const char *lines)
{
    return arena_printf(test_arena(), "%s%s", plain_screen(), lines);
}

static const char *saved_text(const World *world)
{
    return save_world(&jsw_format, world, "house").items[0].bytes.data;
}

static void a_guardian_wears_a_sprite_that_is_drawn_anywhere_in_its_file(void **unused)
{
    Loaded loaded = load_screen(screen_with(GUARDIAN BLOB));
    assert_string_equal(loaded.messages, "");
    const Room *room = loaded.world->rooms;
    const Sprite *sprite = thing_sprite(loaded.world, room, &room->things[1]);
    assert_int_equal(sprite->frame_count, 2);
    assert_memory_equal(&sprite->shades[0][15][3], ((const uint8_t[]){0, 1, 2, 3, 3, 0}), 6);
    assert_string_equal(saved_text(loaded.world), screen_with(GUARDIAN BLOB));
}

static void a_changed_sprite_keeps_its_comments_and_line_ends(void **unused)
{
    const char *text = screen_with(replaced(BLOB, "#\n%! ", "#  % its hat\r\n% its face\n%! "));
    World *world = load_screen(text).world;
    world->rooms->sprites->shades[0][0][0] = SHADE_FULL;
    assert_string_equal(saved_text(world), replaced(text, "%! ....", "%! #..."));
}

static void sprites_can_be_added_renamed_and_removed(void **unused)
{
    World *world = load_screen(screen_with(BLOB GUARDIAN)).world;
    Room *room = world->rooms;
    *ARENA_PUSH(world->arena, room->sprites, room->sprite_count) = (Sprite){"new", 1};
    memcpy(room->sprites[0].name, "blot", 4);
    expect_same_room(room, load_screen(saved_text(world)).world->rooms);
    room->sprite_count = room->things[1].sprite = 0;
    assert_null(strstr(saved_text(world), "%! "));
}

static void each_mistake_gets_one_message_and_can_be_saved(void **unused)
{
    const char *const cases[][2] = {
        {"%!sprite\n", "117:9: error: expected a sprite's name"},
        {"%!sprite blob\n" ROW, "117:14: error: the sprite has 1 row; expected 16"},
        {BLOB ROW, "warning: this row is taken for a comment; a sprite has 16"},
        {replaced(BLOB, "-+", "-x"), "118:9: error: expected '.' for a clear pixel"},
        {replaced(BLOB, "-+", "-"), "error: this frame's row has 15 pixels; expected 16"},
        {"%!sprite blob\n" FOUR(ROW ROW ROW) ROW ROW ROW "%! ................\n",
         "this row has 1 frame; expected 2"},
        {BLOB BLOB, "has a sprite named blob already"},
        {BLOB "%!guardian vertical x=3 y=4 sprite=blub\n",
         "expected the name of one of this screen's sprites"},
        {"%!rules 1985\n", "expected 'rules 1984'"},
        {"%!rules 1984 lives=300\n", "lives"},
        {"%!alike 2 3\n",
         "warning: this line is taken for a comment; it needs a line '%!rules 1984'"},
        {"%!maria x=1 y=1\n", "it needs a line '%!rules 1984'"},
        {"%!rules 1984\n%!alike 2\n", "a tile's digit"},
        {"%!rules 1984\n%!curve down 100x3 29x2\n", "a curve has up to 128 steps"},
        {"%!guardian vertical x=1 y=1 from=2\n%!rules 1984\n", "top=, bottom="},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Loaded loaded = load_screen(screen_with(cases[i][0]));
        expect_contains(loaded.messages, cases[i][1]);
        assert_int_equal(loaded.diagnostics.count, 1);
        Loaded again = load_screen(saved_text(loaded.world));
        assert_int_equal(again.diagnostics.errors, 0);
        expect_same_room(loaded.world->rooms, again.world->rooms);
    }
}

static void rule_lines_add_up_and_are_kept_as_they_were_typed(void **unused)
{
    const char *text =
        screen_with("%!alike 8,2\n%!rules 1984 lives=2 % few\n%!alike 2 9\n%!curve down 2x4, 1\n");
    World *world = load_screen(text).world;
    const SpectrumRules *rules = world->rooms->spectrum;
    assert_int_equal(rules->lives, 2);
    assert_int_equal(rules->alike[TILE_KILLER], 1 << TILE_AIR | 1 << TILE_FLOOR);
    assert_memory_equal(rules->curve.down, ((const uint8_t[]){4, 4, 1, 0}), 4);
    assert_string_equal(saved_text(world), text);
}

static void play_starts_on_the_screen_that_says_so(void **unused)
{
    const char *first = screen_with("%!first\n");
    World *world =
        load_world(&jsw_format, FILES("lev0001.txt", plain_screen(), "lev0002.txt", first));
    assert_int_equal(world->first_room, 1);
    world->first_room = 0;
    assert_string_equal(save_world(&jsw_format, world, "house").items[1].bytes.data,
                        plain_screen());
    expect_contains(
        load_files(&jsw_format, FILES("lev0001.txt", first, "lev0002.txt", first)).messages,
        "lev0002.txt:117:1: warning: screen 0001 says '%!first' too");
}

static void a_code_may_have_signs_and_a_comment_may_touch_an_exit(void **unused)
{
    const char *const exits[] = {"ab_1", "AB_1note", "ab_1% up", "ab_1, the attic"};
    for (int i = 0; i < COUNT(exits); i++) {
        const char *text = with_line(20, exits[i]);
        Loaded loaded =
            load_files(&jsw_format, FILES("lev0001.txt", text, "levab_1.txt", plain_screen()));
        assert_string_equal(loaded.messages, "");
        assert_string_equal(loaded.world->rooms[loaded.world->rooms->exits[UP].room].name, "ab_1");
        assert_string_equal(saved_text(loaded.world), text);
    }
    expect_contains(load_screen(with_line(20, "00012")).messages,
                    "20:5: warning: the up exit has more than 4");
    expect_contains(load_screen(with_line(20, "001% up")).messages,
                    "20:1: error: expected the up exit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guardian_wears_a_sprite_that_is_drawn_anywhere_in_its_file),
        cmocka_unit_test(a_changed_sprite_keeps_its_comments_and_line_ends),
        cmocka_unit_test(sprites_can_be_added_renamed_and_removed),
        cmocka_unit_test(each_mistake_gets_one_message_and_can_be_saved),
        cmocka_unit_test(rule_lines_add_up_and_are_kept_as_they_were_typed),
        cmocka_unit_test(play_starts_on_the_screen_that_says_so),
        cmocka_unit_test(a_code_may_have_signs_and_a_comment_may_touch_an_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
