/* What the solver tries with each kind of hero, and what of a room it may overlook. Each list
 * returns how many moves it has. */
#pragma once

#include "rules/digger.h"
#include "rules/runner.h"
#include "wuplay/tactics.h"

/* A tap for each step and each jump. */
int jumper_list_moves(Move *moves);
/* A move of so many ticks for each way that is open to him. */
int digger_list_moves(const Grid *grid, int who, int ticks, Move *moves);
/* The thorough moves are every steering with and without jump, for one tick. The quick ones last
 * longer, and hold jump only where that starts a jump or lifts it. */
int runner_list_moves(const Runner *runner, Buttons held, Effort effort, Move *moves);

/* The firm cells of a row that hold a loose thing up, or keep it from rolling or being pushed. To
 * one who digs alone, the rest of the earth makes no difference. */
static inline RowBits firm_near_loose(const Grid *grid, int y)
{
    RowBits above = y > 0 ? grid->rows[y - 1][PLANE_LOOSE] : 0;
    RowBits beside = above | grid->rows[y][PLANE_LOOSE];
    return grid->rows[y][PLANE_FIRM] & (above | beside << 1 | beside >> 1);
}
