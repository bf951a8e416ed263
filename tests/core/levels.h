/* Small levels for tests of the core. */
#pragma once

#include "core/level.h"
#include "core/replay.h"
#include "support/disk.h"

/* A Joe level whose rows start with this picture. */
Bytes joe_text(const char *picture, const char *definitions);
/* Joe three cells from his exit. */
Bytes easy_joe(void);
/* These last until the test program ends. */
Level *kept(Level *level);
Play *play_of(const Level *level);

typedef struct Levels {
    Level **items;
    int count;
} Levels;

/* They last until the test program ends. */
Levels bundled_levels_of(const Game *game);
/* A game's first bundled level, newly opened, and the replay that wins a bundled level. */
Level *first_level_of(const Game *game);
const Replay *replay_of(const Level *level);
/* Reads a replay file, and gives the Play at its end. The test fails unless it verifies. */
Play *verified(const char *replay_path);
/* Plays a level's replay until it has got far enough to continue from, and saves that. NULL in a
 * game that has no such places; otherwise the fields that were saved. */
const Fields *save_a_bookmark(const Game *game, const char *folder);
void expect_same_fields(const Fields *actual, const Fields *expected);

/* The buttons of a player who holds any for a while, and seldom gives up. */
Buttons next_random_buttons(uint32_t *seed, Buttons held);
/* A test program's main: runs the test once for each game, which is its state. */
int run_for_each_game(CMUnitTestFunction test);
