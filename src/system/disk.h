/* Looking at files and folders, and reading them.
 *
 * On every system a path is UTF-8 with '/' between names, such as "/home/ann" or "C:/Users/Ann".
 * A function that returns a problem gives the system's reason, or NULL when all went well. */
#pragma once

#include "wuplay/diagnostics.h"

#include <stdint.h>

typedef enum PathKind { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;

/* It follows links. */
PathKind os_path_kind(const char *path);
bool os_is_link(const char *path);
bool os_is_absolute(const char *path);
/* A path as somebody typed or dropped it, with the system's own separators turned into '/'. */
const char *os_typed_path(Arena *arena, const char *text);
/* An absolute path as SDL_OpenURL takes it, to show it on the desktop. */
const char *os_desktop_address(Arena *arena, const char *path);
/* Absolute and without links; NULL if it does not exist. */
const char *os_real_path(Arena *arena, const char *path);
/* Whether both exist and are one file or folder, through whatever links and spellings. */
bool os_is_same_file(const char *a, const char *b);
/* Changes when the file is written, replaced or removed, or a folder gains or loses an entry. */
uint64_t os_stamp(const char *path);

typedef struct FolderEntry {
    const char *name;
    PathKind kind; /* of what a link leads to, so PATH_MISSING for a broken one */
    bool is_link;
} FolderEntry;

typedef struct FolderEntries {
    FolderEntry *items;
    int count;
} FolderEntries;

/* In no particular order, and without "." and "..". */
const char *os_list(Arena *arena, const char *folder, FolderEntries *entries);

/* An ordinary file, open for reading. On Windows nobody can replace it until it is closed. */
typedef struct OpenFile {
    intptr_t handle;
    uint64_t size;
} OpenFile;

/* Refuses a folder, a pipe or a device without waiting for it. */
const char *os_open(const char *path, OpenFile *file);
/* All of these bytes, or a problem. */
const char *os_read_at(OpenFile file, uint64_t offset, void *data, size_t size);
void os_close(OpenFile file);

/* The first `most` bytes of an ordinary file, with a NUL after them; none after a problem. `size`
 * gets its whole size, and may be NULL. */
const char *os_read_head(Arena *arena, const char *path, size_t most, Bytes *head, size_t *size);
/* Reads a file or a pipe that is not part of a level, or reports why not. */
bool os_read(Arena *arena, const char *path, size_t limit, Diagnostics *diagnostics,
             Source *source);
