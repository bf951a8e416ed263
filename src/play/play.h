/* A game in progress: a Run, and the totals and passing effects that a state leaves out. The
 * window, `run`, `verify` and `bench` all tick through here. */
#pragma once

#include "wuplay/engine.h"

enum { RECENT_EVENTS = 32 };

typedef struct PastEvent {
    Event event;
    int tick; /* 0 for an unused slot */
} PastEvent;

/* With a copy of the run's state, this is a whole snapshot. */
typedef struct Tally {
    Outcome outcome;
    int ticks, deaths;
} Tally;

/* Lives in the arena that it was made in. */
typedef struct Play {
    const Engine *engine;
    Run *run;
    Fields start;
    Tally tally;
    PastEvent recent[RECENT_EVENTS];
    unsigned recent_count;
} Play;

Play *play_new(Arena *arena, const Engine *engine, const World *world, const Fields *start);
/* Another Play at the same moment, which another thread may use. They share only the World. */
Play *play_copy(Arena *arena, const Play *play);
void play_restore(Play *play, const void *state, Tally tally);

/* Only while the outcome is PLAYING. The tick's events are then in play->run. */
void play_tick(Play *play, Buttons buttons);
/* Plays a script's ticks from the present one up to `end`, or until the game is over. */
void play_until(Play *play, const Script *script, int end);

Status play_status(Play *play);
/* The engine's view, with the effects of recent events. */
void play_view(Play *play, View *view);
/* The fields that go on from here, with or without the hero's exact place. */
Fields play_progress(Play *play, Arena *arena, bool with_place);
/* Changes whenever a saved game would; never in a game that has none. */
uint64_t play_progress_hash(Play *play);
/* Adds "tick=36 status=playing room=1 x=7 y=22 lives=3 deaths=0 keys=1". */
void play_describe(Play *play, Buffer *out);
