#include "ui/reloader.h"

#include "ui/opening.h"

static void reopen_if_changed(void *context)
{
    Reloader *reloader = context;
    Level *fresh = reloader->fresh = level_reopen_if_changed(reloader->watched);
    if (fresh && fresh->world)
        check_art_on_thread(fresh->world, &fresh->diagnostics);
}

void reloader_look(Reloader *reloader, Level *level)
{
    if (reloader->task.is_busy || !watch_is_stale(&level->watch))
        return;
    reloader->watched = level;
    task_start(&reloader->task, reopen_if_changed, reloader);
}

Level *reloader_collect(Reloader *reloader)
{
    Level *fresh = task_collect(&reloader->task) ? reloader->fresh : NULL;
    if (fresh)
        reloader->fresh = NULL;
    return fresh;
}

void reloader_stop(Reloader *reloader)
{
    task_finish(&reloader->task);
    level_close(reloader->fresh);
    reloader->fresh = NULL;
}
