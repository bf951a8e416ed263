/* What the player did, as screens hear it: keys, controller buttons, the mouse and typed text. */
#pragma once

#include "wuplay/geometry.h"

#include <SDL.h>

/* A key by its place on the keyboard (an SDL_Scancode), or a controller's button. */
typedef int Key;

enum {
    NO_KEY = SDL_SCANCODE_UNKNOWN,
    KEY_PAD = SDL_NUM_SCANCODES, /* plus an SDL_GameControllerButton */
    KEY_LEFT_TRIGGER = KEY_PAD + SDL_CONTROLLER_BUTTON_MAX,
    KEY_RIGHT_TRIGGER,
    KEY_COUNT,
};

/* What a press means in a menu, whatever has been rebound. */
typedef enum Nav {
    NAV_NONE,
    NAV_UP,
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_PAGE_UP,
    NAV_PAGE_DOWN,
    NAV_FIRST,
    NAV_LAST,
    NAV_CHOOSE,
    NAV_BACK,
} Nav;

typedef enum InputKind {
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_TEXT,
    INPUT_MOUSE_DOWN,
    INPUT_MOUSE_UP,
    INPUT_MOUSE_MOVE,
    INPUT_WHEEL,
    INPUT_DROP, /* a file or folder, dropped on the window */
    INPUT_AWAY, /* the window lost the focus, or a controller was unplugged */
} InputKind;

/* A part of the interface that the mouse can hit. A screen numbers its own, from 1. */
typedef struct Target {
    int id;
    int index; /* a list's row */
} Target;

typedef struct Input {
    InputKind kind;
    bool ctrl, shift, alt;

    Key key;
    SDL_Keycode symbol; /* for shortcuts, on any layout: SDLK_z, or the sign that it typed */
    Nav nav;            /* of a press */
    bool repeat;

    const char *text; /* UTF-8 that was typed, or the dropped path; good only during the call */

    Point at;      /* the mouse, in the interface's pixels */
    Target target; /* what is under it */
    int button;    /* SDL_BUTTON_LEFT and so on; while moving, one that is held, or 0 */
    Point wheel;   /* y is positive away from the player */
} Input;

/* False for an event that screens do not hear. `at` is left in the window's pixels. */
bool input_of_event(const SDL_Event *event, Input *input);
Input input_of_key(Key key, bool pressed);

/* A press, and not the repeat of a key that is held. */
static inline bool input_is_new_press(const Input *input)
{
    return input->kind == INPUT_PRESS && !input->repeat;
}

/* -1 for NAV_LEFT, 1 for NAV_RIGHT, and otherwise 0. */
static inline int input_sideways(const Input *input)
{
    return (input->nav == NAV_RIGHT) - (input->nav == NAV_LEFT);
}

static inline bool input_is_click(const Input *input)
{
    return input->kind == INPUT_MOUSE_DOWN && input->button == SDL_BUTTON_LEFT;
}

static inline bool key_is_pad(Key key)
{
    return key >= KEY_PAD;
}
