/* A Play that can go back in time. It logs the buttons of every tick and takes a snapshot now and
 * then; any earlier moment is the snapshot before it, played forward again. When the snapshots fill
 * their budget every other one is dropped, so all of a run stays within reach. */
#pragma once

#include "play/play.h"

enum { HISTORY_BUDGET = 24 * MEBIBYTE, MAX_SNAPSHOTS = 1024 };

typedef struct Snapshot {
    void *state;
    Tally tally;
} Snapshot;

/* Lives in the arena that it was made in. */
typedef struct History {
    Play *play;
    Script log;   /* never shortened, so that its memory is used again */
    int end;      /* the last tick that can be reached: after going back it lies ahead */
    int interval; /* ticks between snapshots */
    Snapshot *snapshots;
    int snapshot_count, most_snapshots;
} History;

/* The play must be at its start. */
History *history_new(Arena *arena, Play *play);

/* Plays a tick, and forgets whatever had followed this moment. */
void history_tick(History *history, Buttons buttons);
/* Lays a script out ahead of the start, to be reached by history_seek. */
void history_load(History *history, const Script *script);
/* Goes to any tick from 0 to the end, or as near as the game lasts. */
void history_seek(History *history, int tick);

/* The buttons that led to the present. It shares the history's memory, and must not grow. */
Script history_script(const History *history);
