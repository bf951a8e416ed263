#include "pictures.h"

static void a_long_title_is_cut_by_characters_and_not_by_bytes(void **unused)
{
    const char *kept = "A very long title, which ends as it is cut: café";
    Trial *trial = joe_trial("O\n#\n", "");
    World world = *trial->run->world;
    world.title = arena_printf(test_arena(), "%s au lait", kept);
    const View *view = trial_view(trial_resume(trial, &world));
    assert_true(view_says(view, kept));
    assert_false(view_says(view, "café "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_title_is_cut_by_characters_and_not_by_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
