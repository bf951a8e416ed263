/* What an engine tells the solver: which moves are worth trying, what to go for next, and how far
 * that is. Each thread asks its own Run and all must agree, so an answer depends only on the state
 * and the arguments. Only `moves` and `estimate` are needed.
 *
 * A game is a series of stages, such as maps, and a hint sees the player through one. The search
 * goes leg by leg, and a leg ends with a subgoal: an item, a lever, a boss, the end of a map. */
#pragma once

#include "wuplay/engine.h"

#include <limits.h>

enum { MAX_MOVES = 64, MAX_FEATURES = 32, MAX_GIST = 256 };

/* An estimate that says that there is certainly no way on without losing a life. */
enum { HOPELESS = INT_MAX };

/* Buttons held for some ticks, then none for some more. */
typedef struct Move {
    Buttons buttons;
    uint8_t held, released;
} Move;

/* The solver spends most of its time on the quick moves. */
typedef enum Effort { EFFORT_QUICK, EFFORT_THOROUGH } Effort;

/* What a leg goes for. The solver sets the first two members, and the engine the rest. */
typedef struct Aim {
    const Place *goal; /* a cell at which the whole search ends, or NULL if it must win */
    int choice;        /* 0 for the best subgoal, and more when those before it have failed */

    int legs_left;     /* any number that falls from one subgoal to the next */
    const char *name;  /* "the lever"; or NULL */
    Place place;       /* of what is named */
    bool costs_a_life; /* so the move that achieves it may be fatal, even among the quick ones */
    bool is_lost;      /* there is certainly no way at all, not even by losing lives */
    const void *chart; /* the engine's own, for `estimate` on any thread */
    size_t chart_size; /* roughly, as it counts towards the search's limit */
} Aim;

/* Hashes of what is worth telling apart in a state. The search prefers states with a feature that
 * it has seldom met. The first says where the hero is. */
typedef struct Features {
    uint32_t items[MAX_FEATURES];
    int count;
    uint32_t minor; /* a bit for each that counts as met a few times already */
} Features;

/* Only the last is a proof. */
typedef enum Prospect { PROSPECT_OPEN, PROSPECT_POOR, PROSPECT_NONE } Prospect;

struct Tactics {
    /* Its thorough moves cover all that a player could do, so running out of them is a proof. */
    bool moves_are_complete;
    /* How many ticks a state is put back for each earlier one that was like it: few where the
     * estimate can be trusted, and many in a puzzle that it cannot see through. 0 is a middling
     * number. */
    int curiosity;
    /* Lists up to MAX_MOVES moves. None means that there is nothing to decide on this tick, and
     * the solver lets it pass with no buttons. */
    int (*moves)(Run *run, Effort effort, Move *moves);
    /* Roughly how many ticks the leg still takes, or HOPELESS. If it adds no features, they are the
     * hero's cell and counters, and those with each byte of the state that has changed. */
    int (*estimate)(Run *run, const Aim *aim, Features *features);

    /* A number that stands for the subgoals achieved so far. Without it the game is one leg. */
    uint64_t (*achieved)(Run *run);
    /* Picks the next subgoal; false if there is no such `choice`, which is never so for 0. It is
     * always asked of the same Run, in whose arena it may keep what it likes. */
    bool (*aim)(Run *run, Aim *aim);
    /* Any number that falls when a stage is won. Without it, each leg is a stage. */
    int (*stages_left)(Run *run, const Aim *aim);
    /* Sums the state up in at most MAX_GIST words, and returns how many; within a leg that is
     * always the same. It leaves out what seldom matters, such as the way that a hero faces. Of the
     * states with one gist, the quick moves go on from only the first. */
    int (*gist)(Run *run, uint64_t *words);
    /* Whether the hero could ever touch that cell, or take what is in it. */
    Prospect (*prospect)(Run *run, Place place);
};

static inline void features_add(Features *features, uint64_t hash)
{
    if (features->count < MAX_FEATURES)
        features->items[features->count++] = (uint32_t)hash;
}

static inline void features_add_minor(Features *features, uint64_t hash)
{
    features->minor |= features->count < MAX_FEATURES ? 1U << features->count : 0;
    features_add(features, hash);
}
