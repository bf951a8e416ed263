/* Which keys and controller buttons do what in play. The player's changes live in the settings. */
#pragma once

#include "app/input.h"
#include "player/settings.h"
#include "wuplay/engine.h"

/* The first BUTTON_COUNT are an engine's buttons, in the order of their bits. */
typedef enum Action {
    ACTION_REWIND = BUTTON_COUNT,
    ACTION_HINT,
    ACTION_PAUSE,
    ACTION_SCREENSHOT,
    ACTION_COUNT,
    NO_ACTION = ACTION_COUNT,
} Action;

typedef enum Slot { SLOT_KEY, SLOT_OTHER_KEY, SLOT_PAD, SLOT_COUNT } Slot;

typedef struct Bindings {
    Key keys[ACTION_COUNT][SLOT_COUNT];
} Bindings;

Bindings bindings_default(void);
Bindings bindings_read(const Settings *settings);
/* Notes in the settings how `changed` differs from them. */
void bindings_write(const Bindings *changed, Settings *settings);
/* A key has one action: the slot that had it gets this slot's old key. NO_KEY empties a slot. */
void bindings_set(Bindings *bindings, Action action, Slot slot, Key key);

/* A key of the keypad that is not bound does what its twin does. */
Action bindings_action(const Bindings *bindings, Key key);
/* The buttons that a press holds. A game's extra keys count unless the key is bound. */
Buttons bindings_buttons(const Bindings *bindings, const Engine *engine, const Input *press);
/* The name of the first key, or of the controller button, that does an action. */
const char *bindings_label(const Bindings *bindings, Action action, bool on_pad);

const char *action_label(Action action);
/* As printed on the player's own keyboard; good until the next call. */
const char *key_label(Key key);

static inline bool action_is_button(Action action)
{
    return action < ACTION_REWIND;
}
