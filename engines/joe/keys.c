#include "joe/keys.h"

#include <string.h>

enum { SIDES = BUTTON_LEFT | BUTTON_RIGHT };
enum { WAIT_TICKS = 2, LONGEST_TAP = 4 };

static void drop_oldest_tap(Keys *keys)
{
    memmove(keys->taps, keys->taps + 1, sizeof keys->taps - sizeof(Tap));
    keys->taps[KEPT_TAPS - 1] = (Tap){0};
}

/* A press completes the last tap if that is still waiting for it. */
static void add_tap(Keys *keys, Buttons pressed)
{
    int count = 0;
    while (count < KEPT_TAPS && keys->taps[count].buttons)
        count++;
    Tap *last = count > 0 ? &keys->taps[count - 1] : NULL;
    bool clashes = last && ((last->buttons & pressed & BUTTON_A) ||
                            (last->buttons & SIDES && pressed & SIDES));
    if (last && !clashes && last->age <= WAIT_TICKS + 1)
        *last = (Tap){last->buttons | pressed, 1};
    else if (count < KEPT_TAPS && pressed != BUTTON_DOWN)
        keys->taps[count] = (Tap){pressed, 1};
}

static uint8_t count_held(uint8_t ticks, bool is_held, bool is_new)
{
    if (!is_held || is_new)
        return is_held;
    return ticks + (ticks <= LONGEST_TAP);
}

void joe_keys_read(Keys *keys, Buttons buttons, bool in_control)
{
    buttons = (Buttons)((buttons & ~BUTTON_UP) | (buttons & BUTTON_UP ? BUTTON_A : 0));
    Buttons pressed = buttons & ~keys->held;
    keys->held = buttons;
    keys->direction_ticks = count_held(keys->direction_ticks, buttons & SIDES, pressed & SIDES);
    keys->jump_ticks = count_held(keys->jump_ticks, buttons & BUTTON_A, pressed & BUTTON_A);

    for (int i = 0; i < KEPT_TAPS && keys->taps[i].buttons; i++)
        keys->taps[i].age += keys->taps[i].age <= LONGEST_TAP + 1;
    while (!in_control && keys->taps[0].age > LONGEST_TAP + 1)
        drop_oldest_tap(keys);

    Buttons tap = pressed & (BUTTON_A | BUTTON_DOWN);
    if (steering_of(pressed))
        tap |= (pressed & SIDES) | (buttons & BUTTON_DOWN);
    if (tap)
        add_tap(keys, tap);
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

Action joe_keys_take(Keys *keys)
{
    Tap tap = keys->taps[0];
    if (!tap.buttons) {
        bool direction_repeats = keys->direction_ticks > LONGEST_TAP;
        bool jump_repeats = keys->jump_ticks > LONGEST_TAP;
        if (!direction_repeats && !jump_repeats)
            return (Action){VERB_NONE};
        return action_of(jump_repeats ? keys->held : keys->held & ~BUTTON_A);
    }

    /* A key that is still down supplies the half that the tap lacks. */
    Buttons buttons = tap.buttons | (keys->held & (tap.buttons & SIDES ? BUTTON_A : SIDES));
    bool is_whole = steering_of(buttons) && buttons & (BUTTON_A | BUTTON_DOWN);
    if (!is_whole && tap.age <= WAIT_TICKS)
        return (Action){VERB_NONE};
    drop_oldest_tap(keys);
    return action_of(buttons);
}

void joe_keys_forget(Keys *keys)
{
    *keys = (Keys){.held = keys->held};
}
