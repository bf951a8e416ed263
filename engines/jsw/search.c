/* What the solver needs. Each item is a leg and a stage. The next is the nearest on the chart that
 * leaves all the others within reach. */
#include "base/hash.h"
#include "jsw/chart.h"

/* In ticks: how much longer than the best way a way may be and still be measured. */
enum { STRAYING = 800, OFF_THE_CHART = 20000 };

enum { MOST_CHOICES = 3, PRIZE_WORDS = 4, WORD_BITS = 64, FAR = INT_MAX / 2 };

/* Prizes share its bits if there are many, which only makes more seem within reach. */
typedef struct Prizes {
    uint64_t words[PRIZE_WORDS];
} Prizes;

/* What is worked out once for the whole level. */
struct Foresight {
    const Chart *chart;
    const Prizes *ahead; /* for each stance, what he can get from there without a death */
};

/* An Aim's chart. */
typedef struct Route {
    Foresight foresight;
    Prizes wanted;
    int first, count; /* of the stances that were measured */
    int *ticks;       /* from each of those to the subgoal, or FAR */
} Route;

typedef struct Ripple {
    int stance;
    int next; /* for the same tick, counted from 1 */
} Ripple;

/* Comes to the stances in the order of their distance. It has a list for each of the next ticks. */
typedef struct Wave {
    Arena *arena;
    int *ticks; /* of each stance */
    int now, waiting;
    int lists[LONGEST_HOP + 1];
    Ripple *ripples;
    int ripple_count;
} Wave;

static int list_moves(Run *run, Effort effort, Move *moves)
{
    const State *state = run->state;
    int count = jsw_list_steps(run, moves);
    if (effort == EFFORT_QUICK || state->mid_step || state->dying)
        return count;
    /* Giving up in mid-air keeps him from where the jump would end. */
    if (count == 0)
        moves[count++] = (Move){0, TICKS_PER_STEP};
    moves[count++] = (Move){BUTTON_S, TICKS_PER_STEP};
    return count;
}

static void prizes_add(Prizes *prizes, int prize)
{
    prizes->words[prize / WORD_BITS % PRIZE_WORDS] |= (uint64_t)1 << prize % WORD_BITS;
}

static bool prizes_cover(Prizes prizes, Prizes wanted)
{
    uint64_t missing = 0;
    for (int i = 0; i < PRIZE_WORDS; i++)
        missing |= wanted.words[i] & ~prizes.words[i];
    return !missing;
}

static void prizes_join(Prizes *prizes, Prizes more)
{
    for (int i = 0; i < PRIZE_WORDS; i++)
        prizes->words[i] |= more.words[i];
}

static Wave *wave_new(const Chart *chart)
{
    Arena *arena = arena_new();
    Wave *wave = ARENA_NEW(arena, Wave, 1);
    wave->arena = arena;
    wave->ticks = ARENA_NEW(arena, int, chart->stance_count);
    for (int i = 0; i < chart->stance_count; i++)
        wave->ticks[i] = FAR;
    return wave;
}

/* Within LONGEST_HOP ticks from now. */
static void wave_reach(Wave *wave, int stance, int delay)
{
    if (wave->now + delay >= wave->ticks[stance])
        return;
    wave->ticks[stance] = wave->now + delay;
    int *list = &wave->lists[(wave->now + delay) % COUNT(wave->lists)];
    *ARENA_PUSH(wave->arena, wave->ripples, wave->ripple_count) = (Ripple){stance, *list};
    *list = wave->ripple_count;
    wave->waiting++;
}

static int wave_next(Wave *wave)
{
    while (wave->waiting > 0) {
        int *list = &wave->lists[wave->now % COUNT(wave->lists)];
        if (!*list) {
            wave->now++;
            continue;
        }
        Ripple ripple = wave->ripples[*list - 1];
        *list = ripple.next;
        wave->waiting--;
        if (wave->ticks[ripple.stance] == wave->now)
            return ripple.stance;
    }
    return NO_STANCE;
}

/* Stances are numbered outwards from the start, so most prizes are passed back in one sweep from
 * the last, and the rest in one from the first. */
static const Prizes *look_ahead(Arena *arena, const Chart *chart)
{
    Prizes *ahead = ARENA_NEW(arena, Prizes, chart->stance_count);
    for (const Gain *gain = chart->gains; gain < chart->gains + chart->gain_count; gain++) {
        if (!gain->is_fatal)
            prizes_add(&ahead[chart->hops[gain->hop].from], gain->prize);
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = -chart->hop_count; i < chart->hop_count; i++) {
            const Hop *hop = &chart->hops[i < 0 ? -1 - i : i];
            has_grown |= !prizes_cover(ahead[hop->from], ahead[hop->to]);
            prizes_join(&ahead[hop->from], ahead[hop->to]);
        }
    }
    return ahead;
}

/* Whether he must still get it. */
static bool is_wanted(const Run *run, const Place *goal, int prize)
{
    const Cache *cache = run->cache;
    if (goal || prize == goal_prize(cache))
        return goal && prize == goal_prize(cache);
    return prize == bed_prize(cache) ? cache->bed.room != NO_ROOM
                                     : !collection_has(&cache->items, prize);
}

static bool may_get_all(const Run *run, const Chart *chart, const Place *goal)
{
    for (int prize = 0; prize <= goal_prize(cache_of(run)); prize++) {
        if (is_wanted(run, goal, prize) && !chart->may_get[prize])
            return false;
    }
    return true;
}

static const Foresight *foresight_of(Run *run, const Place *goal)
{
    Cache *cache = run->cache;
    if (!cache->foresight) {
        Foresight *foresight = cache->foresight = ARENA_NEW(run->arena, Foresight, 1);
        foresight->chart = jsw_draw_chart(run, goal);
        foresight->ahead = look_ahead(run->arena, foresight->chart);
    }
    return cache->foresight;
}

/* Those that the chart knows a way to from the start, without a death. */
static Prizes list_wanted(const Run *run, const Foresight *foresight, const Place *goal)
{
    Prizes wanted = {0};
    for (int prize = 0; prize <= goal_prize(cache_of(run)); prize++) {
        if (is_wanted(run, goal, prize))
            prizes_add(&wanted, prize);
    }
    for (int i = 0; i < PRIZE_WORDS; i++)
        wanted.words[i] &= foresight->ahead[0].words[i];
    return wanted;
}

/* Whether all else that is wanted can still be had after that gain's hop. */
static bool leads_on(const Route *route, const Gain *gain)
{
    const Chart *chart = route->foresight.chart;
    Prizes prizes = route->foresight.ahead[chart->hops[gain->hop].to];
    const Gain *same = gain;
    while (same > chart->gains && same[-1].hop == gain->hop)
        same--;
    for (; same < chart->gains + chart->gain_count && same->hop == gain->hop; same++)
        prizes_add(&prizes, same->prize);
    return !gain->is_fatal && prizes_cover(prizes, route->wanted);
}

/* The nearest gain, after passing over the prizes of the earlier choices; or NULL. One that cuts
 * him off from others, or kills him, is only taken if there is no better. */
static const Gain *choose_gain(const Run *run, const Route *route, const Aim *aim, int start)
{
    const Chart *chart = route->foresight.chart;
    Wave *wave = wave_new(chart);
    bool *is_passed = ARENA_NEW(wave->arena, bool, goal_prize(run->cache) + 1);
    is_passed[bed_prize(run->cache)] = !has_all_items(run);
    const Gain *chosen = NULL;
    int choices = 0;
    wave_reach(wave, start, 0);
    for (int at; choices <= aim->choice && (at = wave_next(wave)) != NO_STANCE;) {
        const Stance *stance = &chart->stances[at];
        for (int i = 0; i < stance->gain_count && choices <= aim->choice; i++) {
            const Gain *gain = &chart->gains[stance->first_gain + i];
            if (is_passed[gain->prize] || !is_wanted(run, aim->goal, gain->prize))
                continue;
            is_passed[gain->prize] = leads_on(route, gain);
            choices += is_passed[gain->prize];
            if (is_passed[gain->prize] || !chosen || (chosen->is_fatal && !gain->is_fatal))
                chosen = gain;
        }
        for (int i = stance->first_hop; i < stance->first_hop + stance->hop_count; i++)
            wave_reach(wave, chart->hops[i].to, chart->hops[i].ticks);
    }
    arena_free(wave->arena);
    return choices > aim->choice || aim->choice == 0 ? chosen : NULL;
}

static void measure_to(Arena *arena, Route *route, const Gain *target, int start)
{
    const Chart *chart = route->foresight.chart;
    Wave *wave = wave_new(chart);
    bool must_lead_on = leads_on(route, target);
    for (const Gain *gain = chart->gains; gain < chart->gains + chart->gain_count; gain++) {
        if (gain->prize == target->prize && gain->is_fatal <= target->is_fatal &&
            (!must_lead_on || leads_on(route, gain)))
            wave_reach(wave, chart->hops[gain->hop].from, chart->hops[gain->hop].ticks);
    }
    int first = start;
    int last = start;
    for (int at;
         (at = wave_next(wave)) != NO_STANCE && wave->now <= wave->ticks[start] + STRAYING;) {
        first = min_int(first, at);
        last = max_int(last, at);
        for (int i = chart->stances[at].first_into; i >= 0; i = chart->hops[i].next_into)
            wave_reach(wave, chart->hops[i].from, chart->hops[i].ticks);
    }
    route->first = first;
    route->count = last - first + 1;
    route->ticks = arena_copy_list(arena, wave->ticks + first, route->count, sizeof(int));
    arena_free(wave->arena);
}

/* His own; or in an odd moment that the chart lacks, such as on a rope, one of his screen's. */
static int stance_near(const Run *run, const Chart *chart)
{
    int stance = jsw_find_stance(chart, jsw_stance_key(run));
    for (int i = 0; stance == NO_STANCE && i < chart->stance_count; i++)
        stance = chart->stances[i].room == state_of(run)->willy.room ? i : NO_STANCE;
    return max_int(stance, 0);
}

static bool take_aim(Run *run, Aim *aim)
{
    const Cache *cache = run->cache;
    const Foresight *foresight = foresight_of(run, aim->goal);
    Route *route = ARENA_NEW(run->arena, Route, 1);
    *route = (Route){*foresight, list_wanted(run, foresight, aim->goal)};
    aim->chart = route;
    aim->legs_left = cache->items.count - state_of(run)->collected;
    aim->is_lost = foresight->chart->is_whole && !may_get_all(run, foresight->chart, aim->goal);

    int start = stance_near(run, foresight->chart);
    const Gain *gain = aim->choice < MOST_CHOICES ? choose_gain(run, route, aim, start) : NULL;
    if (!gain)
        return aim->choice == 0;
    measure_to(run->arena, route, gain, start);
    aim->chart_size = (size_t)route->count * sizeof(int);
    aim->costs_a_life = gain->is_fatal;
    bool is_bed = gain->prize == bed_prize(cache);
    aim->name = aim->goal ? NULL : is_bed ? "bed" : "item";
    aim->place = aim->goal ? *aim->goal : is_bed ? cache->bed : cache->items.places[gain->prize];
    return true;
}

static uint64_t achieved(Run *run)
{
    size_t size = bitset_size(cache_of(run)->items.count);
    return hash_bytes(0, (Bytes){(const char *)cache_of(run)->items.taken, size});
}

static void list_features(Run *run, Features *features)
{
    const Willy *willy = &state_of(run)->willy;
    uint64_t here = hash_pair(hash_add(0, (uint64_t)willy->room), willy->x / CELL, willy->y / CELL);
    features_add(features, here);
    features_add(features, jsw_stance_key(run));
}

static Prospect prospect(Run *run, Place place)
{
    const Cache *cache = run->cache;
    const Chart *chart = foresight_of(run, NULL)->chart;
    int item = collection_find(&cache->items, place);
    if (item == NO_PLACE || chart->may_get[item])
        return PROSPECT_OPEN;
    return chart->is_whole ? PROSPECT_NONE : PROSPECT_POOR;
}

static int estimate(Run *run, const Aim *aim, Features *features)
{
    list_features(run, features);
    const Route *route = aim->chart;
    const Chart *chart = route->foresight.chart;
    int stance = state_of(run)->dying ? NO_STANCE : jsw_find_stance(chart, jsw_stance_key(run));
    int measured = stance - route->first;
    if (measured >= 0 && measured < route->count && route->ticks[measured] != FAR)
        return route->ticks[measured];
    if (stance == NO_STANCE || prizes_cover(route->foresight.ahead[stance], route->wanted))
        return OFF_THE_CHART;
    return chart->is_whole && !chart->has_stray_items ? HOPELESS : 2 * OFF_THE_CHART;
}

const Tactics jsw_tactics = {
    .moves_are_complete = true,
    .curiosity = 48,
    .moves = list_moves,
    .estimate = estimate,
    .achieved = achieved,
    .aim = take_aim,
    .prospect = prospect,
};
