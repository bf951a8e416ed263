#include "jsw/belts.h"
#include "support/support.h"

static const TileKind palette[] = {
    {NULL},
    {"conveyor", .traits = TRAIT_CONVEYS, .direction = RIGHT, .graphic = 1},
    {"conveyor", .traits = TRAIT_CONVEYS, .direction = LEFT, .graphic = 2},
};

enum { RIGHTWARD = 1, LEFTWARD };

/* A tile's first four frames, each as graphic, '>' shift and '~' colour cycle. */
static const char *frames_of(int id, bool first_flashes, bool second_flashes, bool calm)
{
    static const Schema schema = {.tile_size = GRAPHIC_SIZE};
    World *world = world_new(test_arena(), &schema, palette, COUNT(palette));
    Room *room = world_add_room(world, NULL, (Point){1, 1});
    room->tiles[0].id = (uint16_t)id;
    room->graphics = (Graphic[]){{first_flashes}, {second_flashes}};
    room->graphic_count = 2;

    View *view = view_new(test_arena());
    view->calm = calm;
    Buffer frames = {.arena = test_arena()};
    for (view->tick = 0; view->tick < 8; view->tick += 2) {
        view_room(view, world, 0);
        belts_animate(view);
        buffer_printf(&frames, "%d>%d~%d ", view->tiles->graphic, view->tiles->shift,
                      view->tiles->frame);
    }
    return frames.data;
}

static void a_belt_alternates_the_two_graphics(void **unused)
{
    assert_string_equal(frames_of(RIGHTWARD, false, false, false), "1>0~0 2>0~0 1>0~0 2>0~0 ");
    assert_string_equal(frames_of(LEFTWARD, false, true, false), "1>0~0 2>0~0 1>0~0 2>0~1 ");
}

static void with_both_flashing_it_has_four_frames_that_run_its_own_way(void **unused)
{
    assert_string_equal(frames_of(RIGHTWARD, true, true, false), "1>0~0 2>0~0 1>4~0 2>4~0 ");
    assert_string_equal(frames_of(LEFTWARD, true, true, false), "1>0~0 2>4~0 1>4~0 2>0~0 ");
}

static void a_calm_belt_only_slides(void **unused)
{
    assert_string_equal(frames_of(LEFTWARD, true, true, true), "2>0~0 2>6~0 2>4~0 2>2~0 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_belt_alternates_the_two_graphics),
        cmocka_unit_test(with_both_flashing_it_has_four_frames_that_run_its_own_way),
        cmocka_unit_test(a_calm_belt_only_slides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
