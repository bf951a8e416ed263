/* A screen under the rules of 1984, and its step: all move, and then all are drawn in turn. What
 * is drawn decides who dies, whom a rope catches and which items are taken. */
#pragma once

#include "jsw/spectrum_rope.h"

typedef struct Belt {
    Point cell;
    int way; /* in which its top row turns */
} Belt;

/* It lives in a run's arena. Only its canvas changes, and no step depends on what it was. */
typedef struct SpectrumScreen {
    const Curve *curve;
    Entity *entities;
    int entity_count;
    const Costume *willy;
    Belt *belts; /* only those that an entity can reach */
    int belt_count;
    int belt_turns; /* that the canvas shows */
    Canvas canvas;
} SpectrumScreen;

/* What a step changes, all of which is in the state. */
typedef struct SpectrumState {
    Willy *willy;
    Pose *poses; /* one for each entity */
    uint8_t *belt_turns;
} SpectrumState;

SpectrumScreen *spectrum_screen_new(OutlineCache *outlines, const World *world, const Room *room);

/* Willy's part of a step, which follows that of the entities. */
StepEnd spectrum_move_willy(Willy *willy, const Ground *grounds, Buttons buttons);
/* The rest of it. */
StepEnd spectrum_draw(SpectrumScreen *screen, SpectrumState state, const Ground *grounds,
                      bool has_all_items);

/* Whether an item in that cell is taken, after spectrum_draw. */
static inline bool spectrum_takes_item(SpectrumScreen *screen, Point cell)
{
    return *canvas_ink(&screen->canvas, cell);
}

static inline int willy_slot(const Willy *willy)
{
    return walking_slot(willy->x / STRIDE, willy->facing);
}
