/* A Pack over a real folder or zip, through PhysicsFS, which follows no links and lets no path out.
 * PhysicsFS is global and misreads a zip that is replaced while mounted, so a mount holds a mutex
 * and should be brief. A thread has one at a time. */
#pragma once

#include "levels/watch.h"
#include "wuplay/pack.h"

#include <stdint.h>

typedef struct Mount {
    Pack pack;
    const char *container; /* the absolute path of the folder or zip */
    bool is_zip;
    Watch *watch;      /* gains all that is listed or read; may be NULL */
    uint64_t contents; /* a hash of all that has been read */
} Mount;

/* `given` is what the user calls the path `anchor` inside the container. Gives NULL after
 * reporting why not. */
Mount *mount_open(const char *container, const char *given, const char *anchor, Watch *watch,
                  Diagnostics *diagnostics);
/* Frees the mount, and all paths and listings that its pack gave out. */
void mount_close(Mount *mount);
