/* What the player has achieved, in saves.txt: each level's wins, and where to continue it.
 * docs/playing.md gives the format. Levels are named by the `path` of a Level or a Listed. */
#pragma once

#include "player/store.h"

typedef struct Win {
    int ticks;
    bool is_timed;        /* it was played from the level's start, so it can be a best time */
    uint64_t fingerprint; /* of the level that was won */
    const char *replay;   /* a file name in saves_replay_folder; "" if it could not be written */
} Win;

/* Where to go on from, and how long it took to get there. */
typedef struct Bookmark {
    Fields fields; /* none if there is no bookmark */
    int ticks;
} Bookmark;

/* Good until the next sync. */
typedef struct Record {
    const char *key;
    Win *wins; /* oldest first */
    int win_count;
    Bookmark bookmark;
} Record;

/* Owns its memory. */
typedef struct Saves Saves;

/* With a NULL folder they are only in memory. The folder's name must outlive them. */
Saves *saves_open(const char *folder, Diagnostics *diagnostics);
void saves_close(Saves *saves);
/* Writes the changes, and picks up those of other running copies. */
bool saves_sync(Saves *saves, Diagnostics *diagnostics);
/* NULL if there is no folder. */
const char *saves_replay_folder(const Saves *saves);

/* An empty record if the level has none. */
const Record *saves_find(const Saves *saves, const char *level);
/* The path of the level that was played last, or NULL. */
const char *saves_last_level(const Saves *saves, Arena *arena);
/* The fastest timed win, or NULL. Once an edited level has been won, older wins do not count. */
const Win *record_best(const Record *record);

void saves_set_last_level(Saves *saves, const char *level);
void saves_set_bookmark(Saves *saves, const char *level, const Bookmark *bookmark);
void saves_add_win(Saves *saves, const char *level, Win win);
