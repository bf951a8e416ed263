#include "breadboard.h"

/* A hero's box on the floor of a cell. */
static Box standing_in(Point cell)
{
    return box_moved((Box){8, 4, 24, 36}, point_scale(cell, BOARD_TILE));
}

static void place_body(Board *board, Box box)
{
    board->grid->occupant_count = 0;
    grid_add_box(board->grid, OCCUPANT_HERO, box);
}

/* The room as it stands, with '#' for whatever is solid. */
static void expect_solid(const Board *board, const char *picture)
{
    const Room *room = board->grid->room;
    Buffer seen = {.arena = test_arena()};
    for (int i = 0; i < room_area(room); i++) {
        bool is_solid = grid_traits(board->grid, room_cell(room, i)) & TRAIT_SOLID;
        buffer_printf(&seen, "%c%s", is_solid ? '#' : '.', (i + 1) % room->size.x ? "" : "\n");
    }
    assert_string_equal(seen.data, picture);
}

static void alternators_start_dead_and_flip_every_10_and_50_ticks(void **unused)
{
    Board board = board_of("Z.z\n");
    for (int tick = 0; tick < 230; tick++, board_tick(&board)) {
        assert_int_equal(circuit_is_live(board.circuit, (Point){0, 0}), tick / 10 % 2);
        assert_int_equal(circuit_is_live(board.circuit, (Point){2, 0}), tick / 50 % 2);
    }
}

static void waiting_in_a_still_room_makes_no_new_state(void **unused)
{
    Board board = board_of("i!d\n");
    board_tick(&board);
    const char *state = arena_string(test_arena(), board.run->state, board.run->state_size);
    board_tick(&board);
    assert_memory_equal(board.run->state, state, board.run->state_size);
}

static void button_is_live_while_something_stands_on_it(void **unused)
{
    Board board = board_of(".n.\n");
    place_body(&board, box_moved(standing_in((Point){1, 0}), (Point){0, -10}));
    expect_trace(&board, (Point){1, 0}, "0");
    place_body(&board, standing_in((Point){1, 0}));
    expect_trace(&board, (Point){1, 0}, "11");
    place_body(&board, standing_in((Point){2, 0}));
    expect_trace(&board, (Point){1, 0}, "0");
}

static void tripwire_is_live_while_its_beam_is_broken(void **unused)
{
    Board board = board_of("t..#.\n"
                           "#....\n");
    place_body(&board, standing_in((Point){2, 0}));
    expect_trace(&board, (Point){0, 0}, "1");
    place_body(&board, standing_in((Point){4, 0}));
    expect_trace(&board, (Point){0, 0}, "0");
    place_body(&board, (Box){50, 30, 24, 36});
    expect_trace(&board, (Point){0, 0}, "0");
}

static void beam_leaves_by_the_first_open_side_of_down_right_up_left(void **unused)
{
    static const char *const pictures[] = {"i-7.\n..v.\n....\n", "i-7.\n..v.\n..#.\n",
                                           "....\n..v#\ni-J.\n", "..#.\n..v#\ni-J.\n"};
    Direction aim = DOWN;
    for (int i = 0; i < COUNT(pictures); i++, aim = turn_left(aim)) {
        Board board = board_of(pictures[i]);
        assert_false(circuit_laser_hits(board.circuit, (Box){0, 0, 160, 120}));
        board_flip(&board, (Point){0, i < 2 ? 0 : 2});
        for (Direction side = UP; side < DIRECTION_COUNT; side++) {
            Box body = standing_in(point_step((Point){2, 1}, side));
            assert_int_equal(circuit_laser_hits(board.circuit, body), side == aim);
        }
    }
}

static void solid_box_stops_a_laser(void **unused)
{
    Board board = board_of("iv...\n");
    board_flip(&board, (Point){0, 0});
    assert_true(circuit_laser_hits(board.circuit, standing_in((Point){4, 0})));
    grid_add_box(board.grid, OCCUPANT_PLATFORM, box_of_cell((Point){3, 0}, BOARD_TILE));
    assert_true(circuit_laser_hits(board.circuit, standing_in((Point){2, 0})));
    assert_false(circuit_laser_hits(board.circuit, standing_in((Point){4, 0})));
}

static void doors_share_power_but_pass_none_on(void **unused)
{
    Board board = board_of("idd-d\n"
                           "..d..\n");
    board_flip(&board, (Point){0, 0});
    board_tick(&board);
    assert_true(run_saw(board.run, EVENT_UNLOCK));
    expect_solid(&board, "...##\n"
                         ".....\n");
}

static void door_does_not_close_on_a_body(void **unused)
{
    Board board = board_of("idd\n");
    board_flip(&board, (Point){0, 0});
    board_tick(&board);
    board_flip(&board, (Point){0, 0});
    place_body(&board, standing_in((Point){2, 0}));
    expect_trace(&board, (Point){2, 0}, "000");
    expect_solid(&board, ".#.\n");
    board.grid->occupant_count = 0;
    board_tick(&board);
    expect_solid(&board, ".##\n");
    board_enter(&board, 0);
    circuit_open_doors(board.circuit, standing_in((Point){1, 0}));
    expect_solid(&board, "..#\n");
}

static void bombs_clear_a_circle_once(void **unused)
{
    Board board = board_of("iQ%%%%...%%q%%\n"
                           "%%%%%%...%%i%%\n"
                           "%%#%%%...%%%%%\n"
                           "%%%%%%...%%%%%\n");
    board_flip(&board, (Point){0, 0});
    board_flip(&board, (Point){11, 1});
    board_tick(&board);
    expect_solid(&board, ".....#...#...#\n"
                         ".....#...#...#\n"
                         "..#.##...#####\n"
                         "...###...#####\n");
    assert_true(circuit_blast_hits(board.circuit, standing_in((Point){4, 0})));
    assert_false(circuit_blast_hits(board.circuit, standing_in((Point){5, 0})));
    board_tick(&board);
    assert_false(circuit_blast_hits(board.circuit, standing_in((Point){4, 0})));
}

static void destroying_a_wire_splits_its_net_until_the_room_is_entered_again(void **unused)
{
    Board board = board_of("i-$-d\n");
    board_flip(&board, (Point){0, 0});
    assert_false(circuit_destroy(board.circuit, (Point){1, 0}));
    assert_true(circuit_destroy(board.circuit, (Point){2, 0}));
    expect_trace(&board, (Point){4, 0}, "0");
    expect_trace(&board, (Point){1, 0}, "1");
    board_enter(&board, 0);
    board_flip(&board, (Point){0, 0});
    board_tick(&board);
    expect_solid(&board, ".###.\n");
}

static void view_shows_what_is_live_open_and_gone(void **unused)
{
    Board board = board_of("i7.%\n"
                           ".d.v\n");
    board_flip(&board, (Point){0, 0});
    circuit_destroy(board.circuit, (Point){3, 0});
    board_tick(&board);
    View *view = view_new(test_arena());
    view_room(view, board.world, 0);
    grid_view(board.grid, view);
    circuit_view(board.circuit, view);
    assert_true(view->tiles[1].live && view->tiles[1].frame == 1);
    assert_true(view->tiles[5].live && view->tiles[5].frame == 1 && view->tiles[5].id != 0);
    assert_true(view->tiles[3].id == 0 && !view->tiles[7].live && view->mark_count == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alternators_start_dead_and_flip_every_10_and_50_ticks),
        cmocka_unit_test(waiting_in_a_still_room_makes_no_new_state),
        cmocka_unit_test(button_is_live_while_something_stands_on_it),
        cmocka_unit_test(tripwire_is_live_while_its_beam_is_broken),
        cmocka_unit_test(beam_leaves_by_the_first_open_side_of_down_right_up_left),
        cmocka_unit_test(solid_box_stops_a_laser),
        cmocka_unit_test(doors_share_power_but_pass_none_on),
        cmocka_unit_test(door_does_not_close_on_a_body),
        cmocka_unit_test(bombs_clear_a_circle_once),
        cmocka_unit_test(destroying_a_wire_splits_its_net_until_the_room_is_entered_again),
        cmocka_unit_test(view_shows_what_is_live_open_and_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
