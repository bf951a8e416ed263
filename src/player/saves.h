/* What the player has achieved, for each level: his wins and where to continue it, in saves.txt,
 * and his medals, practice and rooms, in medals.txt. docs/playing.md gives the format. Levels are
 * named by the `path` of a Level or a Listed. */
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
    int deaths; /* or UNKNOWN_DEATHS, in one that an earlier release wrote */
} Bookmark;

enum { UNKNOWN_DEATHS = -1 };

typedef enum Medal { MEDAL_WON, MEDAL_COLLECTED, MEDAL_UNHARMED, MEDAL_PAR, MEDAL_COUNT } Medal;

/* A room that the player has reached. */
typedef struct RoomRecord {
    const char *name;
    int ticks;            /* his best time through it, or 0 */
    uint64_t fingerprint; /* of the level that he set it in */
} RoomRecord;

/* Good until the next sync. */
typedef struct Record {
    const char *key;
    Win *wins; /* oldest first */
    int win_count;
    Bookmark bookmark;
    Win *practices; /* runs that ended well, but skipped part of the level or were taken over */
    int practice_count;
    unsigned medals;   /* bit 1 << Medal */
    RoomRecord *rooms; /* in the order of their names */
    int room_count;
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
/* NULL if it has not been reached. */
const RoomRecord *record_room(const Record *record, const char *name);

void saves_set_last_level(Saves *saves, const char *level);
void saves_set_bookmark(Saves *saves, const char *level, const Bookmark *bookmark);
void saves_add_win(Saves *saves, const char *level, Win win);
void saves_add_practice(Saves *saves, const char *level, Win run);
void saves_add_medals(Saves *saves, const char *level, unsigned medals);
/* A time counts if it is better than the one there is, or was set in another version. */
void saves_add_room(Saves *saves, const char *level, RoomRecord room);
