/* Whether a save may go ahead. A file is replaced or removed only if its content shows that it is
 * part of the level in that place, or if the user named that very file; a name alone makes no file
 * ours. And a save changes how no other level looks or reads. */
#pragma once

#include "levels/level.h"
#include "levels/plan.h"

typedef enum SaveMode {
    SAVE_NEW,      /* a copy with its assets, which overwrites nothing */
    SAVE_OVER,     /* the same, in place of the level that is there */
    SAVE_IN_PLACE, /* where its assets are already, except those whose source has no `shown` */
} SaveMode;

/* False after reporting why not. It spells the plan's paths as the disk has them, and adds to
 * `stale` the old level's files that must go. `original` is the level being copied, or NULL. */
bool review_plan(Plan *plan, SaveMode mode, const Level *original, Files *stale,
                 Diagnostics *diagnostics);
