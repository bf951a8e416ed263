/* An engine is one game's rules: a pure function from a state and buttons to the next state.
 *
 * The state is one flat block without pointers, so memcpy is a snapshot and a hash is an identity.
 * It is small and canonical: no padding noise, no stale slots, nothing that only animates, and no
 * totals. A tick uses integers only, and neither allocates nor reads a clock or a global. */
#pragma once

#include "wuplay/buttons.h"
#include "wuplay/event.h"
#include "wuplay/fields.h"
#include "wuplay/view.h"

enum { MAX_EVENTS = 32, MAX_COUNTERS = 6 };

/* An engine at work on a World, which must outlive it. All else is in its arena. */
typedef struct Run {
    const World *world;
    Arena *arena;
    void *state;
    size_t state_size; /* a multiple of 8 */
    /* The engine's own: what it can work out again. Never copied or hashed. */
    void *cache;
    /* Set when the state was replaced from outside. An engine whose cache depends on the state
     * brings it up to date and clears this. */
    bool stale;
    Event events[MAX_EVENTS]; /* of the last tick */
    int event_count;
} Run;

typedef enum Outcome { PLAYING, WON, LOST } Outcome;

/* A number that a game keeps. The state line prints it, and replays check it. */
typedef struct Counter {
    const char *name; /* NULL ends the list */
    int value;
    const char *word; /* shown instead of the value */
} Counter;

/* How a game stands, in terms that all games share. */
typedef struct Status {
    int room;
    Point at; /* x and y of the state line */
    Box hero; /* in the room's pixels */
    int lives;
    bool at_rest; /* nothing that the hero began is unfinished, so time may wait for a key */
    Counter counters[MAX_COUNTERS];
} Status;

/* How one room stands, for maps, medals and telling which of two games is further on. */
typedef struct RoomSurvey {
    int items, items_left; /* what there is to collect in it */
    bool was_visited;      /* as far as the state tells */
    bool has_goal, is_cleared;
    bool is_hub; /* the other rooms are entered from it */
} RoomSurvey;

/* A line of the controls card. */
typedef struct Control {
    Buttons buttons;
    const char *does;
    const char *extra_keys; /* letters that this game also takes, one for each button; or NULL */
} Control;

/* A start field that the player chooses, such as --character. The first choice is the default. */
typedef struct Option {
    const char *name;
    const char *const *choices;      /* ends with NULL */
    const char *const *descriptions; /* one for each choice */
    const char *const *art;          /* likewise */
} Option;

typedef struct Tactics Tactics;

/* A constant table, one for each game. */
typedef struct Engine {
    Point picture_size;      /* in pixels, with any panel */
    const Control *controls; /* ends with an empty one */
    const Option *option;    /* or NULL */
    bool can_wait;           /* it can be played with time moving only when the player does */
    bool has_fixed_jump;     /* a tap of BUTTON_A decides all of it, so it can be drawn ahead */
    bool rooms_are_puzzles;  /* the menu may restart one, or leave it for the hub, at no cost */
    const Tactics *tactics;  /* for the solver; see tactics.h */

    /* Makes the cache in the run's arena, and returns the size of the state. */
    size_t (*prepare)(Run *run);
    /* Fills in a zeroed state. */
    void (*start)(Run *run, const Fields *fields);
    /* 1/25 s. It is not called again once the game is won or lost. */
    Outcome (*tick)(Run *run, Buttons buttons);

    /* Fills in a zeroed Status. */
    void (*status)(Run *run, Status *status);
    /* Writes the fields with which `start` goes on from here. Its caller may add "place". */
    void (*progress)(Run *run, Fields *fields);
    /* Fills in a zeroed survey for each room. If it is NULL, the keys and items in view count. */
    void (*survey)(Run *run, RoomSurvey *rooms);
    /* Begins with view_room. */
    void (*view)(Run *run, View *view);
} Engine;

/* Prepares and starts an engine. The world must have loaded without errors. */
Run *run_new(Arena *arena, const Engine *engine, const World *world, const Fields *fields);
/* Replaces the state with a copy taken earlier from a run of the same world. */
void run_restore(Run *run, const void *state);
bool run_saw(const Run *run, EventKind kind);

static inline Outcome run_tick(Run *run, const Engine *engine, Buttons buttons)
{
    run->event_count = 0;
    return engine->tick(run, buttons);
}

/* Reports an event. When the list is full it replaces the last, which is never a death. */
static inline Event *run_emit(Run *run, EventKind kind, Point at)
{
    if (run->event_count == MAX_EVENTS) {
        if (run->events[--run->event_count].kind == EVENT_DIE)
            run->events[0] = run->events[run->event_count];
    }
    Event *event = &run->events[run->event_count++];
    *event = (Event){.kind = kind, .at = at};
    return event;
}
