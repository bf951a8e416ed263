/* Opening a level from a file, a folder or a zip, whatever its game. Any thread may do it. */
#pragma once

#include "levels/booklet.h"
#include "levels/fingerprint.h"
#include "levels/mount.h"
#include "levels/registry.h"

/* A pack as a whole. */
typedef struct PackCover {
    const char *path; /* its folder or zip, absolute */
    Words words;      /* always with a title */
} PackCover;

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
    const char *shown;  /* the same, as the user would write it */
    const char *title;  /* printable and short: its pack's for it, its own, or else its name */
    const char *author; /* likewise, or NULL */
    const char *replay; /* the path of the solution that came with it, or NULL */
    bool is_folder, is_zipped;
    bool is_imported; /* from a format that is only read, so that it must be saved elsewhere */
    int named_room;   /* the room whose file was given, or NO_ROOM */

    const PackCover *pack; /* or NULL; and then it has no name there, and no words */
    const char *name_in_pack;
    Words words;
    const Words *room_words; /* for each room, or NULL */

    bool skips_unused_art;
    Watch watch;
    uint64_t contents; /* a hash of its files */
} Level;

/* A level with nothing loaded yet. */
Level *level_new(const char *given);
/* Never NULL. A folder or zip that is no level itself opens the first that it holds. */
Level *level_open(const char *path);
/* The same, but without the pictures that it does not use, so that a fault in one does not stop it.
 * A level that is to be edited or copied needs them all. */
Level *level_open_to_play(const char *path);
/* One of many levels. Its own watch stays empty. */
Level *level_open_in(Mounts *mounts, const char *path);
/* The level that the first of these files belongs to. Its `path` is only a name. */
Level *level_of_files(const Files *files);
void level_close(Level *level);

static inline bool level_is_playable(const Level *level)
{
    return level->world && level->diagnostics.errors == 0;
}

/* Never NULL. */
const Words *level_room_words(const Level *level, int room);

/* The level as it is on disk now, or NULL if its files say what they said at the last call. The
 * new one may have errors. It is cheap enough to call several times a second. */
Level *level_reopen_if_changed(Level *level);

/* The path of the next level in its pack; outside a pack, of the same game's next one beside it, in
 * natural order. NULL after the last. */
const char *level_next(const Level *level, Arena *arena);

/* The files that a world was read from, by the paths that the user would write. */
Files world_files(Arena *arena, const World *world);
/* Their real paths on the disk, or that of the zip that holds them. */
struct Names *level_inputs(Arena *arena, const Level *level);
