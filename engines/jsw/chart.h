/* Everywhere that Willy could get from where he is if nothing but the tiles could hurt him. It is
 * found by playing a copy of the level that has lost its guardians and arrows, so it knows just
 * what the rules do: every jump, stair, belt and rope. It lives in the run's arena. */
#pragma once

#include "jsw/state.h"
#include "wuplay/tactics.h"

enum { NO_STANCE = -1, LONGEST_HOP = 2000 };

/* One move, from a stance to the next. */
typedef struct Hop {
    int from, to;
    int ticks;
    int next_into; /* the next hop to the same stance, or -1 */
} Hop;

/* A way for Willy to be when he has something to decide. Where the ropes are counts only while he
 * holds one, as he can wait for them. */
typedef struct Stance {
    uint64_t key;
    int room;
    int first_hop, hop_count;
    int first_gain, gain_count; /* of those hops */
    int first_into;             /* or -1 */
} Stance;

/* A hop that gets a prize: an item by its number, or after those the bed and then the goal. */
typedef struct Gain {
    int hop, prize;
    bool is_fatal; /* The hop then leads back to where it began. */
} Gain;

typedef struct Chart {
    Stance *stances;
    int stance_count;
    int *by_key; /* an open table of stances, counted from 1 */
    int table_size;
    Hop *hops;
    int hop_count;
    Gain *gains; /* in the order of their hops */
    int gain_count;
    bool *may_get;        /* for each prize, if need be at the cost of a life */
    bool has_stray_items; /* that guardians or arrows may take for him */
    bool is_whole; /* what it lacks, he can certainly not do; never so once it has met a rope */
} Chart;

/* `goal` may be NULL. */
const Chart *jsw_draw_chart(Run *run, const Place *goal);
uint64_t jsw_stance_key(const Run *run);
/* The stance with that key, or NO_STANCE. */
int jsw_find_stance(const Chart *chart, uint64_t key);
/* The steps that he may choose from, without giving up. */
int jsw_list_steps(const Run *run, Move *moves);

static inline int bed_prize(const Cache *cache)
{
    return cache->items.count;
}

static inline int goal_prize(const Cache *cache)
{
    return cache->items.count + 1;
}
