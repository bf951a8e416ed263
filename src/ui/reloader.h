/* Notices when a level's files change, and opens the new version off the main thread, so that
 * neither a large level nor a crowded folder holds up play. */
#pragma once

#include "levels/level.h"
#include "system/task.h"

/* Start from `{0}`, and do not move it. */
typedef struct Reloader {
    Task task;
    Level *watched, *fresh;
} Reloader;

/* Has the level looked at, unless that is under way. It must stay open until the look is over. */
void reloader_look(Reloader *reloader, Level *level);
/* Hands over the new version that a look has found, with the errors of its pictures; or NULL. */
Level *reloader_collect(Reloader *reloader);
/* Waits for the look, and drops what it found. */
void reloader_stop(Reloader *reloader);
