/* One level being played by a person: its history, and all that is kept of it. That is the place to
 * continue from, every win with its replay, and a recording if one was asked for. */
#pragma once

#include "play/history.h"
#include "play/replay.h"
#include "player/saves.h"

/* Owns its arenas and its level. */
typedef struct Attempt {
    Arena *arena;
    const Game *game;
    const World *world;
    Level *level; /* NULL in a play-test, of which nothing is kept */
    Saves *saves;
    /* Written on the first win, or else when the attempt closes. It must outlive the attempt. */
    const char *record_path;
    Fields start; /* where starting again leads */

    Arena *play_arena;
    Play *play;
    History *history;
    bool is_timed;       /* all of it was played by hand, from the level's own start */
    bool keeps_bookmark; /* it did not skip ahead */
    bool has_bookmark;   /* the one in the saves is this attempt's */
    int earlier_ticks;   /* before the bookmark that it continued from */
    uint64_t bookmarked; /* a hash of the progress when it was last looked at */
    bool is_noted;       /* as the level played last */
} Attempt;

/* Takes over a playable level. A start with more than the game's option in it skips ahead. */
Attempt *attempt_new(Level *level, Saves *saves, const Fields *start);
/* The world must outlive it. */
Attempt *attempt_of_world(const Game *game, const World *world, const Fields *start);
/* Keeps what there is to keep. False if the recording could not be written. */
bool attempt_close(Attempt *attempt, Diagnostics *diagnostics);

void attempt_start_again(Attempt *attempt);
void attempt_continue(Attempt *attempt, const Bookmark *bookmark);
/* Lays a replay's buttons out ahead of the start, for history_seek. */
void attempt_load(Attempt *attempt, const Script *input);
/* Swaps in a playable new version of the level. If only comments or art have changed the run goes
 * on as it was, and otherwise from the hero's room and place. */
void attempt_reload(Attempt *attempt, Level *level);

/* Reports what could not be written. */
void attempt_tick(Attempt *attempt, Buttons buttons, Diagnostics *diagnostics);
/* The time played, with that before the bookmark. */
int attempt_ticks(const Attempt *attempt);
