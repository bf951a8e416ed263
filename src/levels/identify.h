/* Telling what a file is, by showing it to every format. */
#pragma once

#include "levels/registry.h"

typedef enum FoundKind {
    FOUND_NOTHING,
    FOUND_LEVEL, /* or a file of one */
    FOUND_ZIP,
    FOUND_BOOKLET,
    FOUND_LINK,
    FOUND_UNREADABLE, /* and it may well be a level */
    FOUND_UNUSED,     /* it looks meant for wuplay, but is of no use as it is */
    FOUND_DISOWNED,   /* a format that knows such files says that this one is no level */
} FoundKind;

/* What a file or a folder has turned out to be. */
typedef struct Found {
    FoundKind kind;
    const char *path; /* for the pack's driver */
    const char *why;  /* it is no level or cannot be read, as a message; or NULL */

    /* Of a level. */
    const Game *game;
    const Format *format; /* the one of the game's that claimed it */
    Claim claim;
    bool is_utf16;

    const bool *has_level; /* of a booklet, after a search: for each of its pages */
} Found;

Found identify_file(Pack *pack, const char *path);
/* For a file that is not in a pack. `why` is a constant. */
Found identify_bytes(const char *path, Bytes head);

/* The file or folder that is the level, and the folder in which its files lie. */
const char *found_level(Arena *arena, Found found);
const char *found_home(Arena *arena, Found found);

/* What editors, archivers and patches leave lying about in that folder. */
bool is_clutter(Arena *arena, Listing folder, const char *name);
