/* A hero who goes from cell to cell in any direction, digs and pushes, and never falls. A move
 * takes two beats of the boulders' scan, and he has his new cell from the first. */
#pragma once

#include "rules/boulder.h"

enum { DIG_TICKS = 2 * BEAT_TICKS };

/* Part of the state. His cell is that of his occupant. */
typedef struct Digger {
    bool is_moving; /* between the two beats of a move */
    Buttons kept;   /* directions that went down, and that he has not tried yet */
    Buttons slide;  /* the direction in which ice takes him on, or 0 */
} Digger;

extern const Buttons button_for[DIRECTION_COUNT];

bool digger_can_go(const Grid *grid, int who, Direction way);
/* Returns whether he has begun a move. */
bool digger_beat(Digger *digger, Grid *grid, int who, Buttons buttons);
/* boulder_scan, for the beat on which he has left a cell: nothing falls into that yet. */
bool digger_scan(Grid *grid, Point left);
