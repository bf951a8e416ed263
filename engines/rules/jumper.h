/* A hero who goes from cell to cell, falls, and has a jump of one fixed shape. He takes his new
 * cell on a move's first tick, and is then busy. */
#pragma once

#include "rules/grid.h"
#include "rules/taps.h"

enum { STEP_TICKS = 2, WALK_TICKS = 3 };

/* How he came into his cell. Ice carries on one who was moving. */
typedef enum Momentum { AT_REST, ON_FOOT, BY_AIR } Momentum;

/* Part of the state. His cell is that of his occupant. */
typedef struct Jumper {
    int8_t facing;    /* -1 or 1 */
    uint8_t busy;     /* ticks */
    uint8_t jump;     /* the next step of a jump, from 1; 0 when not jumping */
    uint8_t momentum; /* a Momentum */
} Jumper;

/* Goes on with a jump, a fall or a slide. Returns whether he is free to act instead. */
bool jumper_tick(Jumper *jumper, Grid *grid, int who);
/* Returns false if he has walked into something that does not give way. */
bool jumper_act(Jumper *jumper, Grid *grid, int who, Action action);
/* Whether he is neither jumping, falling nor sliding. */
bool jumper_is_in_control(const Jumper *jumper, const Grid *grid, int who);

static inline bool jumper_is_at_rest(const Jumper *jumper, const Grid *grid, int who)
{
    return !jumper->busy && jumper_is_in_control(jumper, grid, who);
}

/* Hands one tick's buttons to his taps. Whether he is in control matters only if one is waiting. */
static inline void jumper_read_taps(const Jumper *jumper, const Grid *grid, int who, Taps *taps,
                                    Buttons buttons)
{
    taps_read(taps, buttons, !taps_are_waiting(taps) || jumper_is_in_control(jumper, grid, who));
}

/* Ends his jump or slide. */
static inline void jumper_stop(Jumper *jumper)
{
    jumper->jump = 0;
    jumper->momentum = AT_REST;
}

/* -1 if a slope's low side is on the left, 1 on the right, 0 if this is no slope. */
static inline int downhill(const Grid *grid, Point cell)
{
    const TileKind *kind = grid_front(grid, cell);
    if (!(kind->traits & TRAIT_CLIMBABLE))
        return 0;
    return kind->direction == RIGHT ? -1 : 1;
}
