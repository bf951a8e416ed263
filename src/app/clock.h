/* When ticks are due. It keeps to its rate without drifting, and after a stall it catches up by a
 * few ticks at most. Times are in seconds. */
#pragma once

enum { MOST_TICKS_AT_ONCE = 3 };

typedef struct Clock {
    double next;   /* when the next tick is due */
    double period; /* may be changed at any time */
} Clock;

/* How many ticks to run now. */
int clock_take_ticks(Clock *clock, double now);
/* From 0 just after a tick to 1 when the next is due. */
double clock_phase(const Clock *clock, double now);
