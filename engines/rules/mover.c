#include "rules/mover.h"

/* Pixels from the start of the track, that many ticks after leaving it. */
static int covered(const Mover *mover, int ticks)
{
    int64_t whole = mover->travel;
    if (!mover->track.eased)
        return ticks * mover->track.speed;
    int64_t eased = (int64_t)ticks * ticks * (3 * whole - 2 * ticks);
    return (int)((eased * mover->track.speed + whole * whole / 2) / (whole * whole));
}

Mover mover_of(Track track, Point cell, int tile_size)
{
    Mover mover = {
        .track = track,
        .home = box_of_cell(cell, tile_size),
        .travel = track.length * tile_size / track.speed,
    };
    mover.period = 2 * (mover.travel + track.pause);
    int start = track.start * tile_size;
    while (start > 0 && covered(&mover, mover.phase + 1) <= start)
        mover.phase++;
    return mover;
}

/* Pixels from its own cell. An eased mover passes that between two ticks, but starts on it. */
static int offset_at(const Mover *mover, uint32_t clock)
{
    if (clock == 0)
        return 0;
    int ticks = (int)((clock + (unsigned)mover->phase) % (unsigned)mover->period);
    int back = 2 * mover->travel + mover->track.pause - ticks;
    return covered(mover, clamp(min_int(ticks, back), 0, mover->travel)) -
           mover->track.start * mover->home.w;
}

Platform mover_platform(const Mover *mover, uint32_t clock)
{
    Point step = step_of(mover->track.direction);
    int offset = offset_at(mover, clock);
    int before = clock > 0 ? offset_at(mover, clock - 1) : offset;
    return (Platform){box_moved(mover->home, point_scale(step, offset)),
                      point_scale(step, offset - before), mover->track.one_way};
}

uint32_t mover_common_period(const Mover *mover, uint32_t period, uint32_t most)
{
    uint64_t common = period;
    while (common < most && common % (unsigned)mover->period != 0)
        common += period;
    return common < most ? (uint32_t)common : most;
}

uint32_t mover_advance(const Mover *mover, uint32_t clock, Signal signal)
{
    return signal == SIGNAL_DEAD ? clock : clock % (unsigned)mover->period + 1;
}

uint32_t mover_turn_round(const Mover *mover, uint32_t clock)
{
    int back = 2 * mover->travel + mover->track.pause - ((int)clock + mover->phase);
    return (uint32_t)wrap(back - mover->phase - 1, mover->period) + 1;
}
