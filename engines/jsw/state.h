/* What the engine's files share: the state of a game, and what is worked out once from the World.
 * Both live in the run's arena. */
#pragma once

#include "jsw/rope.h"
#include "jsw/spectrum_screen.h"
#include "rules/collection.h"
#include "wuplay/engine.h"

enum { PICTURE_WIDTH = SCREEN_WIDTH * CELL, PICTURE_HEIGHT = 24 * CELL };
enum { DYING_STEPS = 8 };

/* Where Willy returns to after a death. */
typedef struct SafePlace {
    int16_t room, x, y;
    int8_t facing;
    bool is_here; /* it was found since he last entered a screen */
} SafePlace;

typedef struct State {
    int32_t collected;
    Willy willy;
    SafePlace safe_place;
    Grip grip;
    uint8_t lives;
    uint8_t dying;      /* steps until he returns */
    uint8_t mid_step;   /* the step's first tick is done... */
    Buttons latched;    /* ...and saw these */
    uint8_t belt_turns; /* counted only where something can touch a belt's pixels */
    uint8_t gave_up;    /* the button is still down, and has had its life */
} State;

/* A plain screen has actors, and one under the rules of 1984 has `spectrum` instead. */
typedef struct Screen {
    Actor *actors;
    int actor_count;
    SpectrumScreen *spectrum;
    const Outline *willy;
} Screen;

typedef struct Foresight Foresight;

typedef struct Cache {
    Screen *screens;
    const Ground *grounds;
    int most_poses;
    Pose *poses;      /* in the state: one for each of the screen's actors or entities */
    Collection items; /* several may share a cell */
    Place bed; /* its last column, at the housekeeper's row; NO_ROOM where the last item wins */
    Foresight *foresight; /* the solver's, made when it is first asked for */
} Cache;

static inline State *state_of(const Run *run)
{
    return run->state;
}

static inline Cache *cache_of(const Run *run)
{
    return run->cache;
}

static inline const Screen *current_screen(const Run *run)
{
    return &cache_of(run)->screens[state_of(run)->willy.room];
}

static inline bool has_all_items(const Run *run)
{
    return state_of(run)->collected == cache_of(run)->items.count;
}

static inline int willy_frame(const Willy *willy, const Outline *outline)
{
    return wrap(willy->x / STRIDE * willy->facing, outline->frame_count);
}

/* cache.c */
size_t jsw_prepare(Run *run);
/* Points the cache into the state. */
size_t jsw_lay_out(Cache *cache, void *state);
/* Restarts the actors of the screen that Willy is on. */
void jsw_reset_screen(Run *run);

/* progress.c */
void jsw_start(Run *run, const Fields *fields);
void jsw_progress(Run *run, Fields *fields);

/* view.c */
void jsw_view(Run *run, View *view);

/* search.c */
extern const Tactics jsw_tactics;
