#include "pictures.h"

static int column_of(Trial *trial, const char *art)
{
    const Mark *sprite = trial_sprite(trial, art);
    assert_non_null(sprite);
    return box_centre(sprite->box).x / MEDLEY_CELL;
}

static void an_arrow_marks_which_of_several_heroes_is_in_control(void **unused)
{
    Trial *trial = medley_trial("J.G.R\n");
    assert_int_equal(column_of(trial, "hero-arrow"), 0);
    trial_play(trial, "B . B");
    assert_int_equal(column_of(trial, "hero-arrow"), 4);
    assert_null(trial_sprite(medley_trial("J\n"), "hero-arrow"));
}

static void the_exit_looks_shut_while_a_diamond_is_left(void **unused)
{
    Trial *trial = medley_trial("J*.X\n");
    assert_int_equal(column_of(trial, "exit-shut"), 3);
    trial_play(trial, "R .*5");
    assert_null(trial_sprite(trial, "exit-shut"));
}

static Direction belt_shown(Trial *trial)
{
    const View *view = trial_view(trial);
    return view->world->palette[view->tiles[3].id].direction;
}

static void a_reversed_belt_is_drawn_reversed(void **unused)
{
    Trial *trial = medley_trial("JL->\n");
    assert_int_equal(belt_shown(trial), RIGHT);
    trial_play(trial, "R .*5 C .");
    assert_int_equal(belt_shown(trial), LEFT);
}

static void a_teleport_without_a_partner_looks_dead(void **unused)
{
    assert_int_equal(column_of(medley_trial("J1.1.2\n"), "teleport-off"), 5);
}

static void a_small_room_lies_in_the_middle(void **unused)
{
    Point centre = box_centre(trial_view(medley_trial("J...\n####\n"))->camera);
    assert_true(point_equal(centre, (Point){2 * MEDLEY_CELL, MEDLEY_CELL}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arrow_marks_which_of_several_heroes_is_in_control),
        cmocka_unit_test(the_exit_looks_shut_while_a_diamond_is_left),
        cmocka_unit_test(a_reversed_belt_is_drawn_reversed),
        cmocka_unit_test(a_teleport_without_a_partner_looks_dead),
        cmocka_unit_test(a_small_room_lies_in_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
