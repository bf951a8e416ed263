#include "pictures.h"

static Mark sprite(Trial *trial, const char *art)
{
    const Mark *mark = trial_sprite(trial, art);
    if (!mark)
        fail_msg("after tick %d there is no sprite '%s'", trial->ticks, art);
    return mark ? *mark : (Mark){0};
}

static void george_his_boulder_and_feelers_glide_eight_pixels_a_tick(void **unused)
{
    Trial *trial = play("Go..#r...\n", "");
    for (int tick = 1; tick < 4; tick++) {
        trial_play(trial, "R");
        assert_int_equal(sprite(trial, "hero-push").box.x, 8 * tick);
        assert_int_equal(sprite(trial, "boulder").box.x, 32 + 8 * tick);
        assert_int_equal(sprite(trial, "feeler-right").box.x, 160 + 8 * tick);
    }
}

static void a_falling_boulder_is_a_cell_but_is_drawn_on_its_way(void **unused)
{
    Trial *trial = play("oG\n"
                        ".#\n",
                        ".");
    const View *view = trial_view(trial);
    int below = room_index(view->room, (Point){0, 1});
    assert_true(view->tiles[below].hidden);
    assert_string_equal(trial_cell(trial, (Point){0, 1}), "boulder");
    assert_int_equal(sprite(trial, "boulder").box.y, 16);
    assert_null(sprite(trial, "boulder").name);
    assert_int_equal(sprite(trial, "boulder").stride.y, 16);
    trial_play(trial, ".");
    assert_int_equal(sprite(trial, "boulder").box.y, 32);
    assert_int_equal(sprite(trial, "boulder").stride.y, 16);
    trial_play(trial, ".");
    assert_false(trial_view(trial)->tiles[below].hidden);
}

static void with_fire_held_he_stays_and_the_view_scrolls(void **unused)
{
    Trial *trial = play("G..............r....\n", "AR*4");
    assert_int_equal(trial_view(trial)->camera.x, 48);
    assert_int_equal(sprite(trial, "hero-map").box.x, 0);
    expect_picture(trial, "G...............f...\n");
    trial_play(trial, "AR*40");
    assert_int_equal(trial_view(trial)->camera.x, 320);
    trial_play(trial, "AL .*12");
    assert_int_equal(trial_view(trial)->camera.x, 0);
    expect_hero_at(trial, (Point){0, 0});
}

static void the_exit_is_dark_until_it_opens(void **unused)
{
    Trial *trial = play("EG*\n", ".");
    assert_int_equal(sprite(trial, "exit-shut").box.x, 0);
    trial_play(trial, "R*4");
    assert_false(trial_view(trial)->tiles[0].hidden);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(george_his_boulder_and_feelers_glide_eight_pixels_a_tick),
        cmocka_unit_test(a_falling_boulder_is_a_cell_but_is_drawn_on_its_way),
        cmocka_unit_test(with_fire_held_he_stays_and_the_view_scrolls),
        cmocka_unit_test(the_exit_is_dark_until_it_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
