/* What the solver needs: the moves worth trying, and how far there is to go. */
#include "base/hash.h"
#include "jsw/state.h"
#include "rules/distance.h"
#include "wuplay/tactics.h"

enum {
    STEP = TICKS_PER_STEP,
    TICKS_PER_CELL = CELL / STRIDE * TICKS_PER_STEP,
    /* More than the way to any next item, so that collecting one always looks like progress. */
    TICKS_PER_ITEM = 4000,
    MOST_ITEMS_COUNTED = 100000,
    CHARTS = 8,
};

/* Distances to the items that were left when it was drawn. */
typedef struct Chart {
    Distances *distances;
    uint64_t items;
} Chart;

/* A search goes back and forth between a few sets of items, so the latest charts are kept. */
struct Guide {
    Chart charts[CHARTS];
    int oldest;
    Distances *to_goal;
    Place *items_left;
};

/* Left and right together always do the same as one of them, or as neither. */
static const Move single_steps[] = {
    {BUTTON_RIGHT, STEP},           {BUTTON_LEFT, STEP}, {0, STEP}, {BUTTON_RIGHT | BUTTON_A, STEP},
    {BUTTON_LEFT | BUTTON_A, STEP}, {BUTTON_A, STEP},
};

static int list_moves(Run *run, Effort effort, Move *moves)
{
    const State *state = run->state;
    const Willy *willy = &state->willy;
    int count = 0;
    if (state->mid_step || state->dying)
        return 0;
    if (willy_will_listen(willy, mansion_of(run)->grounds)) {
        for (; count < COUNT(single_steps); count++)
            moves[count] = single_steps[count];
    } else if (willy->fallen >= FATAL_FALL) {
        moves[count++] = (Move){0, STEP}; /* He may fall for ever, and then he must give up. */
    }
    if (count > 0 && effort == EFFORT_THOROUGH)
        moves[count++] = (Move){BUTTON_S, STEP};
    return count;
}

static bool is_in_the_way(const TileKind *kind)
{
    return kind->traits & (TRAIT_SOLID | TRAIT_DEADLY);
}

static const Distances *distances_to_items(Run *run, Guide *guide)
{
    const Mansion *mansion = run->cache;
    uint64_t items = hash_bytes(
        0, (Bytes){(const char *)mansion->items.taken, bitset_size(mansion->items.count)});
    for (int i = 0; i < CHARTS; i++) {
        if (guide->charts[i].distances && guide->charts[i].items == items)
            return guide->charts[i].distances;
    }

    Chart *chart = &guide->charts[guide->oldest];
    guide->oldest = (guide->oldest + 1) % CHARTS;
    if (!chart->distances)
        chart->distances = distances_new(run->arena, run->world, is_in_the_way);
    int left = 0;
    for (int i = 0; i < mansion->items.count; i++) {
        if (!collection_has(&mansion->items, i))
            guide->items_left[left++] = mansion->items.places[i];
    }
    distances_measure(chart->distances, guide->items_left, left);
    chart->items = items;
    return chart->distances;
}

static int estimate(Run *run, const Aim *aim)
{
    const Place *goal = aim->goal;
    const State *state = run->state;
    Mansion *mansion = run->cache;
    if (!mansion->guide) {
        mansion->guide = ARENA_NEW(run->arena, Guide, 1);
        mansion->guide->to_goal = distances_new(run->arena, run->world, is_in_the_way);
        mansion->guide->items_left = ARENA_NEW(run->arena, Place, mansion->items.count);
    }
    Place from = {state->willy.room, {state->willy.x / CELL, state->willy.y / CELL + 1}};
    if (goal)
        return TICKS_PER_CELL * distance_between(mansion->guide->to_goal, from, *goal);
    int left = min_int(mansion->items.count - state->collected, MOST_ITEMS_COUNTED);
    return TICKS_PER_ITEM * left +
           TICKS_PER_CELL * distance_from(distances_to_items(run, mansion->guide), from);
}

const Tactics jsw_tactics = {
    .moves_are_complete = true,
    .moves = list_moves,
    .estimate = estimate,
};
