#include "app/latch.h"

/* Keys hammered during a stall should not go on acting long after it. */
enum { MOST_TAPS = 4 };

static Buttons held(const Latch *latch)
{
    Buttons buttons = 0;
    for (Key key = 0; key < KEY_COUNT; key++)
        buttons |= latch->of_key[key];
    return buttons;
}

void latch_press(Latch *latch, Key key, Buttons buttons)
{
    Buttons fresh = buttons & ~held(latch);
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        if (fresh & (1U << bit) && latch->taps[bit] < MOST_TAPS)
            latch->taps[bit]++;
    }
    latch->of_key[key] = buttons;
}

void latch_release(Latch *latch, Key key)
{
    latch->of_key[key] = 0;
}

bool latch_is_idle(const Latch *latch)
{
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        if (latch->taps[bit] > 0)
            return false;
    }
    return !held(latch);
}

void latch_drop_taps(Latch *latch)
{
    memset(latch->taps, 0, sizeof latch->taps);
}

Buttons latch_take(Latch *latch)
{
    Buttons buttons = held(latch);
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        Buttons button = (Buttons)(1U << bit);
        if (latch->taps[bit] == 0)
            continue;
        if (latch->last & button) {
            buttons &= ~button; /* The engine sees the release before the next press. */
        } else {
            buttons |= button;
            latch->taps[bit]--;
        }
    }
    latch->last = buttons;
    return buttons;
}
