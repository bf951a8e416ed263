#include "app/clock.h"
#include "app/driver.h"
#include "app/latch.h"

#include <ctype.h>

/* In `happenings`, 'R' presses a key for right and 'r' lets it go, 'D' and 'd' do so with a second
 * key for right, and '|' is a tick. */
static void expect_ticks(const char *happenings, const char *script)
{
    Latch latch = {0};
    Buffer seen = {test_arena()};
    for (const char *at = happenings; *at; at++) {
        if (*at == '|')
            buffer_printf(&seen, latch_take(&latch) ? "R" : ".");
        else if (isupper(*at))
            latch_press(&latch, tolower(*at), BUTTON_RIGHT);
        else
            latch_release(&latch, *at);
    }
    assert_string_equal(seen.data, script);
}

static void a_tap_between_two_ticks_counts_once(void **unused)
{
    expect_ticks("|Rr|||", ".R..");
}

static void a_held_key_counts_until_it_is_let_go(void **unused)
{
    expect_ticks("R|||r|", "RRR.");
}

static void two_taps_never_run_together(void **unused)
{
    expect_ticks("RrRr||||", "R.R.");
    expect_ticks("Rr|Rr|||", "R.R.");
    expect_ticks("R||rR|||", "RR.RR");
}

static void changing_keys_or_a_repeat_is_not_a_new_press(void **unused)
{
    expect_ticks("R|D|r|d|", "RRR.");
    expect_ticks("R|R|R|r|", "RRR.");
}

static void the_clock_does_not_drift_when_the_loop_wakes_late(void **unused)
{
    Clock clock = {0, 0.04};
    int ticks = 0;
    for (int wakes = 0; wakes <= 10000; wakes++)
        ticks += clock_take_ticks(&clock, wakes * 0.053001);
    assert_int_equal(ticks, 13251);
}

static void after_a_stall_the_clock_catches_up_only_a_little(void **unused)
{
    Clock clock = {0, 0.04};
    assert_int_equal(clock_take_ticks(&clock, 60), MOST_TICKS_AT_ONCE);
    assert_int_equal(clock_take_ticks(&clock, 60.03), 0);
    assert_float_equal(clock_phase(&clock, 60.03), 0.75, 0.001);
    assert_int_equal(clock_take_ticks(&clock, 60.05), 1);
}

static void no_games_extra_keys_clash_with_the_usual_ones(void **unused)
{
    int letters = 0;
    for (int i = 0; i < game_count; i++) {
        const Engine *engine = games[i].engine;
        for (const Control *control = engine->controls; control->does; control++) {
            Buttons all = 0;
            for (const char *letter = control->extra_keys; letter && *letter; letter++, letters++) {
                Input press = {.symbol = tolower(*letter)};
                press.key = SDL_GetScancodeFromKey(press.symbol);
                assert_int_equal(bindings_action(&app->bindings, press.key), NO_ACTION);
                all |= bindings_buttons(&app->bindings, engine, &press);
            }
            assert_int_equal(all, control->extra_keys ? control->buttons : 0);
        }
    }
    assert_true(letters > 0);
}

static void a_key_that_is_taken_swaps_places_and_the_change_is_kept(void **unused)
{
    Bindings bindings = app->bindings;
    bindings_set(&bindings, ACTION_HINT, SLOT_KEY, SDL_SCANCODE_BACKSPACE);
    bindings_set(&bindings, ACTION_HINT, SLOT_OTHER_KEY, SDL_SCANCODE_COMMA);
    bindings_set(&bindings, ACTION_HINT, SLOT_PAD, KEY_RIGHT_TRIGGER);
    bindings_set(&bindings, ACTION_PAUSE, SLOT_OTHER_KEY, NO_KEY);
    assert_int_equal(bindings_action(&bindings, SDL_SCANCODE_H), ACTION_REWIND);
    bindings_write(&bindings, app->settings);
    restart_app();
    assert_memory_equal(&app->bindings, &bindings, sizeof bindings);
}

static int lean(Pads *pads, int value, Input *inputs)
{
    SDL_Event event = {.caxis = {SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_LEFTX,
                                 .value = (Sint16)value}};
    return pads_translate(pads, &event, inputs);
}

static void a_stick_acts_as_the_d_pad_and_does_not_chatter(void **unused)
{
    Pads pads = {0};
    Input inputs[MAX_PAD_INPUTS];
    assert_int_equal(lean(&pads, 14000, inputs), 0);
    assert_int_equal(lean(&pads, 18000, inputs), 1);
    assert_int_equal(inputs[0].nav, NAV_RIGHT);
    assert_int_equal(lean(&pads, 14000, inputs), 0);
    assert_int_equal(lean(&pads, -32768, inputs), 2);
    assert_int_equal(inputs[0].kind, INPUT_RELEASE);
    assert_int_equal(inputs[1].nav, NAV_LEFT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_between_two_ticks_counts_once),
        cmocka_unit_test(a_held_key_counts_until_it_is_let_go),
        cmocka_unit_test(two_taps_never_run_together),
        cmocka_unit_test(changing_keys_or_a_repeat_is_not_a_new_press),
        cmocka_unit_test(the_clock_does_not_drift_when_the_loop_wakes_late),
        cmocka_unit_test(after_a_stall_the_clock_catches_up_only_a_little),
        WITH_APP(no_games_extra_keys_clash_with_the_usual_ones),
        WITH_APP(a_key_that_is_taken_swaps_places_and_the_change_is_kept),
        cmocka_unit_test(a_stick_acts_as_the_d_pad_and_does_not_chatter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
