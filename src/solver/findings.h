/* What the solver can tell a modder about a level, beyond whether it can be won. */
#pragma once

#include "solver/solver.h"

typedef enum FindingKind {
    FINDING_UNREACHED, /* an exit, a key, an item or a ball that the hero never gets to */
    FINDING_TRAP,      /* where he can be stuck alive */
    FINDING_UNNEEDED,  /* a key, a door, a switch or a lever that a win can pass by */
    FINDING_KIND_COUNT,
} FindingKind;

typedef struct Finding {
    FindingKind kind;
    Place place;
    bool is_proof;    /* otherwise it is only what the search saw */
    const char *text; /* for a warning; it says which of the two it is */
} Finding;

/* The cells that the hero was seen to touch. */
typedef struct Reach {
    bool **cells;  /* for each room, by room_index */
    bool is_proof; /* he can touch no others */
} Reach;

/* The press on a way that has the least time to spare. */
typedef struct Timing {
    bool is_tight; /* false if every press has plenty; the rest then says nothing */
    int slack;     /* ticks, early and late together: 0 means that only one tick will do */
    int tick;
    Place place;
} Timing;

typedef struct Findings {
    Solution solution;     /* the quickest win that was found */
    Timing tightest;       /* on that way */
    Script known_win;      /* the search's known way, up to its win; empty if it does not win */
    Timing known_tightest; /* on that */
    Reach reach;
    Finding *items; /* by kind */
    int count;
} Findings;

/* Searches for a win from the start of a play, and spends what is left of the time on the findings.
 * It heeds `go_on` throughout, may run on any thread, and leaves `from` as it is. All lives in
 * `arena`. */
Findings findings_of(Arena *arena, const Play *from, const Search *search);
/* Only the reached area. */
Reach reach_of(Arena *arena, const Play *from, const Search *search);

/* Whether there is a known win, and the search has found a quicker one. */
static inline bool findings_have_two_wins(const Findings *findings)
{
    return findings->known_win.count > findings->solution.input.count;
}
