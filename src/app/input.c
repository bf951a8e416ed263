#include "app/input.h"

#include "app/keyboard.h"

static const Nav navs[KEY_COUNT] = {
    [SDL_SCANCODE_UP] = NAV_UP,
    [SDL_SCANCODE_W] = NAV_UP,
    [SDL_SCANCODE_DOWN] = NAV_DOWN,
    [SDL_SCANCODE_S] = NAV_DOWN,
    [SDL_SCANCODE_LEFT] = NAV_LEFT,
    [SDL_SCANCODE_A] = NAV_LEFT,
    [SDL_SCANCODE_RIGHT] = NAV_RIGHT,
    [SDL_SCANCODE_D] = NAV_RIGHT,
    [SDL_SCANCODE_PAGEUP] = NAV_PAGE_UP,
    [SDL_SCANCODE_PAGEDOWN] = NAV_PAGE_DOWN,
    [SDL_SCANCODE_HOME] = NAV_FIRST,
    [SDL_SCANCODE_END] = NAV_LAST,
    [SDL_SCANCODE_RETURN] = NAV_CHOOSE,
    [SDL_SCANCODE_SPACE] = NAV_CHOOSE,
    [SDL_SCANCODE_ESCAPE] = NAV_BACK,
    [KEY_PAD + SDL_CONTROLLER_BUTTON_DPAD_UP] = NAV_UP,
    [KEY_PAD + SDL_CONTROLLER_BUTTON_DPAD_DOWN] = NAV_DOWN,
    [KEY_PAD + SDL_CONTROLLER_BUTTON_DPAD_LEFT] = NAV_LEFT,
    [KEY_PAD + SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = NAV_RIGHT,
    [KEY_LEFT_TRIGGER] = NAV_PAGE_UP,
    [KEY_RIGHT_TRIGGER] = NAV_PAGE_DOWN,
    [KEY_PAD + SDL_CONTROLLER_BUTTON_A] = NAV_CHOOSE,
    [KEY_PAD + SDL_CONTROLLER_BUTTON_B] = NAV_BACK,
    [KEY_PAD + SDL_CONTROLLER_BUTTON_START] = NAV_BACK,
};

Input input_of_key(Key key, bool pressed)
{
    return (Input){.kind = pressed ? INPUT_PRESS : INPUT_RELEASE,
                   .key = key,
                   .nav = pressed ? navs[key_twin(key)] : NAV_NONE};
}

static Input of_keyboard(const SDL_KeyboardEvent *event)
{
    Input input = input_of_key((Key)keyboard_place(event->keysym), event->state == SDL_PRESSED);
    input.symbol = keyboard_symbol(event->keysym);
    input.repeat = event->repeat;
    /* A key that is still held from the screen before must not answer this one too. */
    if (input.repeat && (input.nav == NAV_CHOOSE || input.nav == NAV_BACK))
        input.nav = NAV_NONE;
    return input;
}

static Input of_click(const SDL_MouseButtonEvent *event)
{
    return (Input){.kind = event->state == SDL_PRESSED ? INPUT_MOUSE_DOWN : INPUT_MOUSE_UP,
                   .at = {event->x, event->y},
                   .button = event->button};
}

static Input of_motion(const SDL_MouseMotionEvent *event)
{
    Input input = {.kind = INPUT_MOUSE_MOVE, .at = {event->x, event->y}};
    for (int button = SDL_BUTTON_RIGHT; button >= SDL_BUTTON_LEFT; button--) {
        if (event->state & SDL_BUTTON(button))
            input.button = button;
    }
    return input;
}

static bool translate(const SDL_Event *event, Input *input)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *input = of_keyboard(&event->key);
        return input->key != NO_KEY;
    case SDL_TEXTINPUT:
        *input = (Input){.kind = INPUT_TEXT, .text = event->text.text};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *input = of_click(&event->button);
        return true;
    case SDL_MOUSEMOTION:
        *input = of_motion(&event->motion);
        return true;
    case SDL_MOUSEWHEEL:
        *input = (Input){.kind = INPUT_WHEEL, .wheel = {event->wheel.x, event->wheel.y}};
        return true;
    case SDL_WINDOWEVENT:
        *input = (Input){.kind = INPUT_AWAY};
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default:
        return false;
    }
}

bool input_of_event(const SDL_Event *event, Input *input)
{
    if (!translate(event, input))
        return false;
    bool is_key = input->kind == INPUT_PRESS || input->kind == INPUT_RELEASE;
    unsigned held = is_key ? event->key.keysym.mod : SDL_GetModState();
    input->ctrl = held & KMOD_CTRL;
    input->shift = held & KMOD_SHIFT;
    input->alt = held & KMOD_ALT;
    SDL_Keycode typed = input->kind == INPUT_PRESS && !input->ctrl ? keyboard_typed_sign() : 0;
    if (typed) {
        /* Shift and AltGr were part of typing it. */
        input->symbol = typed;
        input->shift = false;
        input->alt = held & KMOD_LALT;
    }
    return true;
}
