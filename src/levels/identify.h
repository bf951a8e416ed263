/* Telling what a file is, by showing it to every format. */
#pragma once

#include "levels/registry.h"

typedef enum FindingKind {
    FOUND_NOTHING,
    FOUND_LEVEL, /* or a file of one */
    FOUND_ZIP,
    FOUND_BOOKLET,
    FOUND_LINK,
    FOUND_UNREADABLE, /* and it may well be a level */
    FOUND_UNUSED,     /* it looks meant for wuplay, but is of no use as it is */
    FOUND_DISOWNED,   /* a format that knows such files says that this one is no level */
} FindingKind;

typedef struct Finding {
    FindingKind kind;
    const char *path; /* for the pack's driver */
    const char *why;  /* of the last three kinds */

    /* Of a level. */
    const Game *game;
    const Format *format; /* the one of the game's that claimed it */
    Claim claim;
    bool is_utf16;

    const bool *has_level; /* of a booklet, after a search: for each of its pages */
} Finding;

Finding identify_file(Pack *pack, const char *path);
/* For a file that is not in a pack. `why` is a constant. */
Finding identify_bytes(const char *path, Bytes head);

/* The file or folder that is the level, and the folder in which its files lie. */
const char *finding_level(Arena *arena, Finding finding);
const char *finding_home(Arena *arena, Finding finding);

/* What editors, archivers and patches leave lying about in that folder. */
bool is_clutter(Arena *arena, Listing folder, const char *name);
