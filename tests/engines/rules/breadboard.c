#include "breadboard.h"

static const char symbols[] = ".#%$-LF7J1234+intzZdvqQ";

enum { FIRST_WIRE = 4, FIRST_INPUT = 14, FIRST_OUTPUT = 19, FIRST_GATE = 23 };
enum { PALETTE_SIZE = FIRST_GATE + (GATE_BUFFER + 1) * DIRECTION_COUNT };

uint16_t board_gate(Gate gate, Direction output)
{
    return (uint16_t)(FIRST_GATE + gate * DIRECTION_COUNT + output);
}

static TileKind kind_of(int id)
{
    static const Role outputs[] = {ROLE_DOOR, ROLE_LASER, ROLE_BOMB, ROLE_BOMB};
    static const TileKind plain[] = {
        {0},
        {"block", .traits = TRAIT_SOLID},
        {"destroyable", .traits = TRAIT_SOLID | TRAIT_DESTROYABLE},
        {"wire", .traits = TRAIT_SOLID | TRAIT_DESTROYABLE, .role = ROLE_WIRE},
    };
    if (id < FIRST_WIRE)
        return plain[id];
    if (id < FIRST_INPUT)
        return (TileKind){"wire", .traits = TRAIT_SOLID, .role = ROLE_WIRE,
                          .variant = id - FIRST_WIRE};
    if (id < FIRST_OUTPUT)
        return (TileKind){"input", .traits = id - FIRST_INPUT > INPUT_BUTTON ? TRAIT_SOLID : 0,
                          .role = ROLE_INPUT, .variant = id - FIRST_INPUT};
    if (id < FIRST_GATE)
        return (TileKind){"output", .traits = TRAIT_SOLID | TRAIT_WIRED,
                          .role = outputs[id - FIRST_OUTPUT], .variant = id == FIRST_GATE - 1};
    return (TileKind){"gate", .traits = TRAIT_SOLID, .role = ROLE_GATE,
                      .variant = (id - FIRST_GATE) / DIRECTION_COUNT,
                      .direction = (Direction)((id - FIRST_GATE) % DIRECTION_COUNT)};
}

static uint16_t id_of(char symbol)
{
    static const char gates[] = "&OX!>";
    const char *gate = strchr(gates, symbol);
    if (gate)
        return board_gate((Gate)(gate - gates), RIGHT);
    return (uint16_t)(strchr(symbols, symbol == '|' ? '-' : symbol) - symbols);
}

World *board_world(const char *picture)
{
    static const Schema schema = {.tile_size = BOARD_TILE};
    TileKind *palette = ARENA_NEW(test_arena(), TileKind, PALETTE_SIZE);
    for (int id = 0; id < PALETTE_SIZE; id++)
        palette[id] = kind_of(id);
    World *world = world_new(test_arena(), &schema, palette, PALETTE_SIZE);
    while (*picture) {
        const char *gap = strstr(picture, "\n\n");
        int length = gap ? (int)(gap - picture) + 1 : (int)strlen(picture);
        int width = (int)strcspn(picture, "\n");
        Room *room = world_add_room(world, NULL, (Point){width, length / (width + 1)});
        for (int i = 0; i < room_area(room); i++)
            room->tiles[i].id = id_of(picture[i + i / width]);
        picture += length + (gap != NULL);
    }
    return world;
}

static size_t lay_out(Board *board)
{
    Layout layout = {board->run->state};
    grid_lay_out(board->grid, &layout);
    circuit_lay_out(board->circuit, &layout);
    return layout.size;
}

Board board_start(World *world)
{
    Run *run = ARENA_NEW(test_arena(), Run, 1);
    *run = (Run){world, test_arena()};
    Board board = {world, run, .grid = grid_new(run, world->palette, KEEP_LOSSES, 1)};
    board.grid->terrain = terrain_new(test_arena(), (Point){GRID_SIDE, GRID_SIDE}, BOARD_TILE);
    board.circuit = circuit_new(board.grid);
    run->state_size = lay_out(&board);
    run->state = arena_alloc(test_arena(), run->state_size, 1);
    lay_out(&board);
    board_enter(&board, 0);
    return board;
}

void board_enter(Board *board, int room)
{
    grid_enter(board->grid, room);
    circuit_enter(board->circuit);
}

Board board_of(const char *picture)
{
    return board_start(board_world(picture));
}

void board_tick(Board *board)
{
    board->run->event_count = 0;
    circuit_tick(board->circuit);
    circuit_sense(board->circuit);
}

void board_flip(Board *board, Point lever)
{
    assert_true(circuit_flip_lever(board->circuit, lever));
}

void expect_trace(Board *board, Point cell, const char *trace)
{
    char *seen = arena_copy_string(test_arena(), trace);
    for (char *at = seen; *at; at++) {
        board_tick(board);
        *at = circuit_is_live(board->circuit, cell) ? '1' : '0';
    }
    assert_string_equal(seen, trace);
}
