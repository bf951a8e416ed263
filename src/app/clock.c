#include "app/clock.h"

int clock_take_ticks(Clock *clock, double now)
{
    int ticks = 0;
    for (; now >= clock->next && ticks < MOST_TICKS_AT_ONCE; ticks++)
        clock->next += clock->period;
    if (now >= clock->next)
        clock->next = now + clock->period;
    return ticks;
}

double clock_phase(const Clock *clock, double now)
{
    double phase = 1 - (clock->next - now) / clock->period;
    if (phase < 0)
        return 0;
    return phase < 1 ? phase : 1;
}
