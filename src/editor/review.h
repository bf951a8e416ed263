/* Live diagnostics. After each step a thread saves the draft in memory, loads that and checks it,
 * so what it finds is what `wuplay check` would. It keeps the recovery file up to date on the way.
 */
#pragma once

#include "editor/draft.h"
#include "system/task.h"

typedef struct Problem {
    Severity severity;
    const char *text;
    const char *room; /* its name, or NULL */
    bool has_cell;    /* in that room */
    Point cell;
} Problem;

/* Errors come first. */
typedef struct Findings {
    Arena *arena;
    Problem *problems;
    int count;
    int errors, warnings;
} Findings;

/* Start from `{0}`, and do not move it. Owns its arenas and its thread. */
typedef struct Review {
    Findings findings;
    bool has_begun;
    int version;  /* of the draft that was last looked at */
    bool is_kept; /* there is a recovery file of this draft */

    /* The thread's. */
    Task task;
    Findings next;
    const Game *game;
    const World *world;
    const char *path, *recovery;
    bool is_saved;
} Review;

/* Call it on every tick. `path` is where the draft would be saved; `recovery` may be NULL. */
void review_update(Review *review, const Draft *draft, const char *path, const char *recovery);
/* The same, but it waits until the findings and the recovery file are those of the present draft.
 */
void review_catch_up(Review *review, const Draft *draft, const char *path, const char *recovery);
/* Waits for the thread, and removes the recovery file. */
void review_drop_recovery(Review *review, const char *recovery);
void review_close(Review *review);

/* The level that saving and opening would give, if it can be played; otherwise NULL. */
Level *draft_playable(const Draft *draft, const char *path);
