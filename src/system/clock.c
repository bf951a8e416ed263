/* MinGW has these clocks too. */
#include "system/clock.h"

#include <time.h>

static const double nanoseconds = 1e9;

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / nanoseconds;
}

double os_seconds(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double os_cpu_seconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

void os_sleep(double seconds)
{
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * nanoseconds)}, NULL);
}
