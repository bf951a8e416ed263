/* A Pack is all that a format sees of the disk: a tree of files that it cannot leave.
 * Paths are relative to the pack's root, with '/' between names; the root itself is "". */
#pragma once

#include "wuplay/diagnostics.h"

typedef struct Listing Listing;

typedef struct Entry {
    const char *name;
    bool is_folder;
    Listing *listing; /* the pack's own: a folder's entries, once they have been asked for */
} Entry;

struct Listing {
    const char *folder;
    Entry *entries;
    int count;
};

typedef struct Pack Pack;

/* Where a pack's files come from. Both functions get paths in their exact letter case. */
typedef struct PackDriver {
    void (*list)(Pack *pack, Listing *listing);
    /* Reads the first `most` bytes and gives the whole size. Returns why it could not, or NULL. */
    const char *(*read)(Pack *pack, const char *path, size_t most, Arena *arena, Bytes *bytes,
                        size_t *size);
} PackDriver;

struct Pack {
    const PackDriver *driver;
    const void *context;
    Arena *arena;       /* holds the listings and paths that the pack gives out */
    const char *given;  /* what the user typed... */
    const char *anchor; /* ...and the path that this names for the driver */
    Entry top;
    const char *root; /* the driver's folder that counts as the root for now */
    size_t bytes_read;
};

/* A folder's entries in natural order; none if there is no such folder. */
Listing pack_list(Pack *pack, const char *folder);

/* The path as the pack spells it, matching any letter case, or NULL. It resolves "." and "..",
 * and a path that would leave the pack is not found. */
const char *pack_find(Pack *pack, const char *path);

/* Reads a file of at most `limit` bytes into `arena`, or reports why not. */
bool pack_read(Pack *pack, const char *path, size_t limit, Arena *arena, Diagnostics *diagnostics,
               Source *source);

/* The path for messages: what the user gave, extended to this file. */
const char *pack_shown_path(Pack *pack, const char *path);

/* Files in memory: what a format saves, and what a test or a starter level is made of. */
typedef struct File {
    const char *path;
    Bytes bytes;
} File;

typedef struct Files {
    Arena *arena;
    File *items;
    int count;
} Files;

/* Keeps the pointers, not copies. */
void files_add(Files *files, const char *path, Bytes bytes);
Pack *pack_of_files(const Files *files);
