/* All that a level of Medley says can be edited. */
#include "editor/screen/hands.h"
#include "rules/numbers.h"

static const char *path;

static void edit_text_of(const char *rooms)
{
    path = write_test_file(
        scratch_folder(), "a.txt",
        bytes_of(arena_printf(test_arena(),
                              "Medley level\n; mine\n# = block\n. = empty\nJ = joe\nX = exit\n%s",
                              rooms)));
    open_editor(path);
}

static void edit_two_rooms(void)
{
    edit_text_of("\nroom cellar\n........\nJ......X\n########\n"
                 "\nroom attic\n........\nJ......X\n########\n");
}

static void search(const char *words)
{
    press(SDLK_SLASH);
    enter_text(words);
}

static void click_cell(int x, int y)
{
    drag((Point){x, y}, (Point){x, y});
}

static const World *saved_world(void)
{
    press_with(KMOD_CTRL, SDLK_s);
    const Level *level = kept(level_open(path));
    assert_true(level_is_playable(level));
    expect_contains(read_test_file(path).data, "; mine");
    return level->world;
}

static void expect_rooms(const World *world, const char *expected)
{
    Buffer names = {.arena = test_arena()};
    for (int i = 0; i < world->room_count; i++)
        buffer_printf(&names, "%s,", world->rooms[i].name);
    assert_string_equal(names.data, expected);
}

static void rooms_keep_their_names_and_are_played_as_listed(void **unused)
{
    edit_two_rooms();
    press(SDLK_TAB);
    click_on("name");
    enter_text("wine cellar");
    press_with(KMOD_CTRL, SDLK_n);
    expect_rooms(saved_world(), "wine cellar,room2,attic,");
    press(SDLK_END);
    press_with(KMOD_CTRL, SDLK_PAGEUP);
    press_with(KMOD_CTRL, SDLK_PAGEUP);
    assert_int_equal(editor_world(editor)->first_room, 0);
    press(SDLK_END);
    press_with(KMOD_CTRL, SDLK_DELETE);
    expect_rooms(saved_world(), "attic,wine cellar,");
}

static void a_fifth_hero_is_refused(void **unused)
{
    edit_two_rooms();
    search("george");
    drag((Point){1, 0}, (Point){4, 0});
    expect_contains(shown_text(), "at most 4 heroes");
    assert_int_equal(room_count_tiles(editor_world(editor), draft_room(editor->draft), ROLE_START),
                     4);
}

static void teleports_pair_up_as_they_are_placed(void **unused)
{
    edit_two_rooms();
    search("teleport");
    for (int x = 1; x <= 4; x++)
        click_cell(x, 0);
    const Tile *tiles = saved_world()->rooms->tiles;
    for (int x = 1; x <= 4; x++)
        assert_int_equal(tile_number(tiles[x]), (x + 1) / 2);
}

static void a_piece_gets_its_course_and_turns_round_in_a_flip(void **unused)
{
    edit_two_rooms();
    search("piece");
    click_cell(1, 0);
    click_on("steps");
    enter_text("5");
    click_on("direction");
    run_ticks(1);
    click_on("right");
    run_ticks(1);
    press_with(KMOD_CTRL, SDLK_f);
    Tile piece = saved_world()->rooms->tiles[6];
    assert_int_equal(piece_steps(piece), 5);
    assert_int_equal(piece_direction(piece), LEFT);
}

static void a_tile_is_defined_changed_and_removed(void **unused)
{
    edit_two_rooms();
    press_with(KMOD_CTRL, SDLK_t);
    enter_text("boulder");
    expect_contains(shown_text(), "will not do");
    press(SDLK_ESCAPE);
    const char *const names[] = {"crate", "barrel"};
    for (int i = 0; i < COUNT(names); i++) {
        press_with(KMOD_CTRL, SDLK_t);
        enter_text(names[i]);
        click_cell(2 + i, 1);
    }
    click_on("deadly");
    saved_world();
    expect_contains(read_test_file(path).data, "new barrel solid deadly");

    search("crate");
    command_do(editor, DO_UNDEFINE_TILE);
    const World *world = saved_world();
    assert_null(strstr(read_test_file(path).data, "crate"));
    assert_null(room_kind_at(world, world->rooms, (Point){2, 1})->name);
    assert_string_equal(room_kind_at(world, world->rooms, (Point){3, 1})->name, "barrel");
}

static void an_appended_room_brings_the_tiles_that_it_defines(void **unused)
{
    edit_text_of("c = new crate solid\n\nroom shed\nJcX\n");
    const char *other = path;
    edit_text_of("b = new barrel deadly\n\nroom yard\nJbX\n");
    edit_append(editor->draft, level_open(other));
    const World *world = saved_world();
    expect_rooms(world, "yard,shed,");
    assert_string_equal(room_kind(world, &world->rooms[0], 1)->name, "barrel");
    assert_string_equal(room_kind(world, &world->rooms[1], 1)->name, "crate");
}

static void the_help_has_the_whole_table_of_what_acts_on_what(void **unused)
{
    edit_two_rooms();
    press(SDLK_F1);
    Buffer pages = {.arena = test_arena()};
    for (; !screen_is_on_top(&editor->screen); press(SDLK_SPACE))
        buffer_printf(&pages, "%s", shown_text());
    for (const Interaction *row = editor_world(editor)->schema->interactions; row->rule; row++) {
        expect_contains(pages.data, row->rule);
        expect_contains(pages.data, row->acts_on);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_APP(rooms_keep_their_names_and_are_played_as_listed),
        WITH_APP(a_fifth_hero_is_refused),
        WITH_APP(teleports_pair_up_as_they_are_placed),
        WITH_APP(a_piece_gets_its_course_and_turns_round_in_a_flip),
        WITH_APP(a_tile_is_defined_changed_and_removed),
        WITH_APP(an_appended_room_brings_the_tiles_that_it_defines),
        WITH_APP(the_help_has_the_whole_table_of_what_acts_on_what),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
