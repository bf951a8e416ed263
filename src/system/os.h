/* All that is particular to an operating system. A function that returns a problem gives the
 * system's reason, or NULL when all went well. */
#pragma once

#include "wuplay/diagnostics.h"

#include <stdint.h>

typedef enum PathKind { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;

PathKind os_path_kind(const char *path);
/* Absolute and without links; NULL if it does not exist. */
const char *os_real_path(Arena *arena, const char *path);
/* Changes when the file is written, replaced or removed, or a folder gains or loses an entry. */
uint64_t os_stamp(const char *path);
/* The folder of the running program, or NULL. */
const char *os_program_folder(Arena *arena);

/* Reads a file that is not part of a level, or reports why not. */
bool os_read(Arena *arena, const char *path, size_t limit, Diagnostics *diagnostics,
             Source *source);

/* Writing is in two steps, so that several files can all be on disk before any replaces its old
 * self. Staging makes the folders on the way, and refuses to replace a read-only file. */
typedef struct Staged {
    const char *path, *temporary;
} Staged;

const char *os_stage(Arena *arena, const char *path, Bytes bytes, Staged *staged);
const char *os_commit(const Staged *staged);
void os_discard(const Staged *staged);
/* Both steps: after a crash or a failure the file is whole, either old or new. */
bool os_write(const char *path, Bytes bytes, Diagnostics *diagnostics);

const char *os_make_folders(const char *path);
const char *os_rename(const char *from, const char *to);
/* A file, or an empty folder. */
const char *os_remove(const char *path);

/* Keeps other processes that lock the same folder waiting. A crash lets go of it too. */
typedef struct Lock {
    int handle;
    bool is_busy; /* another process has held it for seconds, so this one has not got it */
} Lock;

Lock os_lock(const char *folder);
void os_unlock(Lock lock);

/* From any fixed moment; it never goes back. */
double os_seconds(void);
/* That this thread has used. */
double os_cpu_seconds(void);
bool os_stderr_is_terminal(void);
