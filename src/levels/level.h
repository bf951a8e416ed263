/* Opening a level from a file, a folder or a zip, whatever its game. Any thread may do it. */
#pragma once

#include "levels/registry.h"
#include "levels/watch.h"

/* Owns its arena, and with it its World. */
typedef struct Level {
    Arena *arena;
    const char *given; /* the path that opened it */
    const Game *game;  /* NULL if no level was found */
    World *world;      /* may be there in spite of errors, to be edited */
    Diagnostics diagnostics;

    /* The level's own file or folder, absolute. Inside a zip it is like "/a/pack.zip/b.txt", which
     * level_open takes too. */
    const char *path;
    const char *shown; /* the same, as the user would write it */
    const char *title; /* printable: the level's own, or else its name */
    bool is_folder, is_zipped;
    bool is_imported; /* from a format that is only read, so that it must be saved elsewhere */
    int named_room;   /* the room whose file was given, or NO_ROOM */

    Watch watch;
    uint64_t contents; /* a hash of its files */
} Level;

/* A level with nothing loaded yet. */
Level *level_new(const char *given);
/* Never NULL. A folder or zip that is no level itself opens the first that it holds. */
Level *level_open(const char *path);
/* The level that the first of these files belongs to. Its `path` is only a name. */
Level *level_of_files(const Files *files);
void level_close(Level *level);

static inline bool level_is_playable(const Level *level)
{
    return level->world && level->diagnostics.errors == 0;
}

/* The level as it is on disk now, or NULL if its files say what they said at the last call. The
 * new one may have errors. It is cheap enough to call several times a second. */
Level *level_reopen_if_changed(Level *level);

/* The path of the same game's next level in this one's folder, in natural order, or NULL. */
const char *level_next(const Level *level, Arena *arena);

/* A hash of what the level means to play. Comments, line ends and art do not count. */
uint64_t world_fingerprint(const World *world);
