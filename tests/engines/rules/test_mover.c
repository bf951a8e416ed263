#include "rules/mover.h"
#include "support/support.h"

enum { TILE = 40, VARIANTS = 136, PARAMS = 256 };

static int x_at(Track track, uint32_t clock)
{
    Mover mover = mover_of(track, (Point){0, 0}, TILE);
    return mover_platform(&mover, clock).box.x;
}

static void goes_to_each_end_and_pauses_there(void **unused)
{
    Track track = {.length = 3, .start = 1, .direction = RIGHT, .speed = 4, .pause = 12};
    static const Point clock_and_x[] = {{0, 0},   {1, 4},    {20, 80},  {32, 80},
                                        {33, 76}, {62, -40}, {74, -40}, {84, 0}};
    for (int i = 0; i < COUNT(clock_and_x); i++)
        assert_int_equal(x_at(track, (uint32_t)clock_and_x[i].x), clock_and_x[i].y);
}

static void easing_is_slow_at_the_ends_but_takes_as_long(void **unused)
{
    Track track = {.length = 2, .direction = LEFT, .speed = 4, .eased = true};
    assert_int_equal(x_at(track, 2), -2);
    assert_int_equal(x_at(track, 10), -40);
    assert_int_equal(x_at(track, 18), -78);
    assert_int_equal(x_at(track, 20), -80);
}

static void expect_smooth_round_trip(Track track)
{
    Mover mover = mover_of(track, (Point){0, 0}, TILE);
    Point step = step_of(track.direction);
    Box box = box_of_cell((Point){0, 0}, TILE);
    int least = 0;
    int most = 0;
    for (int clock = 0; clock <= mover.period + 1; clock++) {
        Platform platform = mover_platform(&mover, (uint32_t)clock);
        box = box_moved(box, platform.motion);
        assert_true(box.x == platform.box.x && box.y == platform.box.y);
        assert_true(abs(platform.motion.x + platform.motion.y) <= track.speed * 3 / 2 + 1);
        least = min_int(least, box.x * step.x + box.y * step.y);
        most = max_int(most, box.x * step.x + box.y * step.y);
    }
    assert_int_equal(least, -track.start * TILE);
    assert_int_equal(most, (track.length - track.start) * TILE);
    Box second = mover_platform(&mover, 1).box;
    assert_true(box.x == second.x && box.y == second.y);
}

static void every_mover_starts_in_its_cell_and_covers_its_track(void **unused)
{
    for (int variant = 0; variant < VARIANTS; variant++) {
        for (int param = variant % 3; param < PARAMS; param += 3)
            expect_smooth_round_trip(track_of(variant, (unsigned)param));
    }
}

static void common_period_suits_both_and_is_bounded(void **unused)
{
    Mover mover = mover_of((Track){.length = 3, .speed = 8}, (Point){0, 0}, TILE);
    assert_int_equal(mover_common_period(&mover, 20, 1000), 60);
    assert_int_equal(mover_common_period(&mover, 77, 1000), 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(goes_to_each_end_and_pauses_there),
        cmocka_unit_test(easing_is_slow_at_the_ends_but_takes_as_long),
        cmocka_unit_test(every_mover_starts_in_its_cell_and_covers_its_track),
        cmocka_unit_test(common_period_suits_both_and_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
