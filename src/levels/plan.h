/* The files that saving a World at some path would write. */
#pragma once

#include "levels/registry.h"

typedef struct Plan {
    Arena *arena;
    const Game *game;
    const World *world;
    const char *level;  /* its file or folder */
    const char *folder; /* from which the files' paths start; `level` itself for a folder */
    const char *stem;   /* of a level that is one file among others; otherwise NULL */
    Files files;
    int own_count; /* the assets come after these */
} Plan;

/* It lives in the diagnostics' arena, and has no assets yet. False after reporting why not. */
bool plan_make(Plan *plan, const Game *game, const World *world, const char *path,
               Diagnostics *diagnostics);
/* With `only_new`, those whose source has no `shown`. */
void plan_add_assets(Plan *plan, bool only_new);

static inline bool plan_is_folder(const Plan *plan)
{
    return plan->folder == plan->level;
}
