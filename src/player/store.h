/* Files of the player's that several running copies share: versioned `key value` lines.
 *
 * A change is a line too. Syncing locks the folder, reads the file afresh, takes the changes after
 * its lines and replaces it atomically, so no copy undoes another's work and a crash leaves it
 * whole. Changes that cannot be written stay in effect, and are tried again by the next sync. A
 * damaged file is set aside and reported, and whatever could be read of it is kept. A newer
 * version's file is never touched, and the store then lives in memory. */
#pragma once

#include "wuplay/fields.h"

typedef struct StoreFile {
    const char *name; /* "saves" is saves.txt, whose first line is "wuplay saves 1" */
    /* Its share of the contents, with store_write_line. */
    void (*write)(const void *contents, Buffer *out);
} StoreFile;

enum { MOST_STORE_FILES = 2 };

typedef struct StoreKind {
    StoreFile files[MOST_STORE_FILES]; /* read into the same contents; the first is written last */
    /* Empties the contents, which from now on live in this arena. */
    void (*clear)(void *contents, Arena *arena);
    /* False if the line makes no sense. It lives as long as the contents. */
    bool (*take)(void *contents, Field line);
} StoreKind;

/* Start from the first three members. Owns both arenas. */
typedef struct Store {
    const StoreKind *kind;
    void *contents;
    const char *folder; /* NULL keeps it all in memory */

    Arena *contents_arena;
    Arena *changes_arena;
    Field *changes;
    int change_count;
} Store;

/* It takes effect at once. */
PRINTF_LIKE(3) void store_change(Store *store, const char *key, const char *format, ...);
/* Pointers into the contents go stale. False after reporting that the changes were not written. */
bool store_sync(Store *store, Diagnostics *diagnostics);
void store_close(Store *store);

/* Any bytes may be in the value. */
void store_write_line(Buffer *out, const char *key, const char *value);

/* A path that is not taken yet, like "FOLDER/STEM-2031-05-17-093012.png". */
const char *store_dated_path(Arena *arena, const char *folder, const char *stem,
                             const char *suffix);
