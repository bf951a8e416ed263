/* Where a player stands in a level: his record, read together with the level itself. */
#pragma once

#include "levels/level.h"
#include "play/headway.h"
#include "player/saves.h"

/* The pack's par, or else the time of the level's own winning replay; 0 if there is neither. */
int level_par(const Level *level);
/* Those that a game has earned by being won in this time, a bit 1 << Medal each. Without a par, any
 * time is good enough. */
unsigned medals_earned(const Headway *headway, int deaths, int ticks, int par);
int medal_count(unsigned medals);

/* Of the saved game, or of a new one if there is none. */
Headway saved_headway(Arena *arena, const Level *level, const Record *record);
/* For each room, whether he has been there. Saves that list no rooms tell it by what was done. */
bool *rooms_reached(Arena *arena, const Level *level, const Record *record);
