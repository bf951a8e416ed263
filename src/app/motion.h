/* Smooth motion on a display that is faster than the rules: between two ticks, the camera and each
 * mark are drawn part of the way from where they were. A sprite with no identity comes by its
 * `stride`, or else is taken to be the one with the same art that was nearest. */
#pragma once

#include "wuplay/view.h"

enum { MAX_TRACES = 512 };

typedef struct Trace {
    int identity;
    Point at;
    const char *art; /* only compared */
} Trace;

/* Where things were one tick ago. `{0}` remembers nothing, and so nothing slides. */
typedef struct Motion {
    const Room *room;
    Point camera;
    Trace traces[MAX_TRACES];
    int count;
} Motion;

void motion_remember(Motion *motion, const View *view);
/* Moves things back towards where they were: all the way at phase 0, not at all at PHASE_WHOLE.
 * What has changed rooms or leapt further than anything can move is left where it is. */
void motion_blend(const Motion *motion, View *view, int phase);

/* Nothing slides until the next motion_remember. */
static inline void motion_forget(Motion *motion)
{
    motion->room = NULL;
}
