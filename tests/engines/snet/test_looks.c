#include "pictures.h"

#include "wuplay/assets.h"

enum { GREEN = 1 << 4 | 3 << 2, WIDE = 500 };

static View *view_with_spare_width(Trial *trial, int width)
{
    View *view = view_new(test_arena());
    view->size = snet_engine.picture_size;
    view->spare_width = width;
    snet_engine.view(trial->run, view);
    return view;
}

static void only_a_wide_window_has_the_panel(void **unused)
{
    World *world = pictured_world("S\n#\n", 0, 0);
    world->rooms[0].title = "Steppe: The Cell";
    Trial *trial = trial_start(&snet_engine, world, "powers=weapon2");

    const View *narrow = view_with_spare_width(trial, 200);
    assert_int_equal(narrow->size.x, VIEW_SIZE);
    assert_false(view_says(narrow, "Steppe"));

    const View *wide = view_with_spare_width(trial, WIDE);
    assert_in_range(wide->size.x, VIEW_SIZE + WIDE - 10, VIEW_SIZE + WIDE);
    assert_int_equal(wide->camera.w, VIEW_SIZE);
    assert_true(view_says(wide, "Steppe") && view_says(wide, "The Cell") &&
                view_says(wide, "blox"));
    assert_false(view_says(wide, "grapple"));
}

static void every_colour_has_a_material_with_all_its_art(void **unused)
{
    const World *world = pictured_world("#\n", 0, 0);
    for (int colour = 0; colour < world->schema->colour_count; colour++) {
        const Material *material = world->schema->material_of(&world->palette[SNET_BLOCK], colour);
        const char *const names[] = {material->block, material->inner,    material->shapes,
                                     material->ledge, material->on_floor, material->on_roof};
        for (int i = 0; i < COUNT(names); i++)
            assert_non_null(built_in_find(arena_printf(test_arena(), "snet/art/%s.", names[i])));
    }
}

static void levels_own_block_replaces_the_material_and_its_props(void **unused)
{
    World *world = pictured_world("S...............\n################\n", 0, 0);
    world->rooms[0].colour = GREEN;
    Trial *trial = trial_start(&snet_engine, world, "");
    const TileKind *block = &world->palette[SNET_BLOCK];
    assert_string_equal(view_material(trial_view(trial), block)->block, "turf-block");
    assert_true(count_marks(trial, MARK_SPRITE, "turf-on-floor") > 0);

    *ARENA_PUSH(test_arena(), world->assets, world->asset_count) = (Asset){ASSET_ART, "block"};
    assert_null(view_material(trial_view(trial), block));
    assert_int_equal(count_marks(trial, MARK_SPRITE, "turf-on-floor"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_wide_window_has_the_panel),
        cmocka_unit_test(every_colour_has_a_material_with_all_its_art),
        cmocka_unit_test(levels_own_block_replaces_the_material_and_its_props),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
