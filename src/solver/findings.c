#include "solver/findings.h"

#include "solver/timing.h"
#include "solver/traps.h"
#include "solver/unneeded.h"
#include "solver/unreached.h"
#include "system/clock.h"

/* Where no win is found, some of the time must be left to find out why. If one is known already,
 * the search for it can only find a quicker one. */
static const double share_of_the_win = 0.75;
static const double share_of_a_quicker_win = 0.25;

static const Script *furthest_way(const Solution *solution)
{
    return solution->verdict == VERDICT_SOLVED ? &solution->input : &solution->closest;
}

static void find_best_win(Inquiry *inquiry)
{
    const Script *known = &inquiry->findings.known_win;
    double share = known->count > 0 ? share_of_a_quicker_win : share_of_the_win;
    Search search = inquiry_search(inquiry, share);
    search.seconds = inquiry->search->seconds * share;
    Solution *solution = &inquiry->findings.solution;
    *solution = solve(inquiry->arena, inquiry->from, &search);
    inquiry->states = solution->states;
    /* Its share of the time is no limit that anybody has set. */
    if (solution->limit && solution->seconds >= search.seconds)
        solution->limit =
            arena_printf(inquiry->arena, "the time limit of %g s", inquiry->search->seconds);
    if (known->count > 0 &&
        (solution->verdict != VERDICT_SOLVED || known->count <= solution->input.count)) {
        solution->verdict = VERDICT_SOLVED;
        solution->input = *known;
    }
}

/* `share` is of the time that is left, in a level that is won. */
static Exploration explore_level(Inquiry *inquiry, double share)
{
    const Solution *solution = &inquiry->findings.solution;
    Search search = inquiry_search(inquiry, solution->verdict == VERDICT_SOLVED ? share : 0.9);
    search.known_way = inquiry->findings.known_win.count > 0 ? &inquiry->findings.known_win
                                                             : furthest_way(solution);
    bool ran_dry = solution->verdict == VERDICT_UNSOLVABLE;
    Exploration exploration =
        explore(inquiry->arena, inquiry->from, &search, inquiry->landmarks, furthest_way(solution),
                (ran_dry ? solution->states : 0) + 2 * SPARE_STATES);
    inquiry->findings.reach = exploration.reach;
    return exploration;
}

/* As much of a way as it takes to win; or none of it. */
static Script winning_part(Arena *arena, const Play *from, const Script *way)
{
    Play *play = play_copy(arena, from);
    play->tally.ticks = 0;
    play_until(play, way, way->count);
    return (Script){arena, way->ticks, play->tally.outcome == WON ? play->tally.ticks : 0};
}

static Inquiry inquiry_of(Arena *arena, const Play *from, const Search *search)
{
    Inquiry inquiry = {arena, from, search, landmarks_of(arena, from->run->world),
                       .started = os_seconds()};
    if (search->known_way)
        inquiry.findings.known_win = winning_part(arena, from, search->known_way);
    return inquiry;
}

Findings findings_of(Arena *arena, const Play *from, const Search *search)
{
    Inquiry inquiry = inquiry_of(arena, from, search);
    Findings *findings = &inquiry.findings;
    find_best_win(&inquiry);
    Exploration exploration = explore_level(&inquiry, 0.4);
    find_unreached(&inquiry, &exploration);
    find_traps(&inquiry, &exploration, furthest_way(&findings->solution));
    if (findings->solution.verdict != VERDICT_SOLVED || inquiry.is_stopped)
        return *findings;
    find_unneeded(&inquiry);
    findings->tightest = tightest_timing(from, &findings->solution.input);
    findings->known_tightest = findings_have_two_wins(findings)
                                   ? tightest_timing(from, &findings->known_win)
                                   : findings->tightest;
    return *findings;
}

Reach reach_of(Arena *arena, const Play *from, const Search *search)
{
    Inquiry inquiry = inquiry_of(arena, from, search);
    find_best_win(&inquiry);
    return explore_level(&inquiry, 1).reach;
}
