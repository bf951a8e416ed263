#include "app/driver.h"

#define KEY(name) SDL_SCANCODE_##name

static Input heard;

static void listen(Screen *screen, const Input *input)
{
    if (input->kind == INPUT_PRESS)
        heard = *input;
}

static void draw_nothing(Screen *screen, Canvas *canvas)
{
}

static void push_listener(void)
{
    static const ScreenKind kind = {sizeof(Screen), .input = listen, .draw = draw_nothing};
    app_push(app, &kind);
}

/* A press as SDL reports it, with the text that it types. */
static Input press(SDL_Keysym key, const char *typed)
{
    if (!app->top)
        push_listener();
    SDL_Event text = {.text = {SDL_TEXTINPUT}};
    SDL_strlcpy(text.text.text, typed, sizeof text.text.text);
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    if (*typed)
        SDL_PushEvent(&text);
    run_ticks(0);
    return heard;
}

static Action action_of(Input input)
{
    return bindings_action(&app->bindings, input.key);
}

static void a_letter_of_another_alphabet_is_the_us_letter_in_its_place(void **unused)
{
    enum { CYRILLIC_YERU = 0x44B, GREEK_ZETA = 0x3B6, CYRILLIC_YU = 0x44E };
    assert_int_equal(press((SDL_Keysym){KEY(S), CYRILLIC_YERU, KMOD_LCTRL}, "ы").symbol, SDLK_s);
    assert_int_equal(press((SDL_Keysym){KEY(Z), GREEK_ZETA}, "ζ").symbol, SDLK_z);
    assert_int_equal(press((SDL_Keysym){KEY(PERIOD), CYRILLIC_YU}, "ю").symbol, SDLK_PERIOD);
}

static void a_latin_letter_is_a_shortcut_as_printed_and_steers_by_its_place(void **unused)
{
    Input french_z = press((SDL_Keysym){KEY(W), SDLK_z}, "z");
    assert_int_equal(french_z.symbol, SDLK_z);
    assert_int_equal(1U << action_of(french_z), BUTTON_UP);
}

static void a_sign_is_whichever_key_types_it(void **unused)
{
    assert_int_equal(press((SDL_Keysym){KEY(6), SDLK_6}, "-").symbol, SDLK_MINUS);
    Input stop = press((SDL_Keysym){KEY(COMMA), SDLK_SEMICOLON, KMOD_LSHIFT}, ".");
    assert_int_equal(stop.symbol, SDLK_PERIOD);
    assert_false(stop.shift);
    assert_true(press((SDL_Keysym){KEY(B), SDLK_b, KMOD_LSHIFT}, "B").shift);
}

static void a_named_key_is_wherever_the_desktop_has_put_it(void **unused)
{
    Input escape = press((SDL_Keysym){KEY(CAPSLOCK), SDLK_ESCAPE}, "");
    assert_int_equal(action_of(escape), ACTION_PAUSE);
    assert_int_equal(escape.nav, NAV_BACK);
    assert_int_equal(action_of(press((SDL_Keysym){KEY(ESCAPE), SDLK_CAPSLOCK}, "")), NO_ACTION);
    assert_int_equal(action_of(press((SDL_Keysym){KEY(CAPSLOCK), SDLK_BACKSPACE}, "")),
                     ACTION_REWIND);
}

static void the_keypad_steers_with_or_without_num_lock_unless_it_is_bound(void **unused)
{
    Input arrow = press((SDL_Keysym){KEY(KP_4), SDLK_KP_4}, "");
    Input digit = press((SDL_Keysym){KEY(KP_4), SDLK_KP_4, KMOD_NUM}, "4");
    assert_int_equal(arrow.symbol, SDLK_LEFT);
    assert_int_equal(digit.symbol, SDLK_4);
    assert_int_equal(digit.nav, NAV_LEFT);
    assert_int_equal(1U << action_of(arrow), BUTTON_LEFT);
    assert_int_equal(1U << action_of(digit), BUTTON_LEFT);
    bindings_set(&app->bindings, ACTION_HINT, SLOT_OTHER_KEY, KEY(KP_4));
    assert_int_equal(action_of(arrow), ACTION_HINT);
}

static void a_key_that_is_held_from_the_screen_before_moves_no_selection(void **unused)
{
    SDL_Event repeat = {
        .key = {SDL_KEYDOWN, .state = SDL_PRESSED, .repeat = 1, .keysym = {KEY(DOWN), SDLK_DOWN}}};
    press(repeat.key.keysym, "");
    send_event(repeat);
    assert_int_equal(heard.nav, NAV_DOWN);
    push_listener();
    send_event(repeat);
    assert_int_equal(heard.nav, NAV_NONE);
}

static void a_hammered_jump_key_confirms_nothing_until_it_has_rested(void **unused)
{
    const SDL_Keysym space = {KEY(SPACE), SDLK_SPACE};
    app_beware_of_played_keys(app);
    for (int i = 0; i < 20; i++) {
        assert_int_equal(press(space, "").nav, NAV_NONE);
        run_ticks(10);
    }
    assert_int_equal(press((SDL_Keysym){KEY(RETURN), SDLK_RETURN}, "").nav, NAV_CHOOSE);
    run_ticks(TICKS_PER_SECOND);
    assert_int_equal(press(space, "").nav, NAV_CHOOSE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_APP(a_letter_of_another_alphabet_is_the_us_letter_in_its_place),
        WITH_APP(a_latin_letter_is_a_shortcut_as_printed_and_steers_by_its_place),
        WITH_APP(a_sign_is_whichever_key_types_it),
        WITH_APP(a_named_key_is_wherever_the_desktop_has_put_it),
        WITH_APP(the_keypad_steers_with_or_without_num_lock_unless_it_is_bound),
        WITH_APP(a_key_that_is_held_from_the_screen_before_moves_no_selection),
        WITH_APP(a_hammered_jump_key_confirms_nothing_until_it_has_rested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
