#include "levels/watch.h"

#include "system/disk.h"

#include <string.h>

enum { RECENT = 4 };

void watch_add(Watch *watch, const char *path)
{
    /* Opening a level comes back to a path a few times in a row, to recognise it and to read it. */
    for (int i = watch->count - 1; i >= 0 && i >= watch->count - RECENT; i--) {
        if (strcmp(watch->items[i].path, path) == 0)
            return;
    }
    *ARENA_PUSH(watch->arena, watch->items, watch->count) =
        (Watched){arena_copy_string(watch->arena, path), os_stamp(path)};
}

bool watch_changed(Watch *watch)
{
    bool changed = false;
    for (int i = 0; i < watch->count; i++) {
        uint64_t stamp = os_stamp(watch->items[i].path);
        changed |= stamp != watch->items[i].stamp;
        watch->items[i].stamp = stamp;
    }
    return changed;
}

bool watch_is_stale(const Watch *watch)
{
    for (int i = 0; i < watch->count; i++) {
        if (os_stamp(watch->items[i].path) != watch->items[i].stamp)
            return true;
    }
    return false;
}
