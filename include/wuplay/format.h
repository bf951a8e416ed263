/* A format turns a Pack's bytes into a World, and back. What it loads lives in the arena that it
 * is given, and what it saves in that of the Files. */
#pragma once

#include "wuplay/pack.h"
#include "wuplay/world.h"

enum { FORMAT_HEAD_SIZE = 4096 };

/* Only a file that is a format's by content is ever replaced or removed as part of a level. */
typedef enum Certainty { NOT_MINE, MINE_BY_NAME, MINE_BY_CONTENT } Certainty;

/* A format's answer when it is shown a file. The surest claim wins. */
typedef struct Claim {
    Certainty certainty;
    int depth; /* the level is the file itself (0), its folder (1), or the folder above (2) */
} Claim;

/* A constant table. A game has one or more, which all fill Worlds of its Schema. */
typedef struct Format {
    /* For the message about a file that nobody claims: "'Joe level'". */
    const char *signature;
    /* How many folders above a claimed file's own the pack must reach. */
    int reach;
    /* The folders of a level in which it has pictures of its own, ended by NULL; or NULL. */
    const char *const *picture_folders;

    /* `head` is the file's first FORMAT_HEAD_SIZE bytes, or all of a shorter one. */
    Claim (*claim)(const char *file_name, Bytes head);
    /* For a kind of file that is seldom a level, and whose head does not tell: given all of a
     * claimed file, a constant text that says why it is none, or NULL if it is one. It sets
     * `is_damaged` if the file may once have been one. May be NULL. */
    const char *(*disown)(const char *file_name, Bytes whole, bool *is_damaged);

    /* Loads the level that the claimed file at `path` belongs to. With errors it still gives a
     * World where it can, to edit but not to play; otherwise NULL. */
    World *(*load)(Pack *pack, const char *path, Arena *arena, Diagnostics *diagnostics);

    /* Adds the level's files, without its assets, or reports what the format cannot hold. `name`
     * is the level's new file or folder name. A file is saved as `name`, and a folder's files by
     * their paths inside it. An unchanged level gives the bytes that it was loaded from.
     * NULL in a format that is only read. */
    void (*save)(const World *world, const char *name, Files *files, Diagnostics *diagnostics);

    /* Warns of mistakes of design that only this game has, in a level that loaded. May be NULL. */
    void (*check)(const World *world, Diagnostics *diagnostics);
    /* Where a cell is written. If it is NULL, messages about a cell point at its room. */
    Spot (*locate)(const World *world, Place place);
} Format;
