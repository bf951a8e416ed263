/* The player's best run, played again in step with a new one. */
#pragma once

#include "player/attempt.h"

/* Owns its arena, but not the World that it runs in. */
typedef struct Ghost {
    Arena *arena;
    Play *play;
    History *history;
    int ticks;         /* of the whole run... */
    int earlier_ticks; /* ...and of the part before its replay, if that continued a saved game */
} Ghost;

/* The best run if it was made in this version of the level and has a replay, or else NULL. */
const Win *raceable_win(const Record *record, uint64_t fingerprint);
/* NULL if there is no such run, or its replay is gone. */
Ghost *ghost_new(const Attempt *attempt);
void ghost_free(Ghost *ghost);
/* Brings it to the attempt's time. False while it has not set off. */
bool ghost_keep_up(Ghost *ghost, const Attempt *attempt);
