/* Searches for buttons that win, in any game: it knows only the engine's tables. The same search
 * gives the same result on any number of threads, unless the clock ends it. */
#pragma once

#include "play/play.h"

typedef enum Verdict {
    VERDICT_SOLVED,
    VERDICT_UNSOLVABLE, /* a proof: nothing that a player could do gets there */
    VERDICT_UNKNOWN,
} Verdict;

enum { SOLVER_SECONDS = 20, SOLVER_MEBIBYTES = 1024 };

/* A tick that has just been played. */
typedef struct Moment {
    const Run *run;
    Outcome outcome;
    Status before, after;
} Moment;

/* A state that the search has not met before. */
typedef struct Meeting {
    Place place; /* of the hero's middle; it may lie outside the room */
    const struct Pass *pass;
    const struct Node *node;
} Meeting;

/* A run in that state, which lasts until the observer returns. */
const Run *meeting_run(const Meeting *meeting);

/* For a search that wants to know more than whether there is a way. Either may be NULL. */
typedef struct Observer {
    /* Called after every tick, on any thread. False makes that a dead end. */
    bool (*allows)(void *context, const Moment *moment);
    /* Called for each new state, in an order that does not depend on the threads. False
     * ends the search. */
    bool (*meets)(void *context, const Meeting *meeting);
    void *context;
} Observer;

typedef enum Purpose {
    TO_WIN,       /* or to touch the goal */
    TO_WIN_STAGE, /* the present one, by a way after which the game seems to go on */
    TO_EXPLORE,   /* to go everywhere; a win is only another end of a way */
} Purpose;

typedef struct Search {
    const Place *goal; /* a cell for the hero to touch, or NULL to win */
    Purpose purpose;
    double seconds; /* below 0, it does not begin */
    int mebibytes;
    long most_states; /* or 0 for any number */
    int threads;      /* or 0 for every core */
    /* Whether a way may lose a life or restart. If not, "unsolvable" means "not in this life". */
    bool may_die;
    bool is_hasty; /* It gives up when the quick moves run dry. */
    /* A way that is known already, or NULL. The search also sets out from the states along it, up
     * to its first dead end. */
    const Script *known_way;
    /* Called about ten times a second, if it is not NULL. False ends the search. */
    bool (*go_on)(void *context, long states, double seconds);
    void *context;
    Observer observer;
} Search;

typedef struct Solution {
    Verdict verdict;
    const char *limit;        /* for VERDICT_UNKNOWN: "the time limit of 20 s" */
    Script input;             /* from the play's present tick on */
    Script closest;           /* if a limit was met: the way to the state that seemed furthest */
    bool seems_lost;          /* the quick moves ran dry, and no other way was found */
    const char *subgoal_name; /* of what it went for first, or NULL */
    Place subgoal;
    long states;
    double seconds;
} Solution;

/* Leaves `from` as it is. The solution lives in `arena`. */
Solution solve(Arena *arena, const Play *from, const Search *search);
