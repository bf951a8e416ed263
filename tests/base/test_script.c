#include "support/support.h"

#include "base/hash.h"

static const char *parse(Script *script, const char *text)
{
    Diagnostics diagnostics = {test_arena()};
    *script = (Script){.arena = test_arena()};
    script_parse(script, &(Source){.shown = "s", .bytes = bytes_of(text)}, 0, &diagnostics);
    return messages_of(&diagnostics);
}

static void a_token_is_the_buttons_of_some_ticks(void **unused)
{
    Script script;
    const Buttons expected[] = {BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT | BUTTON_A, 0, BUTTON_S};
    assert_string_equal(parse(&script, " R*2\tra\r\n. S "), "");
    assert_int_equal(script.count, COUNT(expected));
    assert_memory_equal(script.ticks, expected, sizeof expected);
}

static void a_bad_token_is_named(void **unused)
{
    Script script;
    expect_contains(parse(&script, "R RX"), "s:1:4: error: expected buttons");
    expect_contains(parse(&script, "R*"), "expected a number of ticks");
    expect_contains(parse(&script, ".R"), "but found 'R'");
    expect_contains(parse(&script, "R*-1"), "expected 0 to");
    expect_contains(parse(&script, "R*2160000 R"), "24 hours");
}

static void any_script_comes_back_from_its_text(void **unused)
{
    Script script = {.arena = test_arena()};
    for (uint32_t seed = 1; script.count < 5000;) {
        Buttons buttons = (Buttons)random_below(&seed, 256);
        script_add(&script, buttons, 1 + random_below(&seed, 4));
    }
    Buffer text = {.arena = test_arena()};
    script_write(&script, &text);
    Script again;
    assert_string_equal(parse(&again, text.data), "");
    assert_int_equal(again.count, script.count);
    assert_memory_equal(again.ticks, script.ticks, (size_t)script.count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_token_is_the_buttons_of_some_ticks),
        cmocka_unit_test(a_bad_token_is_named),
        cmocka_unit_test(any_script_comes_back_from_its_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
