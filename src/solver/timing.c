#include "solver/timing.h"

#include "base/hash.h"
#include "solver/scout.h"

#include <stdlib.h>

/* In ticks. */
enum { PLENTY = 8, HORIZON = 2 * TICKS_PER_SECOND, REACTION = 5 };

/* The search for a recovery goes on from so many states in each cell, and from so many in all. */
enum { STATES_PER_CELL = 24, MOST_STATES = 1500, CELL_SLOTS = 1024 };

typedef struct Rehearsal {
    const Script *way;
    Play *lead; /* PLENTY ticks before the press */
    Play *play;
    int press;
    Scout *scout;
    char *states; /* room for MOST_STATES */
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

/* Plays on for so many ticks after the press. */
static End try_press(const Rehearsal *rehearsal, int late, bool moves_all, int ticks)
{
    Play *play = rehearsal->play;
    play_restore(play, rehearsal->lead->run->state, rehearsal->lead->tally);
    int end = rehearsal->press + ticks + (moves_all ? late : 0);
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

/* Whether the quick moves get him back on his way, once he has had a moment to see his mistake. */
static bool recovers(const Rehearsal *rehearsal, const End *meant, int late)
{
    static const Search to_win = {0};
    End end = try_press(rehearsal, late, true, REACTION);
    if (end.outcome != PLAYING || end.deaths > meant->deaths)
        return false;
    Scout *scout = rehearsal->scout;
    size_t size = scout->run->state_size;
    memcpy(rehearsal->states, rehearsal->play->run->state, size);
    uint8_t meetings[CELL_SLOTS] = {0};
    for (size_t done = 0, count = 1; done < count; done++) {
        run_restore(scout->run, rehearsal->states + done * size);
        Move moves[MAX_MOVES] = {{.released = 1}};
        int move_count = max_int(scout->engine->tactics->moves(scout->run, EFFORT_QUICK, moves), 1);
        for (int i = 0; i < move_count; i++) {
            run_restore(scout->run, rehearsal->states + done * size);
            Turn turn = scout_play(scout, &(Orders){&to_win}, EFFORT_QUICK, moves[i], &(Step){0});
            end = (End){turn == ARRIVED ? WON : PLAYING,
                        .status = status_of(scout->engine, scout->run)};
            if (turn != DEAD_END && is_as_good(rehearsal, meant, end))
                return true;
            Point cell = place_of(scout->run->world, &end.status).cell;
            uint8_t *met = &meetings[hash_pair(0, cell.x, cell.y) % CELL_SLOTS];
            if (turn == GOES_ON && *met < STATES_PER_CELL && count < MOST_STATES) {
                ++*met;
                memcpy(rehearsal->states + count++ * size, scout->run->state, size);
            }
        }
    }
    return false;
}

static bool may_be_late(const Rehearsal *rehearsal, const End *meant, int late)
{
    return is_as_good(rehearsal, meant, try_press(rehearsal, late, true, HORIZON)) ||
           is_as_good(rehearsal, meant, try_press(rehearsal, late, false, HORIZON)) ||
           recovers(rehearsal, meant, late);
}

/* It stops counting at `enough`. */
static int slack_of(const Rehearsal *rehearsal, int enough)
{
    End meant = try_press(rehearsal, 0, false, HORIZON);
    int slack = 0;
    for (int side = 1; side >= -1; side -= 2) {
        for (int late = side;
             slack < enough && rehearsal->press + late >= 0 && may_be_late(rehearsal, &meant, late);
             late += side)
            slack++;
    }
    return slack;
}

Timing tightest_timing(const Play *from, const Script *way)
{
    Arena *arena = arena_new();
    Rehearsal rehearsal = {way, play_copy(arena, from), play_copy(arena, from),
                           .scout = scout_new(from),
                           .states = arena_alloc(arena, MOST_STATES, from->run->state_size)};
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
    scout_free(rehearsal.scout);
    arena_free(arena);
    return tightest;
}
