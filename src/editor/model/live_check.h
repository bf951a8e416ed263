/* After each step a thread saves the draft in memory, loads that and checks it,
 * so what it finds is what `wuplay check` would. It keeps the recovery file up to date on the way.
 */
#pragma once

#include "editor/model/draft.h"
#include "editor/model/recovery.h"
#include "system/task.h"

typedef struct Problem {
    Severity severity;
    const char *text;
    const char *room; /* its name, or NULL */
    bool has_cell;    /* in that room */
    Point cell;
    bool is_from_solver; /* and so only as fresh as the last search */
} Problem;

/* Errors come first. */
typedef struct Problems {
    Arena *arena;
    Problem *items;
    int count;
    int errors, warnings;
    const char *risk; /* why the recovery file could not be written; or NULL */
} Problems;

/* Reports the pictures that cannot be used. The model decodes none itself. */
typedef void ArtCheck(const World *world, Diagnostics *diagnostics);

/* Start from its first two members, and do not move it. Owns its arenas and its thread. */
typedef struct LiveCheck {
    ArtCheck *check_art;
    Recovery *recovery; /* the thread's while that is busy */
    Problems problems;
    int version;   /* of the draft that was last checked */
    bool is_valid; /* clear it to have that version checked again */

    /* The thread's. */
    Task task;
    Problems next;
    const Game *game;
    const World *world;
    const char *path;
    uint64_t base;
    bool is_saved;
} LiveCheck;

/* Call it on every tick. `path` is where the draft would be saved. */
void live_check_update(LiveCheck *check, const Draft *draft, const char *path);
/* The same, but it waits until the problems and the recovery file are the present draft's. */
void live_check_catch_up(LiveCheck *check, const Draft *draft, const char *path);
void live_check_close(LiveCheck *check);
