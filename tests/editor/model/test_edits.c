#include "editor/model/drafts.h"
#include "editor/model/properties.h"
#include "editor/model/rooms.h"
#include "editor/model/scenery.h"
#include "editor/model/sprites.h"
#include "editor/model/whole_room.h"
#include "levels/level_save.h"
#include "rules/feeler.h"

static Draft *empty_draft(const char *game)
{
    Draft *draft = starter_draft(game);
    edit_clear_level(draft);
    draft_end_step(draft);
    return draft;
}

/* The top left corner of a room of Joe's, in his file's characters, with dots for spaces. */
static void draw(Draft *draft, const char *picture)
{
    for (Point cell = {0, 0}; *picture; picture++) {
        int id = world_find_tile(&draft->world, *picture == '.' ? ' ' : *picture);
        if (*picture != '\n')
            edit_paint(draft, cell, (Tile){(uint16_t)id});
        cell = *picture == '\n' ? (Point){0, cell.y + 1} : point_step(cell, RIGHT);
    }
    draft_end_step(draft);
}

static void expect_picture(const Draft *draft, const char *picture)
{
    char *found = arena_copy_string(test_arena(), picture);
    Point cell = {0, 0};
    for (char *at = found; *at; at++) {
        int code = room_kind_at(&draft->world, draft_room(draft), cell)->code;
        cell = *at == '\n' ? (Point){0, cell.y + 1} : point_step(cell, RIGHT);
        *at = (char)(*at == '\n' ? '\n' : code == ' ' ? '.' : code);
    }
    assert_string_equal(found, picture);
}

static void a_fill_does_not_pass_corners(void **unused)
{
    Draft *draft = empty_draft("joe");
    draw(draft, "..#.\n"
                ".#..\n"
                "#...\n");
    edit_fill(draft, (Point){0, 0}, tile_called(draft, "water"));
    expect_picture(draft, "ww#.\n"
                          "w#..\n"
                          "#...\n");
}

static void a_quick_stroke_leaves_no_gaps_and_is_one_step(void **unused)
{
    Draft *draft = empty_draft("joe");
    edit_line(draft, (Point){-2, 0}, (Point){1, 0}, tile_called(draft, "brick"));
    edit_line(draft, (Point){1, 0}, (Point){3, 2}, tile_called(draft, "brick"));
    expect_picture(draft, "##..\n"
                          "..#.\n"
                          "...#\n");
    draft_undo(draft);
    expect_picture(draft, "....\n"
                          "....\n");
}

static void a_tile_that_is_one_of_a_kind_moves(void **unused)
{
    Draft *draft = empty_draft("joe");
    draw(draft, "OQ{.}O\n");
    expect_picture(draft, ".Q..}O\n");
}

static void a_paste_replaces_cells_and_brings_things(void **unused)
{
    Draft *draft = empty_draft("joe");
    draw(draft, "O#.**\n"
                ".#.**\n");
    Thing teleport = thing_called(draft, "teleport", (Point){0, 1});
    teleport.to = (Point){9, 9};
    edit_add_thing(draft, teleport);
    Clip clip = clip_of(draft, (Box){0, 0, 2, 2});
    edit_paste(draft, &clip, (Point){3, 0});
    expect_picture(draft, "O#..#\n"
                          ".#..#\n");
    const Thing *copy = &draft_room(draft)->things[draft_room(draft)->thing_count - 1];
    assert_true(point_equal(copy->at, (Point){3, 1}) && point_equal(copy->to, (Point){12, 9}));
}

static void an_edit_that_changes_nothing_is_no_step(void **unused)
{
    Draft *draft = starter_draft("joe");
    edit_paint(draft, (Point){0, 0}, draft_room(draft)->tiles[0]);
    edit_paint(draft, (Point){-1, 0}, (Tile){0});
    edit_remove_thing(draft, 0);
    expect_contains(draft->refusal, "needs its exit");
    assert_true(draft_is_saved(draft));
    assert_false(draft_undo(draft));
}

static void a_saved_state_that_was_undone_and_replaced_is_gone(void **unused)
{
    Draft *draft = empty_draft("joe");
    draw(draft, "#\n");
    draft_mark_saved(draft, draft->base);
    draft_undo(draft);
    assert_false(draft_is_saved(draft));
    draw(draft, "*\n");
    assert_false(draft_is_saved(draft) || draft_redo(draft));
}

static void george_keeps_the_limits_of_his_own_editor(void **unused)
{
    Draft *draft = empty_draft("george");
    const World *world = &draft->world;
    edit_resize(draft, (Point){99, 99});
    assert_true(point_equal(draft_room(draft)->size, (Point){30, 24}));
    edit_rectangle(draft, (Box){0, 0, 30, 1}, tile_called(draft, "cage"));
    edit_rectangle(draft, (Box){0, 1, 30, 2}, tile_called(draft, "red diamond"));
    edit_fill(draft, (Point){5, 9}, tile_called(draft, "blue diamond"));
    assert_int_equal(room_count_tiles(world, draft_room(draft), ROLE_CAGE), 8);
    assert_int_equal(room_count_tiles(world, draft_room(draft), ROLE_ITEM), 91);
    for (int i = 0; i < 9; i++)
        edit_add_thing(draft, thing_called(draft, "feeler", (Point){i, 20}));
    assert_int_equal(draft_room(draft)->thing_count, 8);
    edit_resize(draft, (Point){1, 1});
    assert_true(point_equal(draft_room(draft)->size, (Point){10, 8}));
    assert_int_equal(draft_room(draft)->thing_count, 0);

    while (world->room_count < 45)
        edit_add_room(draft);
    assert_int_equal(edit_append(draft, level_open(project_path("levels/george"))), 5);
    assert_false(edit_add_room(draft));
    expect_contains(draft->refusal, "at most 50");
}

static void a_flip_swaps_curves_and_turns_feelers(void **unused)
{
    Draft *draft = empty_draft("george");
    edit_resize(draft, (Point){11, 8});
    edit_paint(draft, (Point){0, 0}, tile_called(draft, "left curve"));
    edit_paint(draft, (Point){5, 0}, tile_called(draft, "right curve"));
    int feeler = edit_add_thing(draft, thing_called(draft, "feeler", (Point){2, 3}));
    edit_flip(draft, room_cells(draft_room(draft)));
    assert_string_equal(label_at(draft, (Point){10, 0}), "right curve");
    assert_string_equal(label_at(draft, (Point){5, 0}), "left curve");
    const Thing *thing = &draft_room(draft)->things[feeler];
    assert_true(point_equal(thing->at, (Point){8, 3}));
    assert_int_equal(thing->values[FEELER_HEADING], DOWN);
}

static void a_flip_of_some_cells_leaves_the_rest_alone(void **unused)
{
    Draft *draft = empty_draft("joe");
    draw(draft, "#w*..#\n"
                "#w*...\n");
    Thing teleport = thing_called(draft, "teleport", (Point){1, 0});
    teleport.to = (Point){1, 1};
    int leaving = edit_add_thing(draft, teleport);
    teleport.at = (Point){0, 0};
    teleport.to = (Point){2, 0};
    int entering = edit_add_thing(draft, teleport);
    edit_flip(draft, (Box){1, 0, 4, 1});
    expect_picture(draft, "#..*w#\n"
                          "#w*...\n");
    const Thing *things = draft_room(draft)->things;
    assert_true(point_equal(things[leaving].at, (Point){4, 0}));
    assert_true(point_equal(things[leaving].to, (Point){1, 1}));
    assert_true(point_equal(things[entering].at, (Point){0, 0}));
    assert_true(point_equal(things[entering].to, (Point){3, 0}));
}

static void a_pasted_guardian_brings_its_sprite_once(void **unused)
{
    Draft *draft = empty_draft("jsw");
    int guardian = edit_add_thing(draft, thing_called(draft, "vertical guardian", (Point){4, 4}));
    assert_true(edit_rename_sprite(draft, edit_dress_thing(draft, guardian), "wasp"));
    Clip clip = clip_of(draft, (Box){4, 4, 1, 1});
    edit_add_room(draft);
    edit_remove_sprite(draft, 1);
    edit_add_sprite(draft, &(Sprite){"wasp", 1});
    edit_paste(draft, &clip, (Point){8, 4});
    edit_paste(draft, &clip, (Point){12, 4});
    const Room *room = draft_room(draft);
    const Sprite *worn = thing_sprite(&draft->world, room, &room->things[room->thing_count - 1]);
    assert_int_equal(room->sprite_count, 2);
    assert_string_equal(worn->name, "wasp-2");
    assert_memory_equal(worn->shades, clip.room.sprites->shades, sizeof worn->shades);
}

static void two_flips_change_nothing(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        Draft *draft = starter_draft(games[i].id);
        const char *before = world_text(test_arena(), &draft->world);
        edit_flip(draft, room_cells(draft_room(draft)));
        assert_string_not_equal(world_text(test_arena(), &draft->world), before);
        edit_flip(draft, room_cells(draft_room(draft)));
        expect_same_text(world_text(test_arena(), &draft->world), before);
    }
}

static void a_flip_turns_a_mover_and_keeps_the_rest_of_its_byte(void **unused)
{
    Draft *draft = empty_draft("snet");
    Tile mover = tile_called(draft, "mover 1-3");
    const Property *direction = draft->world.palette[mover.id].properties;
    edit_paint(draft, (Point){0, 0}, tile_with_value(mover, direction, RIGHT));
    edit_flip(draft, room_cells(draft_room(draft)));
    assert_int_equal(draft_room(draft)->tiles[draft_room(draft)->size.x - 1].param,
                     tile_with_value(mover, direction, LEFT).param);
}

static void a_shift_drops_what_leaves_but_not_what_is_needed(void **unused)
{
    Draft *draft = empty_draft("joe");
    draw(draft, "#*.\n");
    edit_add_thing(draft, thing_called(draft, "exit", (Point){0, 2}));
    edit_add_thing(draft, thing_called(draft, "teleport", (Point){0, 3}));
    edit_shift(draft, (Point){-1, 0});
    expect_picture(draft, "*..\n");
    assert_int_equal(draft_room(draft)->thing_count, 1);
    assert_true(point_equal(draft_room(draft)->things[0].at, (Point){0, 2}));
}

static void rooms_on_a_map_never_overlap(void **unused)
{
    Draft *draft = empty_draft("snet");
    Room first = *draft_room(draft);
    assert_true(edit_add_neighbour(draft, RIGHT));
    assert_int_equal(room_beyond(&draft->world, 0, RIGHT, (Point){0, 0}), 1);
    edit_place(draft, first.place);
    draft->room = 0;
    edit_resize(draft, point_scale(first.size, 2));
    assert_false(edit_add_neighbour(draft, RIGHT));
    assert_true(point_equal(draft_room(draft)->size, first.size));
    assert_int_equal(draft->world.rooms[1].place.x, first.place.x + first.size.x);
}

/* The rooms that exits lead through from the start, each known by the cell of its first tile. */
static const char *way_through(const Draft *draft, int exit)
{
    Level *level = reloaded(draft);
    const World *world = level->world;
    Buffer way = {.arena = test_arena()};
    for (int room = world->first_room; room != NO_ROOM;
         room = world->rooms[room].exits[exit].room) {
        int mark = 0;
        while (world->rooms[room].tiles[mark].id == 0)
            mark++;
        buffer_printf(&way, "%d", mark);
    }
    level_close(level);
    return way.data;
}

static Draft *three_marked_rooms(const char *game, bool side_by_side)
{
    Draft *draft = empty_draft(game);
    for (int mark = 1; mark <= 3; mark++) {
        assert_true(mark == 1 ||
                    (side_by_side ? edit_add_neighbour(draft, RIGHT) : edit_add_room(draft)));
        edit_paint(draft, (Point){mark, 0}, (Tile){1});
    }
    return draft;
}

static void side_exits_follow_their_rooms(void **unused)
{
    Draft *draft = three_marked_rooms("jsw", true);
    edit_move_room(draft, -1);
    assert_string_equal(draft_room(draft)->name, "0002");
    assert_true(edit_rename_room(draft, "hall"));
    assert_string_equal(way_through(draft, RIGHT), "123");
    edit_delete_room(draft);
    assert_string_equal(way_through(draft, RIGHT), "12");
}

static void next_exits_follow_the_order_of_play(void **unused)
{
    Draft *draft = three_marked_rooms("scene", false);
    draft->room = 0;
    edit_add_room(draft);
    edit_paint(draft, (Point){4, 0}, (Tile){1});
    assert_string_equal(way_through(draft, EXIT_NEXT), "1423");
    edit_move_room(draft, -1);
    assert_string_equal(way_through(draft, EXIT_NEXT), "4123");
    edit_delete_room(draft);
    assert_string_equal(way_through(draft, EXIT_NEXT), "123");
    draft->room = world_find_room(&draft->world, "02");
    edit_delete_room(draft);
    assert_string_equal(way_through(draft, EXIT_NEXT), "13");
}

static void a_name_must_suit_the_format(void **unused)
{
    Draft *draft = three_marked_rooms("jsw", true);
    assert_false(edit_rename_room(draft, "ballroom"));
    expect_contains(draft->refusal, "4 letters or digits");
    assert_false(edit_rename_room(draft, "0002") || edit_rename_room(draft, "../x"));
    draft->room = 0;
    assert_false(edit_rename_room(draft, "door"));
}

static void appended_scenes_follow_on_and_bring_their_pictures(void **unused)
{
    Draft *draft = empty_draft("scene");
    Level *other = level_open(project_path("levels/scene/Sugar Works"));
    int rooms = other->world->room_count;
    assert_int_equal(edit_append(draft, other), rooms);
    for (int i = 0; i < rooms; i++)
        assert_int_equal(draft->world.rooms[i].exits[EXIT_NEXT].room, i + 1);
    Level *level = reloaded(draft);
    expect_same_text(world_text(test_arena(), level->world),
                     world_text(test_arena(), &draft->world));
    assert_non_null(world_find_asset(level->world, ASSET_ART, "texture-13"));
    level_close(level);
    draft_undo(draft);
    assert_int_equal(draft->world.asset_count, 0);
}

static void a_borrowed_room_cannot_be_changed(void **unused)
{
    Files files = FILES("A/01/layout.txt", "0|0", "A/01/objs.txt", "nB\\01\ns1|1\ne2|2\n",
                        "B/01/layout.txt", "0|0", "B/01/objs.txt", "s1|1\ne2|2\n");
    Draft *draft = draft_of(level_of_files(&files));
    draft->room = world_find_room(&draft->world, "B/01");
    assert_int_equal(draft->room, 1);
    edit_paint(draft, (Point){0, 0}, (Tile){1});
    edit_flip(draft, room_cells(draft_room(draft)));
    assert_false(edit_delete_room(draft) || edit_move_room(draft, -1));
    expect_contains(draft->refusal, "another level");
    assert_true(draft_is_saved(draft));
}

static void a_property_takes_decimals_within_its_range(void **unused)
{
    PropertyValue speed = {{"speed", -2000, 2000, .decimals = 3}, 1500, .step = 1};
    int value = 0;
    assert_string_equal(property_text(test_arena(), &(Draft){0}, &speed), "1.5");
    assert_true(property_parse(&speed, " -1.001 ", &value));
    assert_int_equal(value, -1001);
    const char *const wrong[] = {"", "2.1", "1,5", "nan", "fast", "1e99"};
    for (int i = 0; i < COUNT(wrong); i++)
        assert_false(property_parse(&speed, wrong[i], &value));
    assert_int_equal(property_stepped(&speed, 1), 1600);
    assert_int_equal(property_stepped(&speed, 10), 2000);
}

static void a_figure_moves_in_its_list_and_the_others_close_up(void **unused)
{
    Draft *draft = starter_draft("snet");
    const Figure *before = draft_room(draft)->layers[0].figures;
    edit_move_figure(draft, 0, 2, 0);
    const Figure expected[] = {before[2], before[0], before[1], before[3]};
    assert_memory_equal(draft_room(draft)->layers[0].figures, expected, sizeof expected);
}

static void a_new_screen_is_not_the_one_that_another_side_waits_for(void **unused)
{
    Draft *draft = empty_draft("jsw");
    draft_change_room(draft)->exits[RIGHT] = (Exit){"0002", NO_ROOM};
    assert_true(edit_add_neighbour(draft, LEFT));
    assert_string_equal(draft_room(draft)->name, "0003");
    assert_int_equal(draft->world.rooms[0].exits[RIGHT].room, NO_ROOM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fill_does_not_pass_corners),
        cmocka_unit_test(a_quick_stroke_leaves_no_gaps_and_is_one_step),
        cmocka_unit_test(a_tile_that_is_one_of_a_kind_moves),
        cmocka_unit_test(a_paste_replaces_cells_and_brings_things),
        cmocka_unit_test(an_edit_that_changes_nothing_is_no_step),
        cmocka_unit_test(a_saved_state_that_was_undone_and_replaced_is_gone),
        cmocka_unit_test(george_keeps_the_limits_of_his_own_editor),
        cmocka_unit_test(a_flip_swaps_curves_and_turns_feelers),
        cmocka_unit_test(a_flip_of_some_cells_leaves_the_rest_alone),
        cmocka_unit_test(a_pasted_guardian_brings_its_sprite_once),
        cmocka_unit_test(two_flips_change_nothing),
        cmocka_unit_test(a_flip_turns_a_mover_and_keeps_the_rest_of_its_byte),
        cmocka_unit_test(a_shift_drops_what_leaves_but_not_what_is_needed),
        cmocka_unit_test(rooms_on_a_map_never_overlap),
        cmocka_unit_test(side_exits_follow_their_rooms),
        cmocka_unit_test(next_exits_follow_the_order_of_play),
        cmocka_unit_test(a_name_must_suit_the_format),
        cmocka_unit_test(appended_scenes_follow_on_and_bring_their_pictures),
        cmocka_unit_test(a_borrowed_room_cannot_be_changed),
        cmocka_unit_test(a_property_takes_decimals_within_its_range),
        cmocka_unit_test(a_figure_moves_in_its_list_and_the_others_close_up),
        cmocka_unit_test(a_new_screen_is_not_the_one_that_another_side_waits_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
