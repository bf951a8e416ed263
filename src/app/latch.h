/* Turns presses and releases, which come at any moment, into the buttons of each tick. A tap
 * between two ticks counts once, and two taps never run together into one long press. */
#pragma once

#include "app/input.h"
#include "wuplay/buttons.h"

/* Start from `{0}`. */
typedef struct Latch {
    Buttons of_key[KEY_COUNT];  /* what each key holds down now */
    uint8_t taps[BUTTON_COUNT]; /* presses that no tick has seen yet */
    Buttons last;
} Latch;

void latch_press(Latch *latch, Key key, Buttons buttons);
void latch_release(Latch *latch, Key key);
/* Whether nothing is held, and no tap is waiting. */
bool latch_is_idle(const Latch *latch);
/* Forgets the taps that are waiting, but not the keys that are held. */
void latch_drop_taps(Latch *latch);
/* The buttons of the next tick. */
Buttons latch_take(Latch *latch);
