#include "solver/solver.h"

#include "base/hash.h"
#include "solver/frontier.h"
#include "system/clock.h"
#include "wuplay/tactics.h"

/* The search is best first. The estimate pulls it towards the goal, and the count of earlier visits
 * to a cell pushes it out of the dead ends into which the estimate leads. */
enum { ESTIMATE_WEIGHT = 4, VISIT_WEIGHT = 4 };

/* After this many ticks with nothing to decide, the state waits its turn like any other. */
enum { LONGEST_SETTLING = 500, TICKS_BETWEEN_LOOKS = 2048 };

/* A search from mid-run may find a player's keys half pressed, as an engine's own moves never leave
 * them. So before it says "unsolvable", it tries every set of buttons on this many first ticks. */
enum { OPENING_TICKS = 2, BUTTON_SETS = 1 << BUTTON_COUNT };

static const double seconds_between_reports = 0.1;

/* The end of a way, which the frontier can trace back. */
typedef struct Ending {
    Step last;
    int ticks;
    int64_t estimate;
} Ending;

typedef struct Solver {
    const Search *search;
    const Engine *engine;
    Run *run;
    Frontier *frontier;
    Effort effort;
    int opening_ticks;
    Ending closest;
    Solution solution;
    double started, reported;
    int ticks_since_look;
} Solver;

typedef enum Result { GOES_ON, DEAD_END, ARRIVED } Result;

static Status status_of(Solver *solver)
{
    Status status = {0};
    solver->engine->status(solver->run, &status);
    return status;
}

static bool touches_goal(Solver *solver)
{
    const Place *goal = solver->search->goal;
    if (!goal)
        return false;
    Status status = status_of(solver);
    int tile_size = solver->run->world->schema->tile_size;
    return status.room == goal->room &&
           box_overlaps(status.hero, box_of_cell(goal->cell, tile_size));
}

/* The quick pass never dies, so that a way without a death is found first. */
static bool may_die(const Solver *solver)
{
    return solver->search->may_die && solver->effort == EFFORT_THOROUGH;
}

static Result try_tick(Solver *solver, Buttons buttons)
{
    Outcome outcome = run_tick(solver->run, solver->engine, buttons);
    solver->ticks_since_look++;
    if (outcome == LOST || (solver->run->event_count > 0 && run_saw(solver->run, EVENT_DIE)))
        return may_die(solver) && outcome == PLAYING ? GOES_ON : DEAD_END;
    if (solver->search->goal ? touches_goal(solver) : outcome == WON)
        return ARRIVED;
    return outcome == WON ? DEAD_END : GOES_ON;
}

/* Plays the move, and on until there is something to decide. The step counts the ticks. */
static Result try_move(Solver *solver, Move move, bool settles, Step *step)
{
    Result result = move.buttons & BUTTON_S && !may_die(solver) ? DEAD_END : GOES_ON;
    for (; result == GOES_ON && step->held < move.held; step->held++)
        result = try_tick(solver, move.buttons);
    for (Move unused[MAX_MOVES]; result == GOES_ON && step->released < LONGEST_SETTLING;
         step->released++) {
        if (step->released >= move.released &&
            (!settles || solver->engine->tactics->moves(solver->run, solver->effort, unused) > 0))
            break;
        result = try_tick(solver, 0);
    }
    return result;
}

static int count_visit(Solver *solver)
{
    Status status = status_of(solver);
    Point cell = point_cell(box_centre(status.hero), solver->run->world->schema->tile_size);
    uint64_t key = hash_pair(hash_add(0, (uint64_t)status.room), cell.x, cell.y);
    for (int i = 0; i < MAX_COUNTERS && status.counters[i].name; i++)
        key = hash_pair(key, i, status.counters[i].value);
    return frontier_count_visit(solver->frontier, key);
}

static void offer_state(Solver *solver, Step step, int ticks)
{
    if (!frontier_is_new(solver->frontier, solver->run))
        return;
    int64_t estimate = solver->engine->tactics->estimate(solver->run, &(Aim){solver->search->goal});
    if (estimate < solver->closest.estimate)
        solver->closest = (Ending){step, ticks, estimate};
    int64_t visits = count_visit(solver);
    frontier_add(solver->frontier, step, ticks,
                 ticks + ESTIMATE_WEIGHT * estimate + VISIT_WEIGHT * visits);
    solver->solution.states++;
}

static void write_way(Solver *solver, Script *input, Step last, int ticks)
{
    script_add(input, 0, ticks);
    for (Step step = last; step.parent != NO_STEP;
         step = frontier_step(solver->frontier, step.parent)) {
        ticks -= step.held + step.released;
        for (int i = 0; i < step.held; i++)
            input->ticks[ticks + i] = step.buttons;
    }
}

static int list_moves(Solver *solver, int ticks, Move moves[BUTTON_SETS])
{
    int count = 0;
    if (ticks < solver->opening_ticks) {
        for (; count < BUTTON_SETS; count++)
            moves[count] = (Move){(Buttons)count, 1};
    } else {
        count = solver->engine->tactics->moves(solver->run, solver->effort, moves);
    }
    if (count == 0)
        moves[count++] = (Move){.released = 1};
    return count;
}

/* Tries every move from a state, and returns whether one arrived. */
static bool expand(Solver *solver, const void *state, int number, int ticks)
{
    Move moves[BUTTON_SETS];
    run_restore(solver->run, state);
    int count = list_moves(solver, ticks, moves);
    for (int i = 0; i < count; i++) {
        if (i > 0)
            run_restore(solver->run, state);
        Step step = {number, moves[i].buttons};
        Result result = try_move(solver, moves[i], ticks + 1 >= solver->opening_ticks, &step);
        int total = ticks + step.held + step.released;
        if (result == ARRIVED) {
            write_way(solver, &solver->solution.input, step, total);
            solver->solution.verdict = VERDICT_SOLVED;
            return true;
        }
        if (result == GOES_ON)
            offer_state(solver, step, total);
    }
    return false;
}

static const char *limit_met(Solver *solver)
{
    const Search *search = solver->search;
    Arena *arena = solver->solution.input.arena;
    if (frontier_memory(solver->frontier) / MEBIBYTE >= (size_t)search->mebibytes)
        return arena_printf(arena, "the memory limit of %d MiB", search->mebibytes);
    if (solver->ticks_since_look < TICKS_BETWEEN_LOOKS)
        return NULL;

    solver->ticks_since_look = 0;
    double seconds = os_seconds() - solver->started;
    if (seconds >= search->seconds)
        return arena_printf(arena, "the time limit of %g s", search->seconds);
    if (!search->go_on || seconds < solver->reported + seconds_between_reports)
        return NULL;
    solver->reported = seconds;
    return search->go_on(search->context, solver->solution.states, seconds) ? NULL
                                                                            : "a request to stop";
}

/* Returns whether it ran dry, rather than arriving or meeting a limit. */
static bool search_all(Solver *solver, const Play *from, Effort effort)
{
    Run *run = solver->run;
    run_restore(run, from->run->state);
    solver->effort = effort;
    bool may_prove = effort == EFFORT_THOROUGH && solver->engine->tactics->moves_are_complete;
    solver->opening_ticks = may_prove && from->tally.ticks > 0 ? OPENING_TICKS : 0;
    solver->frontier = frontier_new(run);
    solver->closest = (Ending){{NO_STEP}, 0, INT64_MAX};
    offer_state(solver, (Step){NO_STEP}, 0);

    void *state = arena_alloc(run->arena, 1, run->state_size);
    bool dry = false;
    for (int ticks = 0; !(solver->solution.limit = limit_met(solver));) {
        int number = frontier_take(solver->frontier, state, &ticks);
        dry = number == NO_STEP;
        if (dry || expand(solver, state, number, ticks))
            break;
    }
    if (solver->solution.limit)
        write_way(solver, &solver->solution.closest, solver->closest.last, solver->closest.ticks);
    frontier_free(solver->frontier);
    return dry;
}

Solution solve(Arena *arena, const Play *from, const Search *search)
{
    Arena *scratch = arena_new();
    Solver solver = {
        search, from->engine, play_copy(scratch, from)->run,
        .solution = {VERDICT_UNKNOWN, .input = {.arena = arena}, .closest = {.arena = arena}},
        .started = os_seconds()};

    if (search->goal ? touches_goal(&solver) : from->tally.outcome == WON) {
        solver.solution.verdict = VERDICT_SOLVED;
    } else if (from->tally.outcome != PLAYING) {
        solver.solution.verdict = VERDICT_UNSOLVABLE;
    } else if (search_all(&solver, from, EFFORT_QUICK) &&
               search_all(&solver, from, EFFORT_THOROUGH)) {
        if (from->engine->tactics->moves_are_complete && !from->run->world->rules_may_differ)
            solver.solution.verdict = VERDICT_UNSOLVABLE;
        else
            solver.solution.limit = "the end of the moves that it tries, which are not all of them";
    }
    solver.solution.seconds = os_seconds() - solver.started;
    arena_free(scratch);
    return solver.solution;
}
