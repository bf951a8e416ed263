/* A circuit built from a picture, with no engine around it.
 *
 *     . # %      empty, block, destroyable        - | + $    straight, cross, destroyable straight
 *     L F 7 J    bends, as they look              1 2 3 4    tees without up, right, down, left
 *     & O X      and, or, xor, pointing right     ! >        not, buffer
 *     i n t z Z  lever, button, tripwire, slow and fast alternator
 *     d v q Q    door, laser, small and big bomb
 *
 * A blank line starts another room. */
#pragma once

#include "rules/circuit.h"
#include "rules/parts.h"
#include "support/support.h"

enum { BOARD_TILE = 40 };

typedef struct Board {
    World *world;
    Run *run;
    Circuit *circuit;
    Grid *grid;
} Board;

World *board_world(const char *picture);
/* The palette has every gate in every direction, though pictures do not. */
uint16_t board_gate(Gate gate, Direction output);
/* In the first room. */
Board board_start(World *world);
void board_enter(Board *board, int room);
Board board_of(const char *picture);

void board_tick(Board *board);
void board_flip(Board *board, Point lever);
/* Runs a tick for each character, and expects the cell to be live after it at each '1'. */
void expect_trace(Board *board, Point cell, const char *trace);
