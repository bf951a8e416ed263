#include "rules/taps.h"

#include <string.h>

enum {
    WAIT_TICKS = 2,  /* for the other half of a tap: its direction, or the jump key */
    LONGEST_TAP = 4, /* a key that is down for more ticks repeats */
};

static void drop_oldest_tap(Taps *taps)
{
    memmove(taps->waiting, taps->waiting + 1, sizeof taps->waiting - sizeof(Tap));
    taps->waiting[KEPT_TAPS - 1] = (Tap){0};
}

/* A press completes the last tap if that is still waiting for it. */
static void add_tap(Taps *taps, Buttons pressed)
{
    int count = 0;
    while (count < KEPT_TAPS && taps->waiting[count].buttons)
        count++;
    Tap *last = count > 0 ? &taps->waiting[count - 1] : NULL;
    bool clashes = last && ((last->buttons & pressed & BUTTON_A) ||
                            (last->buttons & BUTTONS_SIDEWAYS && pressed & BUTTONS_SIDEWAYS));
    if (last && !clashes && last->age <= WAIT_TICKS + 1)
        *last = (Tap){last->buttons | pressed, 1};
    else if (count < KEPT_TAPS && pressed != BUTTON_DOWN)
        taps->waiting[count] = (Tap){pressed, 1};
}

static uint8_t count_held(uint8_t ticks, bool is_held, bool is_new)
{
    if (!is_held || is_new)
        return is_held;
    return ticks + (ticks <= LONGEST_TAP);
}

void taps_read(Taps *taps, Buttons buttons, bool in_control)
{
    buttons = (Buttons)((buttons & ~BUTTON_UP) | (buttons & BUTTON_UP ? BUTTON_A : 0));
    Buttons pressed = buttons & ~taps->held;
    taps->held = buttons;
    taps->direction_ticks =
        count_held(taps->direction_ticks, buttons & BUTTONS_SIDEWAYS, pressed & BUTTONS_SIDEWAYS);
    taps->jump_ticks = count_held(taps->jump_ticks, buttons & BUTTON_A, pressed & BUTTON_A);

    for (int i = 0; i < KEPT_TAPS && taps->waiting[i].buttons; i++)
        taps->waiting[i].age += taps->waiting[i].age <= LONGEST_TAP + 1;
    while (!in_control && taps->waiting[0].age > LONGEST_TAP + 1)
        drop_oldest_tap(taps);

    Buttons tap = pressed & (BUTTON_A | BUTTON_DOWN);
    if (steering_of(pressed))
        tap |= (pressed & BUTTONS_SIDEWAYS) | (buttons & BUTTON_DOWN);
    if (tap)
        add_tap(taps, tap);
}

static Action action_of(Buttons buttons)
{
    int direction = steering_of(buttons);
    if (buttons & BUTTON_A)
        return (Action){VERB_JUMP, direction};
    if (direction == 0)
        return (Action){VERB_NONE};
    return (Action){buttons & BUTTON_DOWN ? VERB_TURN : VERB_WALK, direction};
}

Action taps_take(Taps *taps)
{
    Tap tap = taps->waiting[0];
    if (!tap.buttons) {
        bool direction_repeats = taps->direction_ticks > LONGEST_TAP;
        bool jump_repeats = taps->jump_ticks > LONGEST_TAP;
        if (!direction_repeats && !jump_repeats)
            return (Action){VERB_NONE};
        return action_of(jump_repeats ? taps->held : taps->held & ~BUTTON_A);
    }

    /* A key that is still down supplies the half that the tap lacks. */
    Buttons buttons =
        tap.buttons | (taps->held & (tap.buttons & BUTTONS_SIDEWAYS ? BUTTON_A : BUTTONS_SIDEWAYS));
    bool is_whole = steering_of(buttons) && buttons & (BUTTON_A | BUTTON_DOWN);
    if (!is_whole && tap.age <= WAIT_TICKS)
        return (Action){VERB_NONE};
    drop_oldest_tap(taps);
    return action_of(buttons);
}

void taps_forget(Taps *taps)
{
    *taps = (Taps){.held = taps->held};
}
