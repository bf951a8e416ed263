#include "app/bindings.h"

#include "app/keyboard.h"
#include "base/text.h"

#include <ctype.h>

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) (KEY_PAD + SDL_CONTROLLER_BUTTON_##name)

static const struct {
    const char *name, *label;
    Key keys[SLOT_COUNT];
} actions[ACTION_COUNT] = {
    {"left", "Left", {KEY(LEFT), KEY(A), PAD(DPAD_LEFT)}},
    {"right", "Right", {KEY(RIGHT), KEY(D), PAD(DPAD_RIGHT)}},
    {"up", "Up", {KEY(UP), KEY(W), PAD(DPAD_UP)}},
    {"down", "Down", {KEY(DOWN), KEY(S), PAD(DPAD_DOWN)}},
    {"a", "Jump, look", {KEY(SPACE), KEY(Z), PAD(A)}},
    {"b", "Fire, swap", {KEY(X), KEY(J), PAD(X)}},
    {"c", "Next weapon", {KEY(C), KEY(K), PAD(Y)}},
    {"s", "Give up", {KEY(R), KEY(DELETE), PAD(BACK)}},
    {"rewind", "Rewind", {KEY(BACKSPACE), KEY(Q), PAD(LEFTSHOULDER)}},
    {"hint", "Hint", {KEY(H), NO_KEY, PAD(RIGHTSHOULDER)}},
    {"pause", "Pause", {KEY(ESCAPE), KEY(PAUSE), PAD(START)}},
    {"screenshot", "Screenshot", {KEY(F12), NO_KEY, NO_KEY}},
};

static const char *const pad_names[KEY_COUNT - KEY_PAD] = {
    [SDL_CONTROLLER_BUTTON_A] = "(A)",
    [SDL_CONTROLLER_BUTTON_B] = "(B)",
    [SDL_CONTROLLER_BUTTON_X] = "(X)",
    [SDL_CONTROLLER_BUTTON_Y] = "(Y)",
    [SDL_CONTROLLER_BUTTON_BACK] = "Back",
    [SDL_CONTROLLER_BUTTON_GUIDE] = "Guide",
    [SDL_CONTROLLER_BUTTON_START] = "Start",
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = "L3",
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = "R3",
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = "LB",
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = "RB",
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = "Up",
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = "Down",
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = "Left",
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = "Right",
    [KEY_LEFT_TRIGGER - KEY_PAD] = "LT",
    [KEY_RIGHT_TRIGGER - KEY_PAD] = "RT",
};

static const char *const slot_names[SLOT_COUNT] = {"key", "other-key", "pad"};
static const char no_key_name[] = "none";

typedef struct SettingName {
    char text[sizeof "other-key-screenshot"];
} SettingName;

static SettingName setting_name(Action action, Slot slot)
{
    SettingName name;
    SDL_snprintf(name.text, sizeof name.text, "%s-%s", slot_names[slot], actions[action].name);
    return name;
}

/* In the settings a key is named for its place, whatever the keyboard's layout. */
static const char *key_name(Key key)
{
    if (key == NO_KEY)
        return no_key_name;
    if (!key_is_pad(key))
        return SDL_GetScancodeName((SDL_Scancode)key);
    const char *name = pad_names[key - KEY_PAD];
    return name ? name : SDL_GameControllerGetStringForButton(key - KEY_PAD);
}

static Key key_named(const char *name, Slot slot, Key otherwise)
{
    if (text_compare(name, no_key_name) == 0)
        return NO_KEY;
    Key end = slot == SLOT_PAD ? KEY_COUNT : KEY_PAD;
    for (Key key = slot == SLOT_PAD ? KEY_PAD : NO_KEY + 1; *name && key < end; key++) {
        if (text_compare(name, key_name(key)) == 0)
            return key;
    }
    return otherwise;
}

Bindings bindings_default(void)
{
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++)
        memcpy(bindings.keys[action], actions[action].keys, sizeof actions[action].keys);
    return bindings;
}

Bindings bindings_read(const Settings *settings)
{
    Bindings bindings = bindings_default();
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            const char *name = settings_text(settings, setting_name(action, slot).text);
            if (name)
                bindings.keys[action][slot] = key_named(name, slot, bindings.keys[action][slot]);
        }
    }
    return bindings;
}

void bindings_write(const Bindings *changed, Settings *settings)
{
    Bindings before = bindings_read(settings);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            Key key = changed->keys[action][slot];
            if (key != before.keys[action][slot])
                settings_set_text(settings, setting_name(action, slot).text, key_name(key));
        }
    }
}

void bindings_set(Bindings *bindings, Action action, Slot slot, Key key)
{
    for (Action other = 0; key != NO_KEY && other < ACTION_COUNT; other++) {
        for (Slot its = 0; its < SLOT_COUNT; its++) {
            if (bindings->keys[other][its] == key)
                bindings->keys[other][its] = bindings->keys[action][slot];
        }
    }
    bindings->keys[action][slot] = key;
}

Action bindings_action(const Bindings *bindings, Key key)
{
    for (Action action = 0; key != NO_KEY && action < ACTION_COUNT; action++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            if (bindings->keys[action][slot] == key)
                return action;
        }
    }
    return key_twin(key) != key ? bindings_action(bindings, key_twin(key)) : NO_ACTION;
}

static Buttons extra_button(const Control *control, SDL_Keycode symbol)
{
    const char *letter = control->extra_keys;
    for (int bit = 0; letter && *letter && bit < BUTTON_COUNT; bit++) {
        if (control->buttons & (1U << bit) && tolower((unsigned char)*letter++) == symbol)
            return (Buttons)(1U << bit);
    }
    return 0;
}

Buttons bindings_buttons(const Bindings *bindings, const Engine *engine, const Input *press)
{
    Action action = bindings_action(bindings, press->key);
    if (action != NO_ACTION)
        return action_is_button(action) ? (Buttons)(1U << action) : 0;
    Buttons buttons = 0;
    for (const Control *control = engine->controls; control->does; control++)
        buttons |= extra_button(control, press->symbol);
    return buttons;
}

const char *bindings_label(const Bindings *bindings, Action action, bool on_pad)
{
    const Key *keys = bindings->keys[action];
    if (on_pad && keys[SLOT_PAD])
        return key_label(keys[SLOT_PAD]);
    return key_label(keys[SLOT_KEY] ? keys[SLOT_KEY] : keys[SLOT_OTHER_KEY]);
}

const char *action_label(Action action)
{
    return actions[action].label;
}

const char *key_label(Key key)
{
    static const char *const signs[KEY_COUNT] = {
        [NO_KEY] = "–",       [KEY(RETURN)] = "Enter", [KEY(ESCAPE)] = "Esc",
        [KEY(LEFT)] = "←",    [KEY(RIGHT)] = "→",      [KEY(UP)] = "↑",
        [KEY(DOWN)] = "↓",    [PAD(DPAD_LEFT)] = "←",  [PAD(DPAD_RIGHT)] = "→",
        [PAD(DPAD_UP)] = "↑", [PAD(DPAD_DOWN)] = "↓",
    };
    if (signs[key])
        return signs[key];
    return key_is_pad(key) ? key_name(key) : keyboard_label((SDL_Scancode)key);
}
