/* The levels that the launcher offers: everything found under some folders, zips included. */
#pragma once

#include "levels/level.h"

/* Its texts, other than the paths, are printable. Its members are as in its Level. */
typedef struct Listed {
    const Game *game;  /* NULL for a file that was passed over, whose `error` says why */
    const char *path;  /* for level_open; it equals that Level's `path` */
    const char *shown; /* the same, going on from the folder as it was given */
    const char *title;
    const char *author;  /* or NULL */
    const char *error;   /* the first, or NULL if the level plays */
    const char *warning; /* the first, or NULL */
    const char *replay;
    bool is_folder;
    bool is_remark; /* It is surely no level, so its `error` is only a warning. */

    const PackCover *pack; /* the same for all of its levels; or NULL */
    const char *name_in_pack;
    Words words;
} Listed;

/* Owns its arena. The levels are in the order of the games, then of the folders, then natural. A
 * pack's levels lie together and in its order, where its first one belongs. */
typedef struct Library {
    Arena *arena;
    Listed *levels;
    int count;
    Watch watch; /* tells when it is time to scan again */
} Library;

/* The folder of the levels that come with the program, or NULL. */
const char *library_bundled_folder(Arena *arena);
/* Scans the bundled levels, `user_folder` (which may be NULL or missing) and the folders in
 * WUPLAY_LEVELS. It loads every level, so the launcher does it off the main thread. */
Library *library_scan(const char *user_folder);
/* Scans one file, folder or zip. */
Library *library_of(const char *path);
void library_free(Library *library);
