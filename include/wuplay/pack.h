/* A Pack is all that a format sees of the disk: a tree of files that it cannot leave.
 * Paths are relative to the pack's root, with '/' between names; the root itself is "". */
#pragma once

#include "wuplay/diagnostics.h"

typedef struct Entry {
    const char *name;
    bool is_folder;
} Entry;

typedef struct Listing {
    const char *folder;
    Entry *entries;
    int count;
    Entry *links; /* A pack follows none, so they are not among the entries. */
    int link_count;
    const char *problem; /* why it could not be listed, or NULL */
} Listing;

/* The entry of that name, or NULL. The exact name wins where a folder has several spellings. */
const Entry *listing_find(Listing listing, const char *name);

typedef struct Pack Pack;

/* Where a pack's files come from. Its functions get paths in their exact spelling. */
typedef struct PackDriver {
    void (*list)(Pack *pack, Listing *listing);
    /* Reads the first `most` bytes and gives the whole size. Returns why it could not, or NULL. */
    const char *(*read)(Pack *pack, const char *path, size_t most, Arena *arena, Bytes *bytes,
                        size_t *size);
    /* Whether a listing would have it, for a folder that is large or may not be listed. May be
     * NULL. */
    bool (*has)(Pack *pack, const char *path);
} PackDriver;

struct Pack {
    const PackDriver *driver;
    const void *context;
    Arena *arena;       /* holds the listings and paths that the pack gives out */
    const char *given;  /* what the user typed... */
    const char *anchor; /* ...and the path that this names for the driver */
    const char *root;   /* the driver's folder that counts as the root for now */
    size_t bytes_read;

    /* Each folder is listed once. */
    struct Names *listed;
    Listing *listings;
    int listing_count;
};

/* The listing of a folder by the driver's own path for it, wherever the root is. */
Listing pack_listing(Pack *pack, const char *driver_path);

/* A folder's entries in natural order; none if there is no such folder. */
Listing pack_list(Pack *pack, const char *folder);

/* The path as the pack spells it, matching as text_compare does, or NULL. It resolves "." and "..",
 * and a path that would leave the pack is not found. */
const char *pack_find(Pack *pack, const char *path);

/* Reads a file of at most `limit` bytes into `arena`, or reports why not. */
bool pack_read(Pack *pack, const char *path, size_t limit, Arena *arena, Diagnostics *diagnostics,
               Source *source);

/* The first `most` bytes of a file that the pack has spelled, to tell what it is. False if it
 * cannot be read. */
bool pack_peek(Pack *pack, const char *path, size_t most, Arena *arena, Bytes *head);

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
