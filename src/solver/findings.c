#include "solver/findings.h"

#include "solver/scout.h"
#include "solver/timing.h"
#include "solver/traps.h"
#include "system/clock.h"

#include <string.h>

/* A search for something else than the win may take as many states as that did, and these. */
enum { SPARE_STATES = 100000 };

/* Where no win is found, some of the time must be left to find out why. */
static const double share_of_the_win = 0.75;

/* One call of findings_of. */
typedef struct Inquiry {
    Arena *arena;
    const Play *from;
    const Search *search;
    Landmarks landmarks;
    Findings findings;
    double started, asked;
    long states; /* of the searches so far */
    bool is_stopped;
} Inquiry;

static bool is_wanted(void *context, long states, double seconds)
{
    (void)seconds;
    Inquiry *inquiry = context;
    const Search *search = inquiry->search;
    inquiry->asked = os_seconds();
    inquiry->is_stopped |=
        search->go_on && !search->go_on(search->context, inquiry->states + states,
                                        inquiry->asked - inquiry->started);
    return !inquiry->is_stopped;
}

static double seconds_left(const Inquiry *inquiry)
{
    return inquiry->is_stopped ? -1 : inquiry->started + inquiry->search->seconds - os_seconds();
}

static bool has_time(void *context)
{
    static const double seconds_between_asking = 0.1;
    Inquiry *inquiry = context;
    if (os_seconds() > inquiry->asked + seconds_between_asking)
        is_wanted(inquiry, 0, 0);
    return seconds_left(inquiry) > 0;
}

/* The search that was asked for, with a share of the time that is left. */
static Search part_of(Inquiry *inquiry, double share)
{
    Search search = *inquiry->search;
    search.seconds = seconds_left(inquiry) * share;
    search.go_on = is_wanted;
    search.context = inquiry;
    return search;
}

static void add(Inquiry *inquiry, FindingKind kind, Place place, bool is_proof, const char *text)
{
    Findings *findings = &inquiry->findings;
    *ARENA_PUSH(inquiry->arena, findings->items, findings->count) =
        (Finding){kind, place, is_proof,
                  arena_printf(inquiry->arena, "%s (%s)", text,
                               is_proof ? "proven" : "only as far as the search saw")};
}

/* A start in a later room leaves the earlier ones out of the game. */
static bool has_entered(const Inquiry *inquiry, int room)
{
    size_t area = (size_t)room_area(&inquiry->from->run->world->rooms[room]);
    return memchr(inquiry->findings.reach.cells[room], true, area) != NULL;
}

static bool is_near_reach(const Inquiry *inquiry, Place place)
{
    const Room *room = &inquiry->from->run->world->rooms[place.room];
    for (Point cell = {0, place.cell.y}; cell.y < room->size.y; cell.y++) {
        for (cell.x = place.cell.x - 1; cell.x <= place.cell.x + 1; cell.x++) {
            if (room_contains(room, cell) &&
                inquiry->findings.reach.cells[place.room][room_index(room, cell)])
                return true;
        }
        if (kind_is_wall(
                room_kind_at(inquiry->from->run->world, room, (Point){place.cell.x, cell.y})))
            break;
    }
    return false;
}

/* What can fall may come to him, though he never comes to its cell. */
static bool may_fall(const World *world, const Landmark *prize)
{
    const TileKind *below =
        room_kind_at(world, &world->rooms[prize->place.room], point_step(prize->place.cell, DOWN));
    return prize->traits & TRAIT_FALLS &&
           (!kind_is_wall(below) || below->traits & (TRAIT_ROUND_LEFT | TRAIT_ROUND_RIGHT));
}

/* A win has had every loose item, wherever that had got to. */
static bool is_missed(const Inquiry *inquiry, const Landmark *prize)
{
    const Play *from = inquiry->from;
    bool is_won = inquiry->findings.solution.verdict == VERDICT_SOLVED;
    return prize->is_prize && !(is_won && prize->traits & TRAITS_LOOSE) &&
           !(may_fall(from->run->world, prize) && is_near_reach(inquiry, prize->place)) &&
           (!fields_get(&from->start, "room") || has_entered(inquiry, prize->place.room));
}

/* Those that there was only no time for share one finding. */
static void find_unreached(Inquiry *inquiry, const Exploration *exploration)
{
    const World *world = inquiry->from->run->world;
    const Tactics *tactics = inquiry->from->engine->tactics;
    Run *run = play_copy(inquiry->arena, inquiry->from)->run;
    const Landmark *first_untried = NULL;
    int untried = 0;
    for (int i = 0; i < inquiry->landmarks.count && !inquiry->is_stopped; i++) {
        const Landmark *prize = &inquiry->landmarks.items[i];
        if (exploration->has_met[i] || !is_missed(inquiry, prize))
            continue;
        Prospect prospect =
            tactics->prospect ? tactics->prospect(run, prize->place) : PROSPECT_OPEN;
        if (prospect == PROSPECT_OPEN && exploration->was_cut_short) {
            first_untried = untried++ ? first_untried : prize;
            continue;
        }
        bool is_proof = (exploration->reach.is_proof && !may_fall(world, prize)) ||
                        (prospect == PROSPECT_NONE && !world->rules_may_differ);
        const char *text = is_proof ? "the hero never reaches this" : "no way was found to this";
        add(inquiry, FINDING_UNREACHED, prize->place, is_proof,
            arena_printf(inquiry->arena, "%s %s", text, prize->name));
    }
    if (first_untried)
        add(inquiry, FINDING_UNREACHED, first_untried->place, false,
            arena_printf(
                inquiry->arena, "the search met its limit before it found a way to this %s%s",
                first_untried->name,
                untried > 1 ? arena_printf(inquiry->arena, " and to %d more", untried - 1) : ""));
}

static bool avoids(void *context, const Moment *moment)
{
    return !moment_uses(moment, context);
}

/* Sets the flag of each lock that a winning way does without. */
static void note_unused(const Inquiry *inquiry, const Script *way, bool *is_unneeded)
{
    Arena *arena = arena_new();
    Run *run = play_copy(arena, inquiry->from)->run;
    const Landmark *locks = inquiry->landmarks.items;
    bool *is_used = ARENA_NEW(arena, bool, inquiry->landmarks.count);
    for (int tick = 0; tick < way->count; tick++) {
        Moment moment = moment_play(inquiry->from->engine, run, way->ticks[tick]);
        for (int i = 0; i < inquiry->landmarks.count; i++)
            is_used[i] |= locks[i].is_lock && moment_uses(&moment, &locks[i]);
    }
    for (int i = 0; i < inquiry->landmarks.count; i++)
        is_unneeded[i] |= locks[i].is_lock && !is_used[i];
    arena_free(arena);
}

/* Looks for a win without each lock in turn. Such a win may also be the quickest so far. */
static void find_unneeded(Inquiry *inquiry)
{
    Landmarks locks = inquiry->landmarks;
    Solution *best = &inquiry->findings.solution;
    bool *is_unneeded = ARENA_NEW(inquiry->arena, bool, locks.count);
    note_unused(inquiry, &best->input, is_unneeded);
    for (int i = 0; i < locks.count && has_time(inquiry); i++) {
        if (!locks.items[i].is_lock || is_unneeded[i])
            continue;
        Search search = part_of(inquiry, 0.5);
        search.most_states = best->states + SPARE_STATES;
        search.is_hasty = true;
        search.observer = (Observer){avoids, .context = &locks.items[i]};
        Solution other = solve(inquiry->arena, inquiry->from, &search);
        inquiry->states += other.states;
        if (other.verdict != VERDICT_SOLVED)
            continue;
        note_unused(inquiry, &other.input, is_unneeded);
        best->input = other.input.count < best->input.count ? other.input : best->input;
    }
    for (int i = 0; i < locks.count; i++) {
        if (is_unneeded[i])
            add(inquiry, FINDING_UNNEEDED, locks.items[i].place, true,
                arena_printf(inquiry->arena, "the level can be won without this %s",
                             locks.items[i].name));
    }
}

static const Script *furthest_way(const Solution *solution)
{
    return solution->verdict == VERDICT_SOLVED ? &solution->input : &solution->closest;
}

static Exploration solve_and_explore(Inquiry *inquiry, double share)
{
    Search search = part_of(inquiry, share_of_the_win);
    search.seconds = inquiry->search->seconds * share_of_the_win;
    Solution *solution = &inquiry->findings.solution;
    *solution = solve(inquiry->arena, inquiry->from, &search);
    inquiry->states = solution->states;
    /* Its share of the time is no limit that anybody has set. */
    if (solution->limit && solution->seconds >= search.seconds)
        solution->limit =
            arena_printf(inquiry->arena, "the time limit of %g s", inquiry->search->seconds);

    search = part_of(inquiry, solution->verdict == VERDICT_SOLVED ? share : 0.9);
    bool ran_dry = solution->verdict == VERDICT_UNSOLVABLE;
    Exploration exploration =
        explore(inquiry->arena, inquiry->from, &search, inquiry->landmarks, furthest_way(solution),
                (ran_dry ? solution->states : 0) + 2 * SPARE_STATES);
    inquiry->findings.reach = exploration.reach;
    return exploration;
}

static Inquiry inquiry_of(Arena *arena, const Play *from, const Search *search)
{
    return (Inquiry){arena, from, search, landmarks_of(arena, from->run->world),
                     .started = os_seconds()};
}

Findings findings_of(Arena *arena, const Play *from, const Search *search)
{
    Inquiry inquiry = inquiry_of(arena, from, search);
    Findings *findings = &inquiry.findings;
    Exploration exploration = solve_and_explore(&inquiry, 0.4);
    find_unreached(&inquiry, &exploration);
    Traps traps = find_traps(arena, from, &exploration, furthest_way(&findings->solution), has_time,
                             &inquiry);
    if (findings->solution.verdict == VERDICT_SOLVED && !inquiry.is_stopped) {
        find_unneeded(&inquiry);
        findings->tightest = tightest_timing(from, &findings->solution.input);
    }
    for (const Trap *trap = traps.items; trap < traps.items + traps.count; trap++)
        add(&inquiry, FINDING_TRAP, trap->place, trap->is_proof,
            "the hero can be trapped alive here, with no way out but to give up or die");
    return *findings;
}

Reach reach_of(Arena *arena, const Play *from, const Search *search)
{
    Inquiry inquiry = inquiry_of(arena, from, search);
    return solve_and_explore(&inquiry, 1).reach;
}
