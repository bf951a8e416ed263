#include "app/keyboard.h"

#define KEY(name) SDL_SCANCODE_##name

/* What a US keyboard has from SDL_SCANCODE_A to SDL_SCANCODE_SLASH. */
static const char us_layout[] = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1B\b\t -=[]\\#;'`,./";

typedef struct KeypadKey {
    SDL_Scancode place, twin;
    SDL_Keycode with_num_lock, without;
} KeypadKey;

static const KeypadKey keypad[] = {
    {KEY(KP_0), KEY(KP_0), SDLK_0, SDLK_0},
    {KEY(KP_1), KEY(END), SDLK_1, SDLK_END},
    {KEY(KP_2), KEY(DOWN), SDLK_2, SDLK_DOWN},
    {KEY(KP_3), KEY(PAGEDOWN), SDLK_3, SDLK_PAGEDOWN},
    {KEY(KP_4), KEY(LEFT), SDLK_4, SDLK_LEFT},
    {KEY(KP_5), KEY(KP_5), SDLK_5, SDLK_KP_5},
    {KEY(KP_6), KEY(RIGHT), SDLK_6, SDLK_RIGHT},
    {KEY(KP_7), KEY(HOME), SDLK_7, SDLK_HOME},
    {KEY(KP_8), KEY(UP), SDLK_8, SDLK_UP},
    {KEY(KP_9), KEY(PAGEUP), SDLK_9, SDLK_PAGEUP},
    {KEY(KP_PERIOD), KEY(KP_PERIOD), SDLK_PERIOD, SDLK_DELETE},
    {KEY(KP_ENTER), KEY(RETURN), SDLK_RETURN, SDLK_RETURN},
    {KEY(KP_PLUS), KEY(KP_PLUS), SDLK_PLUS, SDLK_PLUS},
    {KEY(KP_MINUS), KEY(KP_MINUS), SDLK_MINUS, SDLK_MINUS},
    {KEY(KP_MULTIPLY), KEY(KP_MULTIPLY), SDLK_ASTERISK, SDLK_ASTERISK},
    {KEY(KP_DIVIDE), KEY(KP_DIVIDE), SDLK_SLASH, SDLK_SLASH},
};

static const KeypadKey *find_on_keypad(Key place)
{
    for (int i = 0; i < COUNT(keypad); i++) {
        if ((Key)keypad[i].place == place)
            return &keypad[i];
    }
    return NULL;
}

/* SDL_SCANCODE_UNKNOWN for a letter, a sign or a dead key. */
static SDL_Scancode usual_place_of_name(SDL_Keycode symbol)
{
    static const SDL_Scancode controls[SDLK_DELETE + 1] = {[SDLK_RETURN] = KEY(RETURN),
                                                           [SDLK_ESCAPE] = KEY(ESCAPE),
                                                           [SDLK_TAB] = KEY(TAB),
                                                           [SDLK_DELETE] = KEY(DELETE),
                                                           [SDLK_BACKSPACE] = KEY(BACKSPACE)};
    if (symbol >= 0 && symbol < COUNT(controls))
        return controls[symbol];
    unsigned place = (unsigned)symbol ^ SDLK_SCANCODE_MASK;
    return place < SDL_NUM_SCANCODES ? (SDL_Scancode)place : KEY(UNKNOWN);
}

static bool is_printable_ascii(SDL_Keycode symbol)
{
    return symbol >= SDLK_SPACE && symbol < SDLK_DELETE;
}

SDL_Scancode keyboard_place(SDL_Keysym key)
{
    SDL_Scancode named = usual_place_of_name(key.sym);
    return named != KEY(UNKNOWN) ? named : key.scancode;
}

SDL_Keycode keyboard_symbol(SDL_Keysym key)
{
    const KeypadKey *on_keypad = find_on_keypad((Key)key.scancode);
    if (on_keypad)
        return key.mod & KMOD_NUM ? on_keypad->with_num_lock : on_keypad->without;
    bool is_foreign = !is_printable_ascii(key.sym) && usual_place_of_name(key.sym) == KEY(UNKNOWN);
    if (is_foreign && key.scancode >= KEY(A) && key.scancode <= KEY(SLASH))
        return us_layout[key.scancode - KEY(A)];
    return key.sym;
}

Key key_twin(Key key)
{
    const KeypadKey *on_keypad = find_on_keypad(key);
    return on_keypad ? (Key)on_keypad->twin : key;
}

SDL_Keycode keyboard_typed_sign(void)
{
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 ||
        next.type != SDL_TEXTINPUT)
        return 0;
    int typed = (unsigned char)next.text.text[0];
    bool is_sign = typed != ' ' && is_printable_ascii(typed) && !SDL_isalpha(typed);
    return is_sign && !next.text.text[1] ? typed : 0;
}

/* The font has no letters beyond Latin-1, and a key's place has a name in ASCII. */
const char *keyboard_label(SDL_Scancode place)
{
    SDL_Keycode printed = SDL_GetKeyFromScancode(place);
    return is_printable_ascii(printed) ? SDL_GetKeyName(printed) : SDL_GetScancodeName(place);
}
