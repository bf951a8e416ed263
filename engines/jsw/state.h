/* What the engine's files share: the state of a game, and what is worked out once from the World.
 * Both live in the run's arena. */
#pragma once

#include "base/bitset.h"
#include "jsw/rope.h"
#include "wuplay/engine.h"

enum { SPARE_LIVES = 7, DYING_STEPS = 8 };

/* Where Willy returns to after a death. */
typedef struct Haven {
    int16_t room, x, y;
    int8_t facing;
    bool is_here; /* it was found since he last entered a screen */
} Haven;

typedef struct State {
    int32_t collected;
    Willy willy;
    Haven haven;
    Grip grip;
    uint8_t lives;
    uint8_t dying;    /* steps until he returns */
    uint8_t mid_step; /* the step's first tick is done... */
    Buttons latched;  /* ...and saw these */
    uint32_t gave_up; /* the button is still down, and has had its life */
    Pose poses[];     /* as many as the busiest screen needs; then a bit for each item */
} State;

typedef struct Screen {
    Actor *actors;
    int actor_count;
    int first_item, item_count; /* in the mansion's items */
} Screen;

typedef struct Guide Guide;

typedef struct Mansion {
    Screen *screens;
    int most_actors;
    Place *items; /* by screen, and then by row */
    int item_count;
    Outline willy;
    Guide *guide; /* the solver's, made when it is first asked for */
} Mansion;

static inline State *state_of(const Run *run)
{
    return run->state;
}

static inline Mansion *mansion_of(const Run *run)
{
    return run->cache;
}

static inline const Screen *current_screen(const Run *run)
{
    return &mansion_of(run)->screens[state_of(run)->willy.room];
}

static inline uint8_t *item_bits(const Run *run)
{
    return (uint8_t *)&state_of(run)->poses[mansion_of(run)->most_actors];
}

static inline bool is_collected(const Run *run, int item)
{
    return bitset_has(item_bits(run), item);
}

static inline int willy_frame(const Willy *willy)
{
    return wrap(willy->x / STRIDE * willy->facing, MASK_FRAMES);
}

/* mansion.c */
size_t jsw_prepare(Run *run);
/* Marks the item in a cell as collected. False if there is none, or if it is gone already. */
bool jsw_take_item(Run *run, Place place);
/* Restarts the actors of the screen that Willy is on. */
void jsw_reset_screen(Run *run);

/* progress.c */
void jsw_start(Run *run, const Fields *fields);
void jsw_progress(Run *run, Fields *fields);

/* survey.c */
void jsw_survey(Run *run, RoomSurvey *rooms);

/* view.c */
void jsw_view(Run *run, View *view);

/* search.c */
extern const Tactics jsw_tactics;
