/* One level being played by a person: its history, and all that is kept of it. That is the place to
 * continue from, the rooms reached, every win with its replay and medals, and a recording if one
 * was asked for. */
#pragma once

#include "play/history.h"
#include "play/replay.h"
#include "player/room_timer.h"
#include "player/standing.h"
#include "system/task.h"

/* What the last win came to. */
typedef struct Result {
    bool counts;                 /* as winning the level; otherwise it was practice */
    unsigned medals, new_medals; /* of this run, and those of them that he did not have */
    int items, items_left;
    int par;          /* or 0 */
    int earlier_best; /* or 0 */
    const char *next; /* the path of the level that follows, or NULL; set by attempt_conclude */
} Result;

/* Finding the next level may mean reading a crowded folder, so it is done on a thread. */
typedef struct Lookahead {
    Task task;
    const Level *level;
    Arena *arena;
    const char *next;
} Lookahead;

/* Owns its arenas and its level. */
typedef struct Attempt {
    Arena *arena;
    const Game *game;
    const World *world;
    uint64_t fingerprint; /* of the world */
    Level *level;         /* NULL in a play-test, of which nothing is kept */
    Saves *saves;
    /* Written on the first win, or else when the attempt closes. It must outlive the attempt. */
    const char *record_path;
    Fields start; /* where starting again leads */

    Arena *play_arena;
    Play *play;
    History *history;
    RoomTimer timer;
    bool *visited;       /* for each room, in this game */
    Milestone milestone; /* of the last tick */
    Result result;

    bool is_whole;        /* it began at the level's own start, though perhaps on another day */
    bool is_timed;        /* it is whole, and the level has not changed under it */
    int watched;          /* so many of its first ticks are a replay's */
    bool has_emptied_hub; /* in an earlier Play; going on lays the hub's items out again */
    int earlier_ticks, earlier_deaths; /* before this Play, as in a Bookmark */

    /* For keeping.c. */
    Lookahead lookahead;
    uint64_t saved;       /* a hash of the saved game that it continued or wrote, or 0 */
    uint64_t examined;    /* a hash of the progress when it was last looked at */
    bool has_rewound;     /* since then */
    bool is_under_review; /* it is being watched, so its moment is not where he has got to */
    bool has_news;        /* for the saves' file */
    bool is_noted;        /* as the level played last */
} Attempt;

/* Takes over a playable level. A start with more than the game's option in it skips ahead. */
Attempt *attempt_new(Level *level, Saves *saves, const Fields *start);
/* The world must outlive it. */
Attempt *attempt_of_world(const Game *game, const World *world, const Fields *start);
/* Keeps what there is to keep. False if the recording could not be written. */
bool attempt_close(Attempt *attempt, Diagnostics *diagnostics);

void attempt_start_again(Attempt *attempt);
void attempt_continue(Attempt *attempt, const Bookmark *bookmark);
/* Goes on with all that has been achieved, from the start of a room. That costs no life, and after
 * the last one has been lost it gives new ones. */
void attempt_go_on(Attempt *attempt, int room);
/* Lays a replay's buttons out ahead of the start, for history_seek. */
void attempt_load(Attempt *attempt, const Script *input);
/* Goes back to the start of the run, to watch it. Taking it over is then like rewinding. */
void attempt_review(Attempt *attempt);
/* Swaps in a playable new version of the level. If only comments or art have changed the run goes
 * on as it was, and otherwise from the hero's room and place. */
void attempt_reload(Attempt *attempt, Level *level);

/* Reports what could not be written. */
void attempt_tick(Attempt *attempt, Buttons buttons, Diagnostics *diagnostics);

/* Completes the result of a win. It may have to wait until the next level has been found. */
void attempt_conclude(Attempt *attempt, Diagnostics *diagnostics);

/* The time played, with that before the bookmark. */
static inline int attempt_ticks(const Attempt *attempt)
{
    return attempt->earlier_ticks + attempt->play->tally.ticks;
}

/* Likewise; or UNKNOWN_DEATHS. */
static inline int attempt_deaths(const Attempt *attempt)
{
    return attempt->earlier_deaths == UNKNOWN_DEATHS
               ? UNKNOWN_DEATHS
               : attempt->earlier_deaths + attempt->play->tally.deaths;
}

/* Whether it is the player's own game of the whole level, which is saved and can be won. */
static inline bool attempt_counts(const Attempt *attempt)
{
    return attempt->is_whole && attempt->watched == 0;
}
