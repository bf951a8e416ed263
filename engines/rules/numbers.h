/* Switches, pieces and teleports belong together by a number. This is how a level gives it. */
#pragma once

#include "wuplay/tile.h"

/* The properties of a thing in ROLE_PIECE, and of one in ROLE_TELEPORT. */
enum { PIECE_NUMBER, PIECE_DX, PIECE_DY, PIECE_STEPS, PIECE_SWITCH_SIDE };
enum { TELEPORT_ONE_WAY };

/* A tile keeps them in its `param`: this is the lowest bit of each field. */
enum { NUMBER_SHIFT = 0, PIECE_DIRECTION_SHIFT = 7, PIECE_STEPS_SHIFT = 9 };
enum { NUMBER_COUNT = 1 << PIECE_DIRECTION_SHIFT };

static inline int tile_number(Tile tile)
{
    return tile.param % NUMBER_COUNT;
}

static inline Direction piece_direction(Tile tile)
{
    return (Direction)((tile.param >> PIECE_DIRECTION_SHIFT) % DIRECTION_COUNT);
}

static inline int piece_steps(Tile tile)
{
    return tile.param >> PIECE_STEPS_SHIFT;
}
