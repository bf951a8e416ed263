#include "solver/timing.h"

#include "solver/scout.h"

#include <stdlib.h>

/* In ticks. */
enum { PLENTY = 8, HORIZON = 2 * TICKS_PER_SECOND };

typedef struct Rehearsal {
    const Script *way;
    Play *lead; /* PLENTY ticks before the press */
    Play *play;
    int press;
} Rehearsal;

/* Where a try has ended. */
typedef struct End {
    Outcome outcome;
    int deaths;
    Status status;
} End;

/* The buttons of a tick, if the press comes so many ticks late. */
static Buttons buttons_at(const Rehearsal *rehearsal, int tick, int late, bool moves_all)
{
    const Script *way = rehearsal->way;
    int press = rehearsal->press;
    if (tick >= min_int(press, press + late)) {
        if (tick < press + late)
            tick = press - 1;
        else
            tick = moves_all ? tick - late : max_int(tick, press);
    }
    return tick >= 0 && tick < way->count ? way->ticks[tick] : 0;
}

static End try_press(const Rehearsal *rehearsal, int late, bool moves_all)
{
    Play *play = rehearsal->play;
    play_restore(play, rehearsal->lead->run->state, rehearsal->lead->tally);
    int end = rehearsal->press + HORIZON + (moves_all ? late : 0);
    while (play->tally.ticks < end && play->tally.outcome == PLAYING)
        play_tick(play, buttons_at(rehearsal, play->tally.ticks, late, moves_all));
    return (End){play->tally.outcome, play->tally.deaths, play_status(play)};
}

static bool is_as_good(const Rehearsal *rehearsal, const End *meant, End end)
{
    int tile_size = rehearsal->play->run->world->schema->tile_size;
    Point apart = point_sub(box_centre(end.status.hero), box_centre(meant->status.hero));
    return end.outcome == WON || (meant->outcome != WON && end.deaths <= meant->deaths &&
                                  end.status.room == meant->status.room &&
                                  abs(apart.x) <= tile_size && abs(apart.y) <= tile_size);
}

/* It stops counting at `enough`. */
static int slack_of(const Rehearsal *rehearsal, int enough)
{
    End meant = try_press(rehearsal, 0, false);
    int slack = 0;
    for (int side = 1; side >= -1; side -= 2) {
        for (int late = side; slack < enough && rehearsal->press + late >= 0 &&
                              (is_as_good(rehearsal, &meant, try_press(rehearsal, late, true)) ||
                               is_as_good(rehearsal, &meant, try_press(rehearsal, late, false)));
             late += side)
            slack++;
    }
    return slack;
}

Timing tightest_timing(const Play *from, const Script *way)
{
    Arena *arena = arena_new();
    Rehearsal rehearsal = {way, play_copy(arena, from), play_copy(arena, from)};
    rehearsal.lead->tally.ticks = 0;
    Timing tightest = {.slack = PLENTY};
    for (int tick = 0; tick < way->count && tightest.slack > 0; tick++) {
        if (!(way->ticks[tick] & ~(tick > 0 ? way->ticks[tick - 1] : 0)))
            continue;
        play_until(rehearsal.lead, way, tick - PLENTY);
        rehearsal.press = tick;
        int slack = slack_of(&rehearsal, tightest.slack);
        if (slack == tightest.slack)
            continue;
        play_restore(rehearsal.play, rehearsal.lead->run->state, rehearsal.lead->tally);
        play_until(rehearsal.play, way, tick);
        Status status = play_status(rehearsal.play);
        tightest = (Timing){true, slack, tick, place_of(from->run->world, &status)};
    }
    arena_free(arena);
    return tightest;
}
