#include "base/hash.h"
#include "breadboard.h"

static bool is_live(const Board *board, Point cell)
{
    return circuit_is_live(board->circuit, cell);
}

/* A gate in the middle of an empty room, with a lever on each input and a laser on each other side.
 */
static void expect_truth_table(Gate gate, Direction output, const char *table)
{
    World *world = board_world("..v..\n"
                               "..v..\n"
                               "vv.vv\n"
                               "..v..\n"
                               "..v..\n"
                               "\n"
                               "i\n");
    Room *room = world->rooms;
    Point middle = {2, 2};
    bool is_unary = gate >= GATE_NOT;
    Point a = point_step(middle, is_unary ? LEFT : turn_left(output));
    Point b = point_step(middle, is_unary ? UP : turn_right(output));
    room->tiles[room_index(room, middle)].id = board_gate(gate, output);
    room->tiles[room_index(room, a)] = room->tiles[room_index(room, b)] = world->rooms[1].tiles[0];

    for (int inputs = 0; inputs < 4; inputs++) {
        Board board = board_start(world);
        if (inputs & 1)
            board_flip(&board, a);
        if (inputs & 2)
            board_flip(&board, b);
        assert_false(is_live(&board, point_step(middle, output)));
        board_tick(&board);
        assert_int_equal(is_live(&board, point_step(middle, output)), table[inputs] == '1');
        if (!is_unary)
            assert_false(is_live(&board, point_step(middle, turn_back(output))));
    }
}

static void gates_follow_their_truth_tables_in_every_direction(void **unused)
{
    for (Direction output = UP; output < DIRECTION_COUNT; output++) {
        expect_truth_table(GATE_AND, output, "0001");
        expect_truth_table(GATE_OR, output, "0111");
        expect_truth_table(GATE_XOR, output, "0110");
    }
    for (Direction output = RIGHT; output <= DOWN; output++) {
        expect_truth_table(GATE_NOT, output, "1000");
        expect_truth_table(GATE_BUFFER, output, "0111");
    }
}

static void extensions_keep_their_gates_direction(void **unused)
{
    World *world = board_world("...i.\n"
                               "v>!&.\n"
                               ".vvi.\n");
    world->rooms->tiles[8].id = board_gate(GATE_AND, LEFT);
    Board board = board_start(world);
    expect_trace(&board, (Point){0, 1}, "0111");
    assert_false(is_live(&board, (Point){1, 2}));
    board_flip(&board, (Point){3, 0});
    board_flip(&board, (Point){3, 2});
    expect_trace(&board, (Point){0, 1}, "1100");
}

static void straight_wire_is_a_crossover_and_a_cross_joins(void **unused)
{
    Board board = board_of(".i..i.\n"
                           "i-vi+v\n"
                           ".v..v.\n");
    board_flip(&board, (Point){0, 1});
    assert_true(is_live(&board, (Point){2, 1}) && !is_live(&board, (Point){1, 2}));
    board_flip(&board, (Point){0, 1});
    board_flip(&board, (Point){1, 0});
    assert_true(!is_live(&board, (Point){2, 1}) && is_live(&board, (Point){1, 2}));
    board_flip(&board, (Point){4, 0});
    assert_true(is_live(&board, (Point){5, 1}) && is_live(&board, (Point){4, 2}));
}

static void latch_holds_until_it_is_reset(void **unused)
{
    Board board = board_of("...i...\n"
                           "...!...\n"
                           "i7.&-+d\n"
                           ".O-J.|.\n"
                           ".L---J.\n");
    Point set = {0, 2}, reset = {3, 0}, door = {6, 2};
    expect_trace(&board, door, "000");
    board_flip(&board, set);
    expect_trace(&board, door, "011");
    board_flip(&board, set);
    expect_trace(&board, door, "11111");
    board_flip(&board, reset);
    expect_trace(&board, door, "100");
    board_flip(&board, reset);
    expect_trace(&board, door, "00000");
}

static void loop_through_not_is_a_clock(void **unused)
{
    Board fast = board_of("F7\n"
                          "!J\n");
    expect_trace(&fast, (Point){1, 1}, "10101010");
    Board slower = board_of("F-7\n"
                            "!>J\n");
    expect_trace(&slower, (Point){2, 1}, "0110011001");
}

static void full_adder_adds_a_gate_a_tick(void **unused)
{
    Board board = board_of("i.i.i.........\n"
                           "+-----7.......\n"
                           "|.|.|.X-7.....\n"
                           "|.+---J.|.....\n"
                           "|.|.|...+-7...\n"
                           "|.|.|...|.X--d\n"
                           "|.|.+-----J...\n"
                           "|.|.|...L-7...\n"
                           "|.|.|.....&-7.\n"
                           "|.|.L-----J.|.\n"
                           "L-----7.....Od\n"
                           "..|...&-----J.\n"
                           "..L---J.......\n");
    bool in[3] = {false}, half = false, both = false, passed = false;
    /* A Gray code visits all eight sums. */
    for (const char *flip = "01020102"; *flip; flip++) {
        in[*flip - '0'] ^= true;
        board_flip(&board, (Point){2 * (*flip - '0'), 0});
        for (int tick = 0; tick < 3; tick++) {
            board_tick(&board);
            assert_int_equal(is_live(&board, (Point){13, 5}), half != in[2]);
            assert_int_equal(is_live(&board, (Point){13, 10}), both || passed);
            passed = half && in[2];
            half = in[0] != in[1];
            both = in[0] && in[1];
        }
        assert_int_equal(2 * is_live(&board, (Point){13, 10}) + is_live(&board, (Point){13, 5}),
                         in[0] + in[1] + in[2]);
    }
}

enum { SIDE = 12 };

/* The plain evaluation: no nets, only signals that spread from side to side until they stop. */
typedef struct Plain {
    const TileKind *kinds[SIDE * SIDE];
    unsigned reads[SIDE * SIDE], drives[SIDE * SIDE], sent[SIDE * SIDE];
    bool on[SIDE * SIDE];
} Plain;

static int beside(int cell, Direction side)
{
    Point next = point_step((Point){cell % SIDE, cell / SIDE}, side);
    return box_contains((Box){0, 0, SIDE, SIDE}, next) ? next.y * SIDE + next.x : -1;
}

static unsigned live_sides(const Plain *plain, int cell)
{
    unsigned sides = plain->sent[cell];
    for (Direction side = UP; side < DIRECTION_COUNT; side++) {
        if (beside(cell, side) >= 0 && plain->sent[beside(cell, side)] & 1U << turn_back(side))
            sides |= 1U << side;
    }
    return sides;
}

static unsigned sent_by_wire(int wire, unsigned live)
{
    static const unsigned arms[WIRE_COUNT] = {0, 3, 6, 12, 9, 14, 13, 11, 7, 15};
    if (wire == WIRE_STRAIGHT)
        return (live & 5 ? 5U : 0) | (live & 10 ? 10U : 0);
    return live & arms[wire] ? arms[wire] : 0;
}

static void spread(Plain *plain)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        plain->sent[i] = plain->on[i] ? plain->drives[i] : 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < SIDE * SIDE; i++) {
            unsigned before = plain->sent[i];
            if (plain->kinds[i]->role == ROLE_WIRE)
                plain->sent[i] = sent_by_wire(plain->kinds[i]->variant, live_sides(plain, i));
            changed |= plain->sent[i] != before;
        }
    }
}

static void plain_tick(Plain *plain)
{
    static const char *const answers[] = {"001", "011", "010", "100", "011"};
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (plain->kinds[i]->role == ROLE_GATE)
            plain->on[i] = answers[plain->kinds[i]->variant]
                                  [__builtin_popcount(live_sides(plain, i) & plain->reads[i])] ==
                           '1';
    }
    spread(plain);
}

static Plain plain_of(const World *world)
{
    enum { LOOSE = 1 << RIGHT | 1 << DOWN };
    Plain plain = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        plain.kinds[i] = &world->palette[world->rooms->tiles[i].id];
        plain.drives[i] = plain.kinds[i]->role == ROLE_INPUT  ? EVERY_SIDE
                          : plain.kinds[i]->role == ROLE_GATE ? LOOSE
                                                              : 0;
        plain.reads[i] = EVERY_SIDE & ~plain.drives[i];
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        Direction way = plain.kinds[i]->direction;
        if (plain.kinds[i]->role != ROLE_GATE || plain.kinds[i]->variant >= GATE_NOT)
            continue;
        plain.reads[i] = 1U << turn_left(way) | 1U << turn_right(way);
        plain.drives[i] = 1U << way;
        for (int at = beside(i, way);
             at >= 0 && plain.drives[at] == LOOSE && plain.kinds[at]->variant >= GATE_NOT;
             at = beside(at, way)) {
            plain.reads[at] = 1U << turn_back(way);
            plain.drives[at] = 1U << way;
        }
    }
    return plain;
}

static World *random_world(uint32_t *seed)
{
    static const char pieces[] = "..$$$--LF7J1234++iiv&OX!>";
    Buffer picture = {.arena = test_arena()};
    for (int i = 0; i < SIDE * SIDE; i++)
        buffer_printf(&picture, "%c%s", pieces[random_below(seed, COUNT(pieces) - 1)],
                      i % SIDE == SIDE - 1 ? "\n" : "");
    World *world = board_world(arena_printf(test_arena(), "%s\n!d\n", picture.data));
    for (Tile *tile = world->rooms->tiles; tile < world->rooms->tiles + SIDE * SIDE; tile++) {
        if (world->palette[tile->id].role == ROLE_GATE)
            tile->id = board_gate((Gate)world->palette[tile->id].variant,
                                  (Direction)random_below(seed, DIRECTION_COUNT));
    }
    return world;
}

static void meddle(Board *board, Plain *plain, int cell)
{
    Point at = room_cell(board->world->rooms, cell);
    plain->on[cell] ^= circuit_flip_lever(board->circuit, at);
    if (circuit_destroy(board->circuit, at))
        plain->kinds[cell] = board->world->palette;
    spread(plain);
}

static void expect_agreement(const Board *board, const Plain *plain)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        bool live = kind_is_output(plain->kinds[i]) ? live_sides(plain, i) : plain->sent[i];
        assert_int_equal(is_live(board, room_cell(board->world->rooms, i)), live);
    }
}

static void random_circuits_agree_with_a_plain_evaluation_also_when_restored(void **unused)
{
    for (uint32_t round = 0; round < 40; round++) {
        uint32_t seed = round;
        Board board = board_start(random_world(&seed));
        Plain plain = plain_of(board.world);
        Plain saved = plain;
        const char *state = arena_string(test_arena(), board.run->state, board.run->state_size);
        for (int tick = 1; tick <= 60; tick++) {
            board_tick(&board);
            plain_tick(&plain);
            for (int i = 0; i < 3; i++)
                meddle(&board, &plain, random_below(&seed, SIDE * SIDE));
            if (tick % 13 == 0) {
                saved = plain;
                state = arena_string(test_arena(), board.run->state, board.run->state_size);
            } else if (tick % 7 == 0) {
                if (tick % 3 == 0)
                    board_enter(&board, 1);
                plain = saved;
                run_restore(board.run, state);
                grid_catch_up(board.grid, 0);
                circuit_catch_up(board.circuit);
            }
            expect_agreement(&board, &plain);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gates_follow_their_truth_tables_in_every_direction),
        cmocka_unit_test(extensions_keep_their_gates_direction),
        cmocka_unit_test(straight_wire_is_a_crossover_and_a_cross_joins),
        cmocka_unit_test(latch_holds_until_it_is_reset),
        cmocka_unit_test(loop_through_not_is_a_clock),
        cmocka_unit_test(full_adder_adds_a_gate_a_tick),
        cmocka_unit_test(random_circuits_agree_with_a_plain_evaluation_also_when_restored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
