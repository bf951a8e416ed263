#include "solver/scout.h"

#include "base/hash.h"

/* After this many ticks with nothing to decide, the state waits its turn like any other. */
enum { LONGEST_SETTLING = 500 };

enum { BUTTON_SETS = 1 << BUTTON_COUNT };

/* Behind every state that has a chance, where a life may be lost. */
enum { ALL_BUT_HOPELESS = 1 << 24 };

Status status_of(const Engine *engine, Run *run)
{
    Status status = {0};
    engine->status(run, &status);
    return status;
}

Moment moment_play(const Engine *engine, Run *run, Buttons buttons)
{
    Moment moment = {run, .before = status_of(engine, run)};
    moment.outcome = run_tick(run, engine, buttons);
    moment.after = status_of(engine, run);
    return moment;
}

Place place_of(const World *world, const Status *status)
{
    return (Place){status->room, point_cell(box_centre(status->hero), world->schema->tile_size)};
}

bool touches(const World *world, const Status *status, Place place)
{
    return status->room == place.room &&
           box_overlaps(status->hero, box_of_cell(place.cell, world->schema->tile_size));
}

static size_t words_of(const Run *run)
{
    return run->state_size / sizeof(uint64_t);
}

Scout *scout_new(const Play *from)
{
    Arena *arena = arena_new();
    Scout *scout = ARENA_NEW(arena, Scout, 1);
    *scout = (Scout){
        .engine = from->engine,
        .run = play_copy(arena, from)->run,
        .start = ARENA_NEW(arena, uint64_t, words_of(from->run)),
        .changes = {ARENA_NEW(arena, uint32_t, words_of(from->run) + MAX_GIST)},
        .reports = {arena},
        .states = {arena},
    };
    return scout;
}

void scout_free(Scout *scout)
{
    if (scout)
        arena_free(scout->run->arena);
}

static Turn try_tick(Scout *scout, const Orders *orders, Buttons buttons)
{
    const Search *search = orders->search;
    Run *run = scout->run;
    Outcome outcome;
    if (search->observer.allows) {
        Moment moment = moment_play(scout->engine, run, buttons);
        if (!search->observer.allows(search->observer.context, &moment))
            return DEAD_END;
        outcome = moment.outcome;
    } else {
        outcome = run_tick(run, scout->engine, buttons);
    }
    if (outcome == LOST || (!orders->may_die && run->event_count > 0 && run_saw(run, EVENT_DIE)))
        return DEAD_END;
    if (search->goal) {
        Status status = status_of(scout->engine, run);
        if (touches(run->world, &status, *search->goal))
            return ARRIVED;
    }
    if (outcome == WON)
        return search->goal || search->purpose == TO_EXPLORE ? DEAD_END : ARRIVED;
    return GOES_ON;
}

Turn scout_play_exactly(Scout *scout, const Orders *orders, Move move, Step *step)
{
    *step = (Step){move.buttons};
    Turn turn = move.buttons & BUTTON_S && !orders->may_die ? DEAD_END : GOES_ON;
    for (; turn == GOES_ON && step->held < move.held; step->held++)
        turn = try_tick(scout, orders, move.buttons);
    for (; turn == GOES_ON && step->released < move.released; step->released++)
        turn = try_tick(scout, orders, 0);
    return turn;
}

Turn scout_play(Scout *scout, const Orders *orders, Effort effort, Move move, Step *step)
{
    Move unused[MAX_MOVES];
    Turn turn = scout_play_exactly(scout, orders, move, step);
    for (; turn == GOES_ON && step->released < LONGEST_SETTLING &&
           scout->engine->tactics->moves(scout->run, effort, unused) == 0;
         step->released++)
        turn = try_tick(scout, orders, 0);
    return turn;
}

void scout_go_to(Scout *scout, const Orders *orders, Node node)
{
    if (node.parent != NO_NODE)
        ways_read_state(orders->ways, node.parent, scout->start, words_of(scout->run));
    run_restore(scout->run, node.parent != NO_NODE ? scout->start : orders->from->run->state);
    for (int tick = 0; tick < node.step.held + node.step.released; tick++)
        run_tick(scout->run, scout->engine, tick < node.step.held ? node.step.buttons : 0);
}

/* A byte that has become 0 is left out: it is mostly the place that something has left. */
static void list_changed_bytes(const Scout *scout, const Leg *leg, const uint8_t *state,
                               const Status *status, Report *report)
{
    Place place = report->place;
    uint64_t here = hash_pair(hash_add(0, (uint64_t)place.room), place.cell.x, place.cell.y);
    for (int i = 0; i < MAX_COUNTERS && status->counters[i].name; i++)
        here = hash_pair(here, i, status->counters[i].value);
    features_add(&report->features, here);

    const uint8_t *base = (const uint8_t *)(leg->gist ? leg->gist : leg->base);
    for (int i = 0; i < scout->changes.count; i++) {
        size_t first = scout->changes.indexes[i] * sizeof(uint64_t);
        for (size_t at = first; at < first + sizeof(uint64_t); at++) {
            if (state[at] && state[at] != base[at])
                features_add(&report->features, hash_pair(here, (int)at, state[at]));
        }
    }
}

bool scout_judge(Scout *scout, const Orders *orders, Leg *leg, Report *report)
{
    const Tactics *tactics = scout->engine->tactics;
    Run *run = scout->run;
    const uint64_t *state = leg->gist ? scout->gist : run->state;
    size_t words = leg->gist ? (size_t)tactics->gist(run, scout->gist) : words_of(run);
    changes_find(&scout->changes, state, leg->gist ? leg->gist : leg->base, words);
    report->leg = leg;
    report->print = fingerprint_of(&scout->changes, state);
    if (seen_has(&leg->seen, report->print))
        return false;
    report->features.count = 0;
    report->features.minor = 0;
    report->estimate = tactics->estimate(run, &leg->aim, &report->features);
    if (report->estimate == HOPELESS) {
        if (!orders->may_die && orders->search->purpose != TO_EXPLORE)
            return false;
        report->estimate = ALL_BUT_HOPELESS;
    }
    report->stages_left = orders->search->purpose != TO_WIN_STAGE ? 0
                          : tactics->stages_left ? tactics->stages_left(run, &leg->aim)
                                                 : leg->aim.legs_left;

    if (report->features.count > 0 && !orders->search->observer.meets)
        return true;
    Status status = status_of(scout->engine, run);
    report->place = place_of(run->world, &status);
    if (report->features.count == 0)
        list_changed_bytes(scout, leg, (const uint8_t *)state, &status, report);
    return true;
}

static void report_on(Scout *scout, const Orders *orders, Leg *leg, Node node, Turn turn)
{
    const Tactics *tactics = scout->engine->tactics;
    Report report;
    report.node = node;
    report.has_arrived = turn == ARRIVED;
    report.leg = NULL;
    if (turn == GOES_ON) {
        uint64_t achieved = tactics->achieved ? tactics->achieved(scout->run) : 0;
        leg = achieved == leg->achieved ? leg : agenda_find(orders->agenda, achieved);
        if (leg && !scout_judge(scout, orders, leg, &report))
            return;
    }
    buffer_add(&scout->reports, &report, sizeof report);
}

static int list_moves(Scout *scout, Effort effort, bool is_opening, Move moves[BUTTON_SETS])
{
    int count = is_opening ? 0 : scout->engine->tactics->moves(scout->run, effort, moves);
    for (; is_opening && count < BUTTON_SETS; count++)
        moves[count] = (Move){(Buttons)count, 1};
    if (count == 0)
        moves[count++] = (Move){.released = 1};
    return count;
}

/* Such a move may lose a life if it achieves something by that. */
static Turn play_for_a_life(Scout *scout, const Orders *orders, const Leg *leg, Move move,
                            Step *step)
{
    Turn turn = scout_play(scout, orders, leg->effort, move, step);
    if (turn != DEAD_END)
        return turn;
    Orders lenient = *orders;
    lenient.may_die = true;
    run_restore(scout->run, scout->start);
    turn = scout_play(scout, &lenient, leg->effort, move, step);
    return scout->engine->tactics->achieved(scout->run) == leg->achieved ? DEAD_END : turn;
}

void scout_keep_state(Scout *scout, const uint64_t *base)
{
    memcpy(scout->start, scout->run->state, scout->run->state_size);
    changes_find(&scout->changes, scout->start, base, words_of(scout->run));
    state_pack(&scout->states, scout->start, base, &scout->changes);
}

void scout_expand(Scout *scout, const Orders *orders, Leg *leg, int number)
{
    Run *run = scout->run;
    Node node = *ways_node(orders->ways, number);
    scout_go_to(scout, orders, node);
    scout_keep_state(scout, leg->base);

    Move moves[BUTTON_SETS];
    bool is_opening = node.ticks < orders->opening_ticks;
    int count = list_moves(scout, leg->effort, is_opening, moves);
    for (int i = 0; i < count; i++) {
        if (i > 0)
            run_restore(run, scout->start);
        Node next = {number};
        Turn turn;
        if (node.ticks + 1 < orders->opening_ticks)
            turn = scout_play_exactly(scout, orders, moves[i], &next.step);
        else if (leg->aim.costs_a_life && orders->search->may_die && !orders->may_die)
            turn = play_for_a_life(scout, orders, leg, moves[i], &next.step);
        else
            turn = scout_play(scout, orders, leg->effort, moves[i], &next.step);
        next.ticks = node.ticks + next.step.held + next.step.released;
        if (turn != DEAD_END)
            report_on(scout, orders, leg, next, turn);
    }
}
