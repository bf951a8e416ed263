#include "base/hash.h"
#include "base/path.h"
#include "editor/screen/hands.h"
#include "jsw/kinds.h"
#include "scene/kinds.h"
#include "system/writing.h"
#include "ui/play_screen.h"

static void the_keyboard_alone_draws_a_rectangle(void **unused)
{
    edit_new("joe");
    press(SDLK_r);
    press(SDLK_UP);
    Point corner = editor_cell(editor);
    key_down(SDL_SCANCODE_SPACE);
    press(SDLK_UP);
    press(SDLK_LEFT);
    key_up(SDL_SCANCODE_SPACE);
    run_ticks(1);
    assert_string_equal(label_at(editor->draft, point_add(corner, (Point){-1, 0})), "brick");
    assert_string_equal(label_at(editor->draft, point_add(corner, (Point){1, 0})), "empty");
}

static void a_selection_is_cut_and_pasted(void **unused)
{
    edit_new("joe");
    paint_something();
    press(SDLK_s);
    drag((Point){6, 2}, (Point){9, 4});
    press_with(KMOD_CTRL, SDLK_x);
    press_with(KMOD_CTRL, SDLK_v);
    drag((Point){20, 5}, (Point){20, 5});
    assert_string_equal(label_at(editor->draft, (Point){5, 3}), "brick");
    assert_string_equal(label_at(editor->draft, (Point){6, 3}), "empty");
    assert_string_equal(label_at(editor->draft, (Point){21, 6}), "brick");
}

static void what_was_pasted_can_be_flipped(void **unused)
{
    edit_new("joe");
    paint_something();
    press(SDLK_s);
    drag((Point){7, 3}, (Point){9, 3});
    press_with(KMOD_CTRL, SDLK_c);
    press_with(KMOD_CTRL, SDLK_v);
    drag((Point){20, 5}, (Point){20, 5});
    press_with(KMOD_CTRL, SDLK_f);
    assert_string_equal(label_at(editor->draft, (Point){20, 5}), "empty");
    assert_string_equal(label_at(editor->draft, (Point){22, 5}), "brick");
    assert_string_equal(label_at(editor->draft, (Point){5, 3}), "brick");
}

static void a_search_finds_a_wire_that_joins_as_it_is_dragged(void **unused)
{
    edit_new("snet");
    press(SDLK_SLASH);
    type_text("zzz");
    run_ticks(1);
    expect_contains(shown_text(), "No such tile");
    press(SDLK_ESCAPE);
    press(SDLK_SLASH);
    enter_text("WIRE mid");
    drag((Point){2, 2}, (Point){4, 4});
    assert_string_equal(label_at(editor->draft, (Point){3, 2}), "midair wire straight");
    assert_string_equal(label_at(editor->draft, (Point){4, 2}), "midair wire down left");
    press_with(KMOD_CTRL, SDLK_z);
    assert_true(draft_is_saved(editor->draft));
}

static void zooming_keeps_the_cell_under_the_mouse(void **unused)
{
    edit_new("joe");
    Point at = at_cell((Point){30, 5});
    int before = editor->viewport.cell;
    mouse(INPUT_MOUSE_MOVE, 0, at);
    app_send(app, (Input){INPUT_WHEEL, .wheel = {0, 3}});
    run_ticks(1);
    drag_between(SDL_BUTTON_LEFT, at, at);
    assert_true(editor->viewport.cell > before);
    assert_string_equal(label_at(editor->draft, (Point){30, 5}), "brick");
    Point corner = editor->viewport.corner;
    drag_between(SDL_BUTTON_MIDDLE, at, point_add(at, (Point){-9, 7}));
    assert_true(point_equal(editor->viewport.corner, point_add(corner, (Point){-9, 7})));
}

static void a_link_is_dragged_from_end_to_end(void **unused)
{
    edit_new("joe");
    choose("teleport");
    drag((Point){4, 4}, (Point){20, 9});
    drag((Point){20, 9}, (Point){21, 8});
    assert_true(point_equal(last_thing()->at, (Point){4, 4}));
    assert_true(point_equal(last_thing()->to, (Point){21, 8}));
    drag_between(SDL_BUTTON_RIGHT, at_cell((Point){4, 4}), at_cell((Point){4, 4}));
    assert_null(room_find_thing(editor_world(editor), draft_room(editor->draft), ROLE_TELEPORT));
}

static void the_next_thing_is_like_the_last(void **unused)
{
    edit_new("scene");
    choose("enemy");
    drag((Point){4, 2}, (Point){4, 2});
    click_on("speed");
    enter_text("fast");
    expect_contains(shown_text(), "Expected a number from 0 to 100");
    press(SDLK_ESCAPE);
    drag((Point){4, 2}, (Point){4, 2});
    click_on("speed");
    enter_text("2.25");
    drag((Point){9, 2}, (Point){9, 2});
    assert_true(point_equal(thing_cell(editor_world(editor), last_thing()), (Point){9, 2}));
    assert_int_equal(last_thing()->values[ENEMY_SPEED], 2250);
}

static void a_screen_gets_a_title_an_exit_and_a_graphic(void **unused)
{
    const char *path = edit_new("jsw");
    Point pixel = at_target((Target){EDITOR_PIXEL, 9});
    drag_between(SDL_BUTTON_LEFT, at_target((Target){EDITOR_INK, 3}), pixel);
    drag_between(SDL_BUTTON_LEFT, pixel, pixel);
    press(SDLK_TAB);
    click_on("title");
    enter_text("Attic");
    click_on("exit up");
    run_ticks(1);
    click_on("0002");
    run_ticks(1);
    press_with(KMOD_CTRL, SDLK_s);
    const Room *room = kept(level_open(path))->world->rooms;
    assert_string_equal(room->title, "Attic");
    assert_int_equal(room->exits[UP].room, 1);
    assert_int_equal(room->graphics[0].pixels[1][1], 3);
}

static void a_figure_is_added_and_dragged(void **unused)
{
    edit_new("snet");
    click_on("Layers");
    run_ticks(1);
    click_on("Add a layer");
    run_ticks(1);
    const Room *room = draft_room(editor->draft);
    Figure before = room->layers[room->layer_count - 1].figures[0];
    drag((Point){1, 1}, (Point){4, 1});
    const Figure *after = room->layers[room->layer_count - 1].figures;
    assert_int_equal(after->x, before.x + 3 * editor_world(editor)->schema->tile_size);
    assert_int_equal(after->y, before.y);
}

static void problems_show_as_they_are_made_and_lead_to_their_room(void **unused)
{
    edit_new("george");
    wait_for_text("No problems");
    press_with(KMOD_CTRL, SDLK_n);
    wait_for_text("2 problems");
    press(SDLK_HOME);
    press(SDLK_F7);
    expect_contains(shown_text(), "map 2 has no start");
    press(SDLK_RETURN);
    assert_int_equal(editor->draft->room, 1);
}

static void a_play_test_starts_at_the_cursor_and_returns(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        edit_new(games[i].id);
        Point cell = {5, 4};
        press(SDLK_r);
        drag_between(SDL_BUTTON_RIGHT, at_cell((Point){4, 2}), at_cell((Point){6, 4}));
        mouse(INPUT_MOUSE_MOVE, 0, at_cell(cell));
        command_do(editor, DO_PLAY);
        assert_false(screen_is_on_top(&editor->screen));
        Box hero = play_status(((PlayScreen *)app->top)->attempt->play).hero;
        assert_true(box_overlaps(hero, box_of_cell(cell, editor_world(editor)->schema->tile_size)));
        run_ticks(2);
        press(SDLK_ESCAPE);
        assert_true(screen_is_on_top(&editor->screen));
    }
}

static void a_level_with_errors_is_not_played(void **unused)
{
    edit_new("joe");
    command_do(editor, DO_CLEAR_ROOM);
    press(SDLK_F5);
    expect_contains(shown_text(), "the level has no hero");
}

static void the_solver_draws_a_route_or_says_there_is_none(void **unused)
{
    open_editor(write_test_file(scratch_folder(), "a.txt", easy_joe()));
    press(SDLK_F6);
    wait_for_text("Solved");
    const SolverReport *report = &editor->report;
    assert_int_equal(point_cell(report->way[0].at, 16).x, 0);
    assert_true(point_cell(report->way[report->way_length - 1].at, 16).x >= 2);
    drag((Point){1, 0}, (Point){1, 0});
    press(SDLK_F6);
    wait_for_text("Unsolvable");
    assert_int_equal(report->way_length, 0);
}

static void the_solvers_findings_are_warnings_at_their_cells(void **unused)
{
    open_editor(
        write_test_file(scratch_folder(), "a.txt", joe_text("O  # \n#####\n", "LevelExit: 5 1")));
    press(SDLK_F6);
    wait_for_text("Unsolvable");
    const Room *room = draft_room(editor->draft);
    const bool *is_reached = solver_report_reach(&editor->report, room);
    assert_true(is_reached[2]);
    assert_false(is_reached[4]);
    const Problem *last = problem_at(editor, problem_count(editor) - 1);
    assert_true(editor->report.warnings.count > 0 && last->is_from_solver);
    press(SDLK_F7);
    press(SDLK_END);
    press(SDLK_RETURN);
    assert_true(point_equal(editor_cell(editor), last->cell));
    paint_something();
    expect_contains(shown_text(), "Before: Unsolvable");
    press(SDLK_ESCAPE);
    assert_null(strstr(shown_text(), "Unsolvable"));
}

static void from_a_later_room_the_earlier_ones_are_not_called_unreached(void **unused)
{
    open_editor(
        write_test_file(scratch_folder(), "a.txt",
                        bytes_of("Medley level\n\nroom a\nJ.X\n###\n\nroom b\nJ.X\n###\n")));
    press(SDLK_END);
    press(SDLK_F6);
    wait_for_text("Solved in");
    assert_int_equal(editor->report.warnings.count, 0);
}

static void a_room_is_dragged_across_the_map(void **unused)
{
    edit_new("snet");
    command_do(editor, DO_CLEAR_LEVEL);
    Point before = draft_room(editor->draft)->place;
    press(SDLK_m);
    Box map = app->canvas.whole;
    drag_between(SDL_BUTTON_LEFT, box_centre(map), (Point){map.w / 2, map.h * 5 / 6});
    Point step = editor_world(editor)->schema->size_step;
    assert_true(
        point_equal(draft_room(editor->draft)->place, point_add(before, (Point){0, step.y})));
}

/* Whatever would save, open or leave is skipped, so that it stays within its own folders. */
static void poke(uint32_t *seed)
{
    static const SDL_Keycode keys[] = {SDLK_UP,    SDLK_DOWN,   SDLK_LEFT,
                                       SDLK_RIGHT, SDLK_RETURN, SDLK_SPACE};
    Point at = {random_below(seed, app->canvas.whole.w), 0};
    at.y = ROW_HEIGHT * 2 + random_below(seed, app->canvas.whole.h);
    CommandId id = DO_UNDO + random_below(seed, DO_PLAY - DO_UNDO + TOOL_COUNT + DIRECTION_COUNT);
    int choice = random_below(seed, 12);
    if (choice < 6)
        mouse(INPUT_MOUSE_DOWN + choice % 3, SDL_BUTTON_LEFT + 2 * (random_below(seed, 5) == 0),
              at);
    else if (choice < 8)
        press(keys[random_below(seed, COUNT(keys))]);
    else if (!screen_is_on_top(&editor->screen))
        press(SDLK_ESCAPE);
    else if (id != DO_APPEND)
        command_do(editor, id < DO_PLAY ? id : id - DO_PLAY + DO_TOOL);
}

static void any_input_can_be_undone(void **unused)
{
    enum { POKES = 400 };
    for (int i = 0; i < game_count; i++) {
        edit_new(games[i].id);
        const char *before = world_text(test_arena(), editor_world(editor));
        uint32_t seed = (uint32_t)i;
        for (int left = POKES; left > 0; left--) {
            poke(&seed);
            run_ticks(1);
        }
        assert_false(draft_is_saved(editor->draft));
        while (draft_undo(editor->draft)) {}
        expect_same_text(world_text(test_arena(), editor_world(editor)), before);
        restart_app();
    }
}

static void a_problem_leads_to_its_cell(void **unused)
{
    const char *const mistakes[][2] = {
        {"joe", "blue door"}, {"jsw", "start"}, {"scene", "ball"}, {"snet", "door"}};
    const Point cells[] = {{5, 3}, {0, 4}, {6, 10}, {5, 3}};
    for (int i = 0; i < COUNT(mistakes); i++) {
        edit_new(mistakes[i][0]);
        choose(mistakes[i][1]);
        drag(cells[i], cells[i]);
        mouse(INPUT_MOUSE_MOVE, 0, at_cell((Point){1, 1}));
        press(SDLK_F7);
        press(SDLK_RETURN);
        assert_true(point_equal(editor_cell(editor), cells[i]));
    }
}

static void a_guardian_takes_its_patrol_along(void **unused)
{
    edit_new("jsw");
    choose("horizontal guardian");
    drag((Point){8, 2}, (Point){10, 2});
    assert_int_equal(last_thing()->values[GUARDIAN_FROM], 1);
    click_on("from");
    enter_text("9");
    drag((Point){10, 2}, (Point){7, 3});
    press_with(KMOD_SHIFT, SDLK_RIGHT);
    assert_int_equal(last_thing()->values[GUARDIAN_FROM], 7);
    assert_int_equal(last_thing()->values[GUARDIAN_TO], 29);
}

static void a_guardian_is_drawn_frame_by_frame(void **unused)
{
    const char *path = edit_new("jsw");
    choose("vertical guardian");
    drag((Point){8, 2}, (Point){8, 2});
    click_on("Draw its frames");
    run_ticks(1);
    for (int i = 0; i < SPRITE_FRAMES; i++)
        press(SDLK_DELETE);
    expect_contains(shown_text(), "needs a frame");
    press(SDLK_c);
    key_down(SDL_SCANCODE_SPACE);
    press(SDLK_RIGHT);
    key_up(SDL_SCANCODE_SPACE);
    press(SDLK_n);
    press(SDLK_f);
    press_with(KMOD_SHIFT, SDLK_DOWN);
    press_with(KMOD_CTRL, SDLK_s);

    const World *world = kept(level_open(path))->world;
    const Room *room = world->rooms;
    const Sprite *sprite = NULL;
    for (int i = 0; i < room->thing_count && !sprite; i++)
        sprite = thing_sprite(world, room, &room->things[i]);
    const Sprite drawn = {
        "mine", 2, {[0][0] = {SHADE_FULL, SHADE_FULL}, [1][1] = {[14] = SHADE_FULL, SHADE_FULL}}};
    assert_non_null(sprite);
    assert_memory_equal(sprite, &drawn, sizeof drawn);

    while (!screen_is_on_top(&editor->screen))
        press_with(KMOD_CTRL, SDLK_z);
    assert_int_equal(draft_room(editor->draft)->sprite_count, 0);
}

static void a_layer_changes_places(void **unused)
{
    edit_new("snet");
    const Room *room = draft_room(editor->draft);
    Layer first = room->layers[0];
    click_on("Layers");
    run_ticks(1);
    click_on("layer order");
    enter_text("2");
    assert_int_equal(editor->layer, 1);
    assert_ptr_equal(room->layers[1].figures, first.figures);
}

static void an_exit_to_a_missing_room_shows_its_name(void **unused)
{
    const char *path = path_join(test_arena(), edit_new("jsw"), "lev0002.txt");
    assert_null(os_remove(path));
    wait_for_text("Reloaded");
    press(SDLK_TAB);
    expect_contains(shown_text(), "0002?");
}

static void a_guardians_colour_is_chosen_from_samples(void **unused)
{
    edit_new("jsw");
    choose("vertical guardian");
    drag((Point){8, 2}, (Point){8, 2});
    int before = last_thing()->values[GUARDIAN_COLOUR];
    click_on("colour");
    run_ticks(1);
    press(SDLK_UP);
    press(SDLK_RETURN);
    assert_int_equal(last_thing()->values[GUARDIAN_COLOUR], before - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_APP(the_keyboard_alone_draws_a_rectangle),
        WITH_APP(a_selection_is_cut_and_pasted),
        WITH_APP(what_was_pasted_can_be_flipped),
        WITH_APP(a_search_finds_a_wire_that_joins_as_it_is_dragged),
        WITH_APP(zooming_keeps_the_cell_under_the_mouse),
        WITH_APP(a_link_is_dragged_from_end_to_end),
        WITH_APP(the_next_thing_is_like_the_last),
        WITH_APP(a_screen_gets_a_title_an_exit_and_a_graphic),
        WITH_APP(a_figure_is_added_and_dragged),
        WITH_APP(problems_show_as_they_are_made_and_lead_to_their_room),
        WITH_APP(a_play_test_starts_at_the_cursor_and_returns),
        WITH_APP(a_level_with_errors_is_not_played),
        WITH_APP(the_solver_draws_a_route_or_says_there_is_none),
        WITH_APP(the_solvers_findings_are_warnings_at_their_cells),
        WITH_APP(from_a_later_room_the_earlier_ones_are_not_called_unreached),
        WITH_APP(a_room_is_dragged_across_the_map),
        WITH_APP(any_input_can_be_undone),
        WITH_APP(a_problem_leads_to_its_cell),
        WITH_APP(a_guardian_takes_its_patrol_along),
        WITH_APP(a_guardian_is_drawn_frame_by_frame),
        WITH_APP(a_layer_changes_places),
        WITH_APP(an_exit_to_a_missing_room_shows_its_name),
        WITH_APP(a_guardians_colour_is_chosen_from_samples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
