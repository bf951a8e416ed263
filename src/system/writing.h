/* Changing what is on disk. Paths and problems are as in disk.h. */
#pragma once

#include "wuplay/diagnostics.h"

/* A new file that waits beside the one that it is to replace, until it is renamed or removed. */
typedef struct Staged {
    const char *path, *temporary;
} Staged;

/* It makes the folders on the way, and refuses to replace a read-only file. */
const char *os_stage(Arena *arena, const char *path, Bytes bytes, Staged *staged);
/* Waits until these staged files are on the disk, as they must be before they are renamed. */
const char *os_flush(const char *const *temporaries, int count);
/* Stages, flushes and renames, so after a crash or a failure the file is whole, old or new. */
bool os_write(const char *path, Bytes bytes, Diagnostics *diagnostics);

const char *os_make_folders(const char *path);
/* Replaces a file that is there, in one step. */
const char *os_rename(const char *from, const char *to);
/* A file, or an empty folder. */
const char *os_remove(const char *path);
