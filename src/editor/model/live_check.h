/* After each step a thread saves the draft in memory, loads that and checks it,
 * so what it finds is what `wuplay check` would. It keeps the recovery file up to date on the way.
 */
#pragma once

#include "editor/model/draft.h"
#include "system/task.h"

typedef struct Problem {
    Severity severity;
    const char *text;
    const char *room; /* its name, or NULL */
    bool has_cell;    /* in that room */
    Point cell;
} Problem;

/* Errors come first. */
typedef struct Problems {
    Arena *arena;
    Problem *items;
    int count;
    int errors, warnings;
} Problems;

/* Start from its first member, and do not move it. Owns its arenas and its thread. */
typedef struct LiveCheck {
    void (*check_art)(const World *world, Diagnostics *diagnostics); /* the model decodes none */
    Problems problems;
    bool has_begun;
    int version;  /* of the draft that was last looked at */
    bool is_kept; /* there is a recovery file of this draft */

    /* The thread's. */
    Task task;
    Problems next;
    const Game *game;
    const World *world;
    const char *path, *recovery;
    bool is_saved;
} LiveCheck;

/* Call it on every tick. `path` is where the draft would be saved; `recovery` may be NULL. */
void live_check_update(LiveCheck *check, const Draft *draft, const char *path,
                       const char *recovery);
/* The same, but it waits until the problems and the recovery file are those of the present draft.
 */
void live_check_catch_up(LiveCheck *check, const Draft *draft, const char *path,
                         const char *recovery);
/* Waits for the thread, and removes the recovery file. */
void live_check_drop_recovery(LiveCheck *check, const char *recovery);
void live_check_close(LiveCheck *check);

/* The level that saving and opening would give, if it can be played; otherwise NULL. */
Level *draft_playable(const Draft *draft, const char *path);
