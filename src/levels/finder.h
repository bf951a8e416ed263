/* Recognises levels in a pack by showing its files to every format, and loads what it found. */
#pragma once

#include "levels/level.h"
#include "levels/mount.h"

/* A file that a format has claimed, or a zip, which has no game. */
typedef struct Finding {
    const Game *game;
    const char *path;
    int depth; /* as in Claim */
    bool is_zip;
    const Format *format; /* the one of the game's that claimed it */
    const char *disowned; /* with no game: why a format that knows such files says it is no level */
} Finding;

/* Neither a game nor a zip if nobody claims the file. */
Finding identify_file(Pack *pack, const char *path);

/* Returns false to end the search. */
typedef bool Visitor(void *context, Finding finding);
/* Visits each level and zip once: a folder's files in natural order, then `depth` levels of the
 * folders below it. */
void find_levels(Pack *pack, const char *folder, int depth, Visitor *visit, void *context);

enum { DEEPEST_LEVEL = 8 };

/* Whether the level is the folder that the pack's anchor names, or one round it. */
bool finding_owns_anchor(Pack *pack, Finding finding);
/* How many folders above the pack's root the format would like to see. */
int folders_missing_above(Finding finding);
/* Loads it into an empty level, showing the format no more of the pack than it may reach.
 * `container` is the pack's own path. */
void load_finding(Level *level, Pack *pack, const char *container, Finding finding);

/* Mounts what a user's path leads to: a folder, a file's folder, a zip, or a path into a zip. The
 * pack's anchor is then the place that was named. Gives NULL after reporting why not. */
Mount *mount_path(const char *path, Watch *watch, Diagnostics *diagnostics);
bool anchor_is_file(Pack *pack);
