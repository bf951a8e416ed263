/* A rope is a chain of dots that swings from its top, and Willy hangs on to one of them. */
#pragma once

#include "jsw/actor.h"
#include "jsw/willy.h"

enum { ROPE_SWING_STEPS = 90, NO_DOT = -1 };

typedef struct Grip {
    uint16_t actor; /* which of the screen's actors he holds, while he is ON_ROPE */
    uint8_t dot;
    uint8_t wait; /* steps until he can take hold again */
} Grip;

/* Dot 0 is the top. */
Point rope_dot(const Actor *rope, Pose pose, int dot);
/* The highest dot that lies on the mask, or NO_DOT. */
int rope_touched_dot(const Actor *rope, Pose pose, const Mask *mask, Box box);
void rope_grab(Willy *willy, Grip *grip, const Actor *rope, Pose pose, int dot);
/* Like willy_step, for a Willy who is ON_ROPE. */
StepEnd rope_ride(Willy *willy, Grip *grip, const Actor *rope, Pose pose, const Ground *grounds,
                  Buttons buttons);
