#include "app/pads.h"

/* A stick lets go nearer its centre than it engages, so that it does not chatter at the edge. */
enum { ENGAGED = 16000, LET_GO = 11000 };
enum { REPEAT_DELAY = 9, REPEAT_PACE = 2, POLLS_WITHOUT_PAD = 12 };

static const struct {
    Key low, high;
} axis_keys[PAD_AXES] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = {KEY_PAD + SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                   KEY_PAD + SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    [SDL_CONTROLLER_AXIS_LEFTY] = {KEY_PAD + SDL_CONTROLLER_BUTTON_DPAD_UP,
                                   KEY_PAD + SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {NO_KEY, KEY_LEFT_TRIGGER},
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {NO_KEY, KEY_RIGHT_TRIGGER},
};

void pads_start(void)
{
    /* If it fails there are no controllers, and the keyboard still works. */
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void pads_poll(Pads *pads)
{
    if (pads->polls_to_skip-- > 0 || !SDL_WasInit(SDL_INIT_GAMECONTROLLER))
        return;
    SDL_GameControllerUpdate();
    pads->polls_to_skip = SDL_NumJoysticks() > 0 ? 0 : POLLS_WITHOUT_PAD;
}

static Input change(Pads *pads, Key key, bool pressed)
{
    Input input = input_of_key(key, pressed);
    if (input.nav >= NAV_UP && input.nav <= NAV_PAGE_DOWN) {
        pads->repeating = key;
        pads->held_ticks = 0;
    } else if (key == pads->repeating) {
        pads->repeating = NO_KEY;
    }
    return input;
}

static Key key_of_lean(int axis, int lean)
{
    if (lean == 0)
        return NO_KEY;
    return lean < 0 ? axis_keys[axis].low : axis_keys[axis].high;
}

static int move_axis(Pads *pads, int axis, int value, Input *inputs)
{
    int before = pads->leaning[axis];
    int lean = abs(value) > (sign(value) == before ? LET_GO : ENGAGED) ? sign(value) : 0;
    int count = 0;
    if (lean != before && key_of_lean(axis, before))
        inputs[count++] = change(pads, key_of_lean(axis, before), false);
    if (lean != before && key_of_lean(axis, lean))
        inputs[count++] = change(pads, key_of_lean(axis, lean), true);
    pads->leaning[axis] = lean;
    return count;
}

int pads_translate(Pads *pads, const SDL_Event *event, Input inputs[MAX_PAD_INPUTS])
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        return 0;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        *pads = (Pads){0};
        inputs[0] = (Input){.kind = INPUT_AWAY};
        return 1;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button >= SDL_CONTROLLER_BUTTON_MAX)
            return 0;
        inputs[0] = change(pads, KEY_PAD + event->cbutton.button, event->cbutton.state);
        return 1;
    case SDL_CONTROLLERAXISMOTION:
        if (event->caxis.axis >= PAD_AXES)
            return 0;
        return move_axis(pads, event->caxis.axis, event->caxis.value, inputs);
    default:
        return 0;
    }
}

bool pads_repeat(Pads *pads, Input *input)
{
    if (!pads->repeating || ++pads->held_ticks < REPEAT_DELAY + REPEAT_PACE)
        return false;
    pads->held_ticks = REPEAT_DELAY;
    *input = input_of_key(pads->repeating, true);
    input->repeat = true;
    return true;
}
