/* Game controllers, which may come and go. They all act as one, and the left stick as its d-pad. */
#pragma once

#include "app/input.h"

enum { MAX_PAD_INPUTS = 2, PAD_AXES = SDL_CONTROLLER_AXIS_MAX };

/* Start from `{0}`. SDL keeps the open controllers, and closes them when it quits. */
typedef struct Pads {
    int leaning[PAD_AXES]; /* -1, 0 or 1 */
    Key repeating;
    int held_ticks;
    int polls_to_skip;
} Pads;

/* This can be slow, so it waits until after the first frame. */
void pads_start(void);
/* Call it before taking events. While there is no controller it looks for one only now and then. */
void pads_poll(Pads *pads);
/* Gives how many inputs the event amounts to: a stick that swings over releases and presses. */
int pads_translate(Pads *pads, const SDL_Event *event, Input inputs[MAX_PAD_INPUTS]);
/* Call it on every tick. A held direction repeats, as a key does. */
bool pads_repeat(Pads *pads, Input *input);
