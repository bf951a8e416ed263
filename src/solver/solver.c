/* A search takes up a batch of states, has the scouts try their moves on all threads, and then
 * files the reports in the order of the batch. Nothing that decides its course depends on which
 * thread did what, or on the clock. */
#include "solver/solver.h"

#include "solver/crew.h"
#include "solver/scout.h"
#include "system/clock.h"
#include "system/thread.h"

/* Most of a large batch is wasted, since the best state of the next is usually a child of this
 * one's best. So a batch grows only as the estimate fails to fall: soon to a size that is worth
 * sharing out, and slowly from there. */
enum { SMALLEST_BATCH = 4, USUAL_BATCH = 32, LARGEST_BATCH = 512 };
enum { STATES_PER_EARLY_STEP = 16, STATES_PER_LATE_STEP = 4096 };

/* A search that is over within so many states is over before a thread could help. */
enum { STATES_ALONE = 500 };

/* A leg that has taken up so many states without getting nearer is given an alternative. */
enum { PATIENCE = 20000, USUAL_CURIOSITY = 16 };

/* When a stage has been won, the search looks on for so many states, to see that it is no trap. */
enum { LOOK_AHEAD = 4000 };

/* A search from mid-run may find a player's keys half pressed, as an engine's own moves never leave
 * them. So before it says "unsolvable", it tries every set of buttons on this many first ticks. */
enum { OPENING_TICKS = 2 };

static const double seconds_between_reports = 0.1;

/* A state of the batch, and where its scout has left the results. */
typedef struct Errand {
    int node;
    Scout *scout;
    Span state, reports;
} Errand;

/* The end of a way that may have to do, and what it was chosen by. */
typedef struct Ending {
    Node node;
    int legs_left, estimate;
} Ending;

/* What lasts through both passes. */
typedef struct Solver {
    const Search *search;
    const Play *from;
    Crew *crew;
    Scout **scouts; /* one for each thread, made when it first works */
    int threads;
    Scout *own; /* the first of them, which also serves between the batches */
    Solution solution;
    double started, reported;
} Solver;

typedef struct Pass {
    Solver *solver;
    Orders orders;
    Effort effort;
    Memory memory;
    Ways ways;
    Agenda agenda;
    uint16_t *counts;

    Leg *leg; /* of the batch */
    Errand errands[LARGEST_BATCH];

    Ending closest;
    int stages_left;      /* at the start */
    Node longest_after;   /* of the ways that have won the stage */
    const Leg *leg_after; /* in which that ends */
    long stage_won_at;    /* the number of states when the first was found; or 0 */
    bool is_interrupted;  /* by the observer */
} Pass;

const Run *meeting_run(const Meeting *meeting)
{
    Scout *scout = meeting->pass->solver->own;
    scout_go_to(scout, &meeting->pass->orders, *meeting->node);
    return scout->run;
}

static bool is_solved(const Pass *pass)
{
    return pass->solver->solution.verdict == VERDICT_SOLVED;
}

static void arrive(Pass *pass, Node node)
{
    ways_write(&pass->ways, node, &pass->solver->solution.input);
    pass->solver->solution.verdict = VERDICT_SOLVED;
    pass->solver->solution.seems_lost = false;
}

static void note_progress(Pass *pass, const Report *report)
{
    Ending ending = {report->node, report->leg->aim.legs_left, report->estimate};
    if (ending.legs_left != pass->closest.legs_left ? ending.legs_left < pass->closest.legs_left
                                                    : ending.estimate < pass->closest.estimate)
        pass->closest = ending;
    if (report->node.parent == NO_NODE && report->leg->number == 0)
        pass->stages_left = report->stages_left;
    if (report->stages_left >= pass->stages_left)
        return;
    if (!pass->stage_won_at)
        pass->stage_won_at = pass->solver->solution.states;
    if (report->node.ticks > pass->longest_after.ticks) {
        pass->longest_after = report->node;
        pass->leg_after = report->leg;
    }
}

static void file_report(Pass *pass, const Report *report)
{
    const Observer *observer = &pass->solver->search->observer;
    if (!seen_add(&report->leg->seen, &pass->memory, report->print))
        return;
    leg_add(report->leg, &pass->ways, report->node, report->estimate, &report->features,
            pass->counts);
    pass->solver->solution.states++;
    note_progress(pass, report);
    if (observer->meets) {
        Meeting meeting = {report->place, pass, &report->node};
        pass->is_interrupted |= !observer->meets(observer->context, &meeting);
    }
}

/* Files the state that the solver's own run is in. */
static void file_state(Pass *pass, Leg *leg, Node node)
{
    Report report = {node};
    if (scout_judge(pass->solver->own, &pass->orders, leg, &report))
        file_report(pass, &report);
}

/* The leg starts in the state that the solver's own run is in. */
static Leg *add_leg(Pass *pass, Leg leg)
{
    Scout *scout = pass->solver->own;
    Run *run = scout->run;
    const Tactics *tactics = scout->engine->tactics;
    if (tactics->gist && leg.effort == EFFORT_QUICK)
        leg.gist = arena_copy_list(pass->agenda.arena, scout->gist, tactics->gist(run, scout->gist),
                                   sizeof(uint64_t));
    leg.base = arena_copy_list(pass->agenda.arena, run->state, 1, run->state_size);
    leg.record = INT_MAX;
    leg.curiosity = tactics->curiosity ? tactics->curiosity : USUAL_CURIOSITY;
    pass->memory.used += sizeof leg + run->state_size + leg.aim.chart_size;
    return agenda_add(&pass->agenda, leg);
}

/* A state that has achieved something for which there was no leg when the batch began. */
static Leg *open_leg(Pass *pass, Node node)
{
    Scout *scout = pass->solver->own;
    const Tactics *tactics = scout->engine->tactics;
    scout_go_to(scout, &pass->orders, node);
    uint64_t achieved = tactics->achieved ? tactics->achieved(scout->run) : 0;
    Leg *leg = agenda_find(&pass->agenda, achieved);
    if (!leg) {
        Aim aim = {pass->solver->search->goal};
        if (tactics->aim)
            tactics->aim(scout->run, &aim);
        leg = add_leg(pass, (Leg){achieved, pass->effort, aim, .first = node});
    }
    file_state(pass, leg, node);
    return leg;
}

/* Starts again from where a leg began: with the next subgoal, or else with the thorough moves. */
static void open_alternative(Pass *pass, Leg *leg)
{
    Scout *scout = pass->solver->own;
    const Tactics *tactics = scout->engine->tactics;
    leg->has_alternative = true;
    run_restore(scout->run, leg->base);
    Leg other = {
        leg->achieved, EFFORT_QUICK, {leg->aim.goal, leg->aim.choice + 1}, .first = leg->first};
    if (!tactics->aim || !tactics->aim(scout->run, &other.aim)) {
        /* If the only leg has run dry, the next pass does just that. */
        if (pass->agenda.leg_count == 1 && leg->waiting == 0)
            return;
        other.aim = agenda_find(&pass->agenda, leg->achieved)->aim;
        other.effort = EFFORT_THOROUGH;
    }
    other.aim.legs_left = leg->aim.legs_left;
    file_state(pass, add_leg(pass, other), leg->first);
}

/* The buttons of that tick, for as long as the way holds them, up to a second. */
static Move move_at(const Script *way, int tick)
{
    Move move = {way->ticks[tick]};
    while (move.held < TICKS_PER_SECOND && tick + move.held < way->count &&
           way->ticks[tick + move.held] == move.buttons)
        move.held++;
    return move;
}

/* Each state on it becomes two nodes: one that waits in its leg, and the parent of the next. */
static void follow_known_way(Pass *pass, const Script *way)
{
    Scout *scout = pass->solver->own;
    for (Node node = {NO_NODE}; node.ticks < way->count;) {
        Node next = {ways_add(&pass->ways, node)};
        if (pass->memory.has_failed)
            return;
        scout_go_to(scout, &pass->orders, node);
        scout->states.size = 0;
        scout_keep_state(scout, pass->orders.from->run->state);
        ways_keep_state(&pass->ways, next.parent, (Bytes){scout->states.data, scout->states.size});
        Turn turn = scout_play_exactly(scout, &pass->orders, move_at(way, node.ticks), &next.step);
        next.ticks = node.ticks + next.step.held;
        if (turn == DEAD_END || pass->memory.has_failed)
            return;
        if (turn == ARRIVED) {
            arrive(pass, next);
            return;
        }
        open_leg(pass, next);
        node = next;
    }
}

static void run_errand(void *context, int member, int number)
{
    Pass *pass = context;
    Scout **scout = &pass->solver->scouts[member];
    *scout = *scout ? *scout : scout_new(pass->solver->from);
    Errand *errand = &pass->errands[number];
    errand->scout = *scout;
    errand->state.start = (*scout)->states.size;
    errand->reports.start = (*scout)->reports.size;
    scout_expand(*scout, &pass->orders, pass->leg, errand->node);
    errand->state.end = (*scout)->states.size;
    errand->reports.end = (*scout)->reports.size;
}

static void file_errand(Pass *pass, const Errand *errand)
{
    const Scout *scout = errand->scout;
    ways_keep_state(
        &pass->ways, errand->node,
        (Bytes){scout->states.data + errand->state.start, errand->state.end - errand->state.start});
    for (size_t at = errand->reports.start;
         at < errand->reports.end && !is_solved(pass) && !pass->memory.has_failed;
         at += sizeof(Report)) {
        const Report *report = (const Report *)(scout->reports.data + at);
        if (report->has_arrived) {
            arrive(pass, report->node);
            return;
        }
        const Leg *leg = report->leg ? report->leg : open_leg(pass, report->node);
        if (report->leg)
            file_report(pass, report);
        pass->leg->has_led_on |= leg->aim.legs_left < pass->leg->aim.legs_left;
    }
}

static int batch_size(long stalled)
{
    long early = SMALLEST_BATCH + stalled / STATES_PER_EARLY_STEP;
    long size = (early < USUAL_BATCH ? early : USUAL_BATCH) + stalled / STATES_PER_LATE_STEP;
    return size < LARGEST_BATCH ? (int)size : LARGEST_BATCH;
}

static void work_on(Pass *pass, Leg *leg, bool only_newest)
{
    Solver *solver = pass->solver;
    long stalled = leg->taken - leg->taken_at_record;
    int count = 0;
    for (int wanted = batch_size(stalled); count < wanted && leg->waiting > 0; count++)
        pass->errands[count].node = leg_take(leg, &pass->ways, only_newest);

    pass->leg = leg;
    for (int i = 0; i < solver->threads; i++) {
        if (solver->scouts[i])
            solver->scouts[i]->reports.size = solver->scouts[i]->states.size = 0;
    }
    if (solver->solution.states > STATES_ALONE)
        crew_work(solver->crew, run_errand, pass, count);
    else
        for (int i = 0; i < count; i++)
            run_errand(pass, 0, i);
    for (int i = 0; i < count && !is_solved(pass); i++)
        file_errand(pass, &pass->errands[i]);

    bool is_stuck = leg->waiting == 0 || stalled > PATIENCE;
    if (is_stuck && leg->effort == EFFORT_QUICK && !leg->has_led_on && !leg->has_alternative &&
        !is_solved(pass))
        open_alternative(pass, leg);
}

static const char *limit_met(Pass *pass)
{
    Solver *solver = pass->solver;
    const Search *search = solver->search;
    Arena *arena = solver->solution.input.arena;
    if (pass->memory.has_failed)
        return "the end of the computer's memory";
    if (pass->memory.used / MEBIBYTE >= (size_t)search->mebibytes)
        return arena_printf(arena, "the memory limit of %d MiB", search->mebibytes);
    if (search->most_states && solver->solution.states >= search->most_states)
        return arena_printf(arena, "the limit of %ld states", search->most_states);
    double seconds = os_seconds() - solver->started;
    if (seconds >= search->seconds && solver->solution.states > STATES_ALONE)
        return arena_printf(arena, "the time limit of %g s", search->seconds);
    if (search->go_on && seconds >= solver->reported + seconds_between_reports) {
        solver->reported = seconds;
        pass->is_interrupted |= !search->go_on(search->context, solver->solution.states, seconds);
    }
    return pass->is_interrupted ? "a request to stop" : NULL;
}

/* Once the stage is won and the search has gone on from there for a while, the longest such way
 * will do. If all of them have run dry, the search is back before the stage's end. */
static void settle_for_stage(Pass *pass)
{
    if (!pass->stage_won_at || pass->solver->solution.states <= pass->stage_won_at + LOOK_AHEAD)
        return;
    if (pass->leg_after->waiting > 0 || pass->leg_after->has_led_on)
        arrive(pass, pass->longest_after);
    pass->stage_won_at = pass->longest_after.ticks = 0;
}

/* Returns whether it ran dry, rather than arriving or meeting a limit. */
static bool search_legs(Pass *pass)
{
    Solution *solution = &pass->solver->solution;
    bool explores = pass->solver->search->purpose == TO_EXPLORE;
    const Aim *aim = &open_leg(pass, (Node){NO_NODE})->aim;
    solution->subgoal_name = aim->name;
    solution->subgoal = aim->place;
    if (aim->is_lost && !explores)
        return true;
    if (pass->solver->search->known_way)
        follow_known_way(pass, pass->solver->search->known_way);
    for (int batch = 0; !is_solved(pass); batch++) {
        /* Half of an exploration presses on, and the other half fills in what was passed by. */
        bool fills_in = explores && batch % 2;
        Leg *leg = agenda_next(&pass->agenda, fills_in);
        if (!leg && !pass->memory.has_failed)
            return true;
        solution->limit = limit_met(pass);
        if (solution->limit) {
            ways_write(&pass->ways, pass->closest.node, &solution->closest);
            return false;
        }
        work_on(pass, leg, fills_in);
        if (!is_solved(pass))
            settle_for_stage(pass);
    }
    return false;
}

/* The quick pass dies only where a subgoal calls for it, so that a way without a death is found
 * first. */
static bool runs_dry(Solver *solver, Effort effort)
{
    const Play *from = solver->from;
    bool is_thorough = effort == EFFORT_THOROUGH;
    bool opens = is_thorough && from->engine->tactics->moves_are_complete && from->tally.ticks > 0;
    Arena *arena = arena_new();
    Pass *pass = ARENA_NEW(arena, Pass, 1);
    pass->solver = solver;
    pass->effort = effort;
    pass->orders = (Orders){solver->search,
                            from,
                            is_thorough && solver->search->may_die,
                            opens ? OPENING_TICKS : 0,
                            &pass->ways,
                            &pass->agenda};
    pass->ways.memory = &pass->memory;
    pass->agenda.arena = arena;
    pass->counts = ARENA_NEW(arena, uint16_t, TALLY_SLOTS);
    pass->closest = (Ending){{NO_NODE}, INT_MAX, INT_MAX};

    bool is_dry = search_legs(pass);
    agenda_free(&pass->agenda);
    ways_free(&pass->ways);
    arena_free(arena);
    return is_dry;
}

/* Why running dry proves nothing, or NULL if it does. */
static const char *doubt_about(const Play *from)
{
    if (from->run->world->rules_may_differ)
        return "the end of what our rules allow, but this level has rules of its own";
    if (!from->engine->tactics->moves_are_complete)
        return "the end of the moves that it tries, which are not all of them";
    return NULL;
}

static bool has_arrived(Solver *solver)
{
    const Place *goal = solver->search->goal;
    Status status = status_of(solver->from->engine, solver->own->run);
    return goal ? touches(solver->from->run->world, &status, *goal)
                : solver->from->tally.outcome == WON;
}

Solution solve(Arena *arena, const Play *from, const Search *search)
{
    Arena *scratch = arena_new();
    int threads = search->threads ? search->threads : os_core_count();
    Solver solver = {
        search,
        from,
        crew_new(scratch, threads),
        ARENA_NEW(scratch, Scout *, threads),
        threads,
        .solution = {VERDICT_UNKNOWN, .input = {.arena = arena}, .closest = {.arena = arena}},
        .started = os_seconds()};
    solver.own = solver.scouts[0] = scout_new(from);

    Solution *solution = &solver.solution;
    if (has_arrived(&solver)) {
        solution->verdict = VERDICT_SOLVED;
    } else if (from->tally.outcome != PLAYING) {
        solution->verdict = VERDICT_UNSOLVABLE;
    } else if (search->seconds < 0) {
        solution->limit = "the end of its time";
    } else if (runs_dry(&solver, EFFORT_QUICK)) {
        solution->seems_lost = true;
        solution->limit = "the end of its quick moves";
        if (!search->is_hasty && runs_dry(&solver, EFFORT_THOROUGH)) {
            solution->limit = doubt_about(from);
            solution->verdict = solution->limit ? VERDICT_UNKNOWN : VERDICT_UNSOLVABLE;
        }
    }
    crew_dismiss(solver.crew);
    for (int i = 0; i < threads; i++)
        scout_free(solver.scouts[i]);
    arena_free(scratch);
    solution->seconds = os_seconds() - solver.started;
    return *solution;
}
