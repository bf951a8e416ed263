/* A platform of one tile that travels its track and back for ever. Where it is depends only on a
 * clock, so a room's movers need no state but that. */
#pragma once

#include "rules/signal.h"
#include "rules/terrain.h"
#include "rules/track.h"

typedef struct Mover {
    Track track;
    Box home;   /* its own cell */
    int travel; /* ticks from end to end */
    int period;
    int phase; /* how far into its period it starts */
} Mover;

Mover mover_of(Track track, Point cell, int tile_size);
/* Where it is after so many ticks, and how it came there. */
Platform mover_platform(const Mover *mover, uint32_t clock);
/* The least multiple of `period` after which this mover repeats too, or `most` if that is less. */
uint32_t mover_common_period(const Mover *mover, uint32_t period, uint32_t most);

/* For a mover that has a clock of its own: that clock on the next tick. A dead signal stops it. */
uint32_t mover_advance(const Mover *mover, uint32_t clock, Signal signal);
/* The clock at which it passes the same place, going the other way. */
uint32_t mover_turn_round(const Mover *mover, uint32_t clock);
