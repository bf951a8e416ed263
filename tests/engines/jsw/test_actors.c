/* Guardians, arrows and ropes. */
#include "jsw/mask.h"
#include "pictures.h"

/* Willy is at 16,104 on a floor that runs from side to side. */
static const char *hall(const char *exits, const char *lines)
{
    return screen_of((Point){0, 13},
                     "..W.............................\n"
                     "................................\n"
                     "================================\n",
                     exits, lines);
}

static Trial *among(const char *lines)
{
    return start_level(hall(CLOSED, lines), NULL);
}

static Box box_after(Trial *trial, const char *script, const char *name)
{
    take_steps(trial, script);
    const Mark *mark = trial_mark(trial, name);
    assert_non_null(mark);
    return mark ? mark->box : (Box){0};
}

static void a_horizontal_guardian_spends_a_step_on_turning(void **unused)
{
    static const int path[] = {82, 84, 86, 88, 88, 86, 84, 82, 80, 80, 82};
    Trial *trial = among("%!guardian horizontal x=11 y=3 from=11 to=12");
    for (int i = 0; i < COUNT(path); i++)
        assert_int_equal(box_after(trial, ".", "guardian").x, path[i]);
}

static void a_vertical_guardian_overshoots_the_bottom_but_not_the_top(void **unused)
{
    static const int path[] = {22, 28, 22, 16, 10, 8, 14, 20, 26, 20};
    Trial *trial = among("%!guardian vertical x=11 y=3 from=2 to=4 speed=6");
    for (int i = 0; i < COUNT(path); i++)
        assert_int_equal(box_after(trial, ".", "guardian").y, path[i]);
}

static void a_patrol_is_stretched_to_where_the_guardian_starts(void **unused)
{
    Trial *trial = among("%!guardian horizontal x=11 y=3 from=9 to=8");
    assert_int_equal(box_after(trial, ".*13", "guardian").x, 56);
    assert_int_equal(box_after(trial, ".*13", "guardian").x, 80);
}

static void entering_a_screen_restarts_its_guardians(void **unused)
{
    Trial *trial = start_level(hall("none none 0001 none", "%!guardian horizontal x=11 y=3"), NULL);
    assert_int_equal(box_after(trial, "L*9", "guardian").x, 98);
    assert_int_equal(box_after(trial, "L", "guardian").x, 80);
}

static void a_guardian_kills_only_when_pixels_touch(void **unused)
{
    Trial *trial = among("%!guardian horizontal x=6 y=14 direction=left sprite=robot");
    Box robot = box_after(trial, ".*8", "guardian");
    assert_true(box_overlaps(robot, trial_status(trial).hero));
    assert_int_equal(trial->events[EVENT_DIE], 0);
    take_steps(trial, ".*3");
    assert_int_equal(trial->events[EVENT_DIE], 1);
}

static void a_guardian_can_be_jumped_head_on(void **unused)
{
    Trial *trial = among("%!guardian horizontal x=8 y=14 direction=left sprite=barrel");
    expect_move(trial, "RA .*19", 36, 0);
}

static void every_sprite_has_a_mask_that_its_mirror_image_matches(void **unused)
{
    const World *world = among("%!guardian vertical x=9 y=1")->run->world;
    Thing guardian = world->rooms[0].things[1];
    const ThingKind *kind = thing_kind(world, &guardian);
    int index = 0;
    while (strcmp(kind->properties[index].name, "sprite") != 0)
        index++;
    assert_true(kind->properties[index].max + 1 >= 8);

    for (int choice = 0; choice <= kind->properties[index].max; choice++) {
        guardian.values[index] = choice;
        const Outline *sprite =
            outline_of(&(OutlineCache){test_arena()}, world, world->rooms, &guardian);
        for (int frame = 0; frame < sprite->frame_count; frame++) {
            int pixels = 0;
            for (int i = 0; i < MASK_SIDE * MASK_SIDE; i++) {
                Point at = {i % MASK_SIDE, i / MASK_SIDE};
                bool covered = mask_covers(&sprite->masks[frame][0], TOP_LEFT, at);
                at.x = MASK_SIDE - 1 - at.x;
                assert_int_equal(covered, mask_covers(&sprite->masks[frame][1], TOP_LEFT, at));
                pixels += covered;
            }
            assert_in_range(pixels, 40, 200);
        }
    }
}

/* Its one pixel passes over Willy's hat, or through his face. */
static void a_guardian_that_the_screen_draws_kills_with_its_own_pixels(void **unused)
{
    for (int row = 0; row < 2; row++) {
        Buffer lines = {.arena = test_arena()};
        buffer_printf(
            &lines, "%%!guardian horizontal x=11 y=13 direction=left sprite=dot\n%%!sprite dot\n");
        for (int y = 0; y < MASK_SIDE; y++)
            buffer_printf(&lines, "%%! %c...............\n", y == 15 * row ? '#' : '.');
        Trial *trial = among(lines.data);
        take_steps(trial, ".*40");
        assert_int_equal(trial->events[EVENT_DIE], row);
    }
}

static void masks_touch_only_where_they_share_a_pixel(void **unused)
{
    const Mask corner = {.rows[15] = 0x8000};
    const Mask dot = {.rows[1] = 0x0004};
    for (Point at = {-20, -20}; at.y <= 20;
         at = at.x < 20 ? point_step(at, RIGHT) : (Point){-20, at.y + 1}) {
        bool meet = point_equal(at, (Point){13, 14});
        assert_int_equal(masks_touch(&corner, TOP_LEFT, &dot, at), meet);
        assert_int_equal(masks_touch(&dot, at, &corner, TOP_LEFT), meet);
    }
}

static void a_rightward_arrow_is_heard_twelve_steps_before_it_is_seen(void **unused)
{
    Trial *trial = among("%!arrow y=3 direction=right");
    take_steps(trial, ".*35");
    assert_int_equal(trial->events[EVENT_WARN], 0);
    take_steps(trial, ".");
    assert_int_equal(trial->events[EVENT_WARN], 1);
    take_steps(trial, ".*11");
    assert_null(trial_mark(trial, "arrow"));
    assert_int_equal(box_after(trial, ".", "arrow").x, 0);
    assert_int_equal(box_after(trial, ".*257", "arrow").x, 8);
}

static void a_leftward_arrow_starts_on_the_screen_and_x_moves_its_start(void **unused)
{
    Trial *trial = among("%!arrow y=3 direction=left");
    assert_int_equal(box_after(trial, ".", "arrow").x, 27 * 8);
    take_steps(trial, ".*239");
    assert_true(run_saw(trial->run, EVENT_WARN));
    assert_int_equal(box_after(among("%!arrow x=3 y=3 direction=left"), ".", "arrow").x, 29 * 8);
}

static void only_an_arrows_shaft_kills(void **unused)
{
    expect_death(among("%!arrow y=15 direction=left"), ".*26");
    /* As it passes, he is one pixel above its shaft, among its feathers. */
    expect_move(among("%!arrow y=15 direction=left"), ".*24 A .*20", 0, 0);
}

/* The rope starts by hanging through where Willy stands. */
static Trial *on_a_rope(const char *exits)
{
    const char *stage = screen_of((Point){14, 9},
                                  "..W..\n"
                                  ".....\n"
                                  "=====\n",
                                  exits, "%!rope x=17 length=32");
    Trial *trial = start_level(stage, hall(CLOSED, ""));
    take_steps(trial, ".");
    assert_int_equal(trial->events[EVENT_CATCH], 1);
    return trial;
}

static void a_rope_swings_67_pixels_each_way_in_90_steps(void **unused)
{
    Trial *trial = among("%!rope x=17 length=32");
    Point tips[91];
    int least = 0;
    int most = 0;
    for (int step = 0; step < COUNT(tips); step++, take_steps(trial, ".")) {
        const Mark *last = trial_mark(trial, "rope") + 15;
        tips[step] = (Point){last->box.x + last->box.w - 128, last->box.y + last->box.h};
        least = min_int(least, tips[step].x);
        most = max_int(most, tips[step].x);
    }
    assert_true(point_equal(tips[0], (Point){0, 96}) && point_equal(tips[90], tips[0]));
    assert_true(tips[1].x > 0 && tips[89].x < 0);
    assert_int_equal(least, -67);
    assert_int_equal(most, 67);
}

static void he_swings_with_a_rope_that_he_touches(void **unused)
{
    Trial *trial = on_a_rope(CLOSED);
    Point caught = trial_status(trial).at;
    take_steps(trial, ".*21");
    assert_true(trial_status(trial).at.x > caught.x + 30);
    assert_int_equal(trial_status(trial).at.x % 2, 0);
    take_steps(trial, ".*69");
    expect_hero_at(trial, caught);
}

static void facing_with_the_swing_slides_him_down_and_off_the_end(void **unused)
{
    Trial *trial = on_a_rope(CLOSED);
    take_steps(trial, "R*12");
    expect_move(trial, "R*2", 0, 8);
    assert_int_equal(trial->events[EVENT_CATCH], 1);
}

static void climbing_leaves_by_the_top(void **unused)
{
    Trial *trial = on_a_rope("0002 none none none");
    take_steps(trial, "L*21 R*15");
    assert_int_equal(trial_status(trial).room, 1);
    assert_int_equal(trial_status(trial).at.y, 104);
}

static void climbing_stops_at_dot_12_where_it_leads_nowhere(void **unused)
{
    const char *const exits[] = {CLOSED, "0001 none none none"};
    for (int i = 0; i < COUNT(exits); i++) {
        Trial *trial = on_a_rope(exits[i]);
        take_steps(trial, "L*21 R*23");
        expect_arrival(trial, "0001", (Point){124, 12 * 3 - 8});
    }
}

static void he_jumps_off_the_way_he_faces_from_a_whole_row(void **unused)
{
    Trial *trial = on_a_rope(CLOSED);
    take_steps(trial, "A");
    assert_int_equal(trial_status(trial).at.y % 8, 0);
    expect_move(trial, ".*2", 4, -8);
    take_steps(trial, ".*13");
    assert_int_equal(trial->events[EVENT_CATCH], 1);
}

static void the_panel_shows_the_title_the_items_and_the_lives(void **unused)
{
    Trial *trial = start_picture("W*.*\n"
                                 "....\n"
                                 "====\n");
    take_steps(trial, ". S .*30");
    const View *view = trial_view(trial);
    Buffer shown = {.arena = test_arena()};
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        if (mark->on_screen && mark->kind != MARK_FILL)
            buffer_printf(&shown, "%s|", mark->art ? mark->art : mark->text);
    }
    assert_string_equal(shown.data, "Test|Items 1 of 2|0:02|willy|willy|willy|willy|willy|willy|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_horizontal_guardian_spends_a_step_on_turning),
        cmocka_unit_test(a_vertical_guardian_overshoots_the_bottom_but_not_the_top),
        cmocka_unit_test(a_patrol_is_stretched_to_where_the_guardian_starts),
        cmocka_unit_test(entering_a_screen_restarts_its_guardians),
        cmocka_unit_test(a_guardian_kills_only_when_pixels_touch),
        cmocka_unit_test(a_guardian_can_be_jumped_head_on),
        cmocka_unit_test(every_sprite_has_a_mask_that_its_mirror_image_matches),
        cmocka_unit_test(a_guardian_that_the_screen_draws_kills_with_its_own_pixels),
        cmocka_unit_test(masks_touch_only_where_they_share_a_pixel),
        cmocka_unit_test(a_rightward_arrow_is_heard_twelve_steps_before_it_is_seen),
        cmocka_unit_test(a_leftward_arrow_starts_on_the_screen_and_x_moves_its_start),
        cmocka_unit_test(only_an_arrows_shaft_kills),
        cmocka_unit_test(a_rope_swings_67_pixels_each_way_in_90_steps),
        cmocka_unit_test(he_swings_with_a_rope_that_he_touches),
        cmocka_unit_test(facing_with_the_swing_slides_him_down_and_off_the_end),
        cmocka_unit_test(climbing_leaves_by_the_top),
        cmocka_unit_test(climbing_stops_at_dot_12_where_it_leads_nowhere),
        cmocka_unit_test(he_jumps_off_the_way_he_faces_from_a_whole_row),
        cmocka_unit_test(the_panel_shows_the_title_the_items_and_the_lives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
