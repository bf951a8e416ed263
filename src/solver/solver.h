/* Searches for buttons that win, in any game: it knows only the engine's table. */
#pragma once

#include "play/play.h"

typedef enum Verdict {
    VERDICT_SOLVED,
    VERDICT_UNSOLVABLE, /* only after everything that a player could do was tried */
    VERDICT_UNKNOWN,
} Verdict;

enum { SOLVER_SECONDS = 20, SOLVER_MEBIBYTES = 1024 };

typedef struct Search {
    const Place *goal; /* a cell for the hero to touch, or NULL to win */
    double seconds;
    int mebibytes;
    /* Whether a way may lose a life or restart. If not, "unsolvable" means "not in this life". */
    bool may_die;
    /* Called about ten times a second, if it is not NULL. False ends the search. */
    bool (*go_on)(void *context, long states, double seconds);
    void *context;
} Search;

typedef struct Solution {
    Verdict verdict;
    const char *limit; /* for VERDICT_UNKNOWN: "the time limit of 20 s" */
    Script input;      /* from the play's present tick on */
    Script closest;    /* if a limit was met: the way to the state with the lowest estimate */
    long states;
    double seconds;
} Solution;

/* Leaves `from` as it is. The solution lives in `arena`. */
Solution solve(Arena *arena, const Play *from, const Search *search);
