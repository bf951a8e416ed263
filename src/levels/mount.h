/* Packs over the disk and over zips, and the way from a user's path into one. */
#pragma once

#include "base/tree.h"
#include "levels/watch.h"

typedef struct Mounts Mounts;

/* The disk's driver takes absolute paths without links, and a zip's takes those inside it. */
typedef struct Mount {
    Pack pack;
    Mounts *mounts;
    struct Archive *archive; /* NULL for the disk */
    const char *container;   /* the zip's absolute path; "" for the disk */
    uint64_t contents;       /* a hash of all that has been read */

    /* What pack_folder.c and strays.c have worked out about its folders. */
    struct PackFolders *pack_folders;
    struct Names *reviewed;
} Mount;

/* What one job has open. A folder is listed and a zip opened only once, so a job of many levels
 * takes time in proportion, and does not see what changes meanwhile. Start from `{0}`, or with the
 * first four members. It belongs to one thread. */
struct Mounts {
    Watch *watch;          /* gains all that is listed or read; may be NULL */
    bool skips_overrides;  /* Its levels are not shown, so they need no art or sounds. */
    const Files *unsaved;  /* with absolute paths: seen as if they were on the disk; may be NULL */
    bool skips_unused_art; /* Its levels are not edited or copied. */
    Mount *disk, *zip;
};

/* Mounts what a user's path leads to: a folder, a file, a zip, or a place in a zip. The pack's
 * anchor is then the place that was named. A zip stays mounted until another is. Gives NULL after
 * reporting why not. */
Mount *mount_path(Mounts *mounts, const char *path, Diagnostics *diagnostics);
/* With "" as its anchor. */
Mount *mount_disk(Mounts *mounts);
/* Frees all paths and listings that their packs gave out. */
void mounts_close(Mounts *mounts);

/* Reads a file by the driver's path for it, into the diagnostics' arena. It counts towards no
 * level's limit, and the source's `path` is its bare name. */
bool mount_read(Mount *mount, const char *path, size_t limit, Diagnostics *diagnostics,
                Source *source);
bool anchor_is_file(Mount *mount);
bool looks_like_zip(const char *name, Bytes head);

/* Like os_read, for a path that may go on into a zip. */
bool read_anywhere(Arena *arena, const char *path, size_t limit, Diagnostics *diagnostics,
                   Source *source);
