/* Which pack a folder lies in: the nearest one, from it upwards, that has a booklet. */
#pragma once

#include "levels/booklet.h"
#include "levels/mount.h"

/* A mount reads each booklet once, and owns it. */
typedef struct Cover {
    const char *folder; /* for the mount's driver */
    const Booklet *booklet;
    Diagnostics warnings;
    uint64_t contents; /* a hash of the booklet */
} Cover;

/* The pack that is this very folder, and the one that it is or lies in. Both may be NULL. */
const Cover *cover_at(Mount *mount, const char *folder);
const Cover *cover_around(Mount *mount, const char *folder);
