/* Which pack a folder lies in: the nearest one, from it upwards, that has a booklet. */
#pragma once

#include "levels/booklet.h"
#include "levels/mount.h"

/* A mount reads each booklet once, and owns it. */
typedef struct PackFolder {
    const char *path; /* for the mount's driver */
    const Booklet *booklet;
    Diagnostics warnings;
    uint64_t contents; /* a hash of the booklet */
} PackFolder;

/* The pack that is this very folder, and the one that it is or lies in. Both may be NULL. */
const PackFolder *pack_folder_at(Mount *mount, const char *folder);
const PackFolder *pack_folder_around(Mount *mount, const char *folder);
