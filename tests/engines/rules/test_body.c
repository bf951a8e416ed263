#include "base/hash.h"
#include "rules/body.h"
#include "support/picture.h"

enum { TILE = 40, FIRST_SHAPE = 2, SIDE = 8 };

/* '-' is a one-way floor. Then the shapes in order: a block, the four slopes, the shallow thin and
 * thick pieces, the steep ones, and the halves. */
static const char legend[] = ".-#`/7FabcdABCDefghEGHI_]^[";

static Terrain *terrain_of(const char *picture, int tile_size, unsigned walled_sides)
{
    TileKind *palette = ARENA_NEW(test_arena(), TileKind, FIRST_SHAPE + SHAPE_COUNT);
    palette[1].traits = TRAIT_FLOOR;
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        palette[FIRST_SHAPE + shape] = (TileKind){.traits = TRAIT_SOLID, .shape = (Shape)shape};
    Schema schema = {.tile_size = tile_size};
    World *world = world_new(test_arena(), &schema, palette, FIRST_SHAPE + SHAPE_COUNT);
    Room *room = world_add_room(world, NULL, picture_size(picture));
    for (int i = 0; i < room_area(room); i++)
        room->tiles[i].id = (uint16_t)(strchr(legend, picture[i + i / room->size.x]) - legend);
    return terrain_of_room(test_arena(), world, room, walled_sides);
}

static Body moving(Point at, Point pixels)
{
    Body body = body_of_box(box_at(at, (Point){24, 36}));
    body.velocity = point_scale(pixels, PIXEL);
    return body;
}

static void expect_at(const Body *body, Point at)
{
    assert_int_equal(body_box(body).x, at.x);
    assert_int_equal(body_box(body).y, at.y);
}

static void lands_on_a_block_at_any_speed(void **unused)
{
    Terrain *terrain = terrain_of(".\n.\n#\n.\n", TILE, 0);
    Body body = moving((Point){8, -500}, (Point){0, 3000});
    assert_true(body_move(&body, terrain).ground);
    expect_at(&body, (Point){8, 44});
    assert_int_equal(body.velocity.y, 0);
}

static void walled_sides_reach_above_an_open_top(void **unused)
{
    Terrain *terrain = terrain_of("..\n", 30, 1 << LEFT | 1 << RIGHT);
    Body body = moving((Point){8, 0}, (Point){100, -200});
    Contact contact = body_move(&body, terrain);
    assert_true(contact.wall && !contact.ceiling);
    expect_at(&body, (Point){36, -200});
    assert_int_equal(body.velocity.x, 0);
}

static void fractions_of_a_pixel_add_up(void **unused)
{
    Terrain *terrain = terrain_of("..\n##\n", TILE, 0);
    Body body = moving((Point){0, 4}, (Point){0, 0});
    body.velocity.x = PIXEL / 4;
    for (int tick = 0; tick < 12; tick++)
        assert_true(body_move(&body, terrain).ground);
    expect_at(&body, (Point){3, 4});
}

static void one_way_floor_stops_only_a_fall(void **unused)
{
    Terrain *terrain = terrain_of(".\n-\n.\n", TILE, 0);
    Body body = moving((Point){8, 84}, (Point){0, -84});
    assert_false(body_move(&body, terrain).ceiling);
    body.velocity.y = 50 * PIXEL;
    assert_true(body_move(&body, terrain).ground);
    expect_at(&body, (Point){8, 4});
}

static void every_kind_of_slope_leads_up(void **unused)
{
    Terrain *terrain = terrain_of("....f#\n"
                                  "....G#\n"
                                  ".../##\n"
                                  ".bB###\n",
                                  TILE, 1 << DOWN);
    Body body = moving((Point){0, 124}, (Point){0, 0});
    for (int tick = 0; tick < 40; tick++) {
        body.velocity = (Point){5 * PIXEL, PIXEL};
        Contact contact = body_move(&body, terrain);
        assert_true(contact.ground && !contact.wall);
    }
    expect_at(&body, (Point){200, -36});
}

static void slope_turns_a_fall_into_a_slide(void **unused)
{
    Terrain *terrain = terrain_of("..\n`.\n", TILE, 0);
    Body body = moving((Point){10, 0}, (Point){0, 20});
    assert_true(point_equal(body_move(&body, terrain).normal, (Point){1, -1}));
    expect_at(&body, (Point){10, 14});
    assert_true(point_equal(body.velocity, (Point){10 * PIXEL, 10 * PIXEL}));
}

static void settling_follows_a_slope_but_not_a_drop(void **unused)
{
    Terrain *terrain = terrain_of("...\n#`.\n", TILE, 0);
    Body body = moving((Point){46, 4}, (Point){0, 0});
    assert_false(body_settle(&body, terrain, 5).ground);
    assert_true(body_settle(&body, terrain, 6).ground);
    expect_at(&body, (Point){46, 10});
}

static void platform_carries_pushes_and_crushes(void **unused)
{
    Terrain *terrain = terrain_of("...#\n...#\n", TILE, 0);
    Platform platform = {{48, 40, TILE, TILE}, {8, 0}};
    terrain->platforms = &platform;
    terrain->platform_count = 1;
    Body rider = moving((Point){50, 4}, (Point){0, 0});
    Body pushed = moving((Point){84, 44}, (Point){0, 0});
    assert_true(body_ride(&rider, terrain) && body_ride(&pushed, terrain));
    expect_at(&rider, (Point){58, 4});
    expect_at(&pushed, (Point){88, 44});

    platform.box.x += 8;
    assert_true(body_ride(&pushed, terrain));
    platform.box.x += 8;
    assert_false(body_ride(&pushed, terrain));
}

static void one_way_platform_lifts_but_never_crushes(void **unused)
{
    Terrain *terrain = terrain_of("#\n.\n.\n", TILE, 0);
    Platform platform = {{0, 78, TILE, TILE}, {0, -8}, true};
    terrain->platforms = &platform;
    terrain->platform_count = 1;
    Body body = moving((Point){8, 46}, (Point){0, 0});
    assert_true(body_ride(&body, terrain));
    expect_at(&body, (Point){8, 42});
    platform.box.y -= 8;
    assert_true(body_ride(&body, terrain));
    expect_at(&body, (Point){8, 40});
}

/* The shapes again, a pixel at a time and by other arithmetic. */
static bool pixel_is_solid(const Terrain *terrain, Point pixel)
{
    int size = terrain->tile_size;
    int shape = terrain_at(terrain, point_cell(pixel, size)) - FILL_SOLID;
    if (shape <= SHAPE_FULL)
        return shape == SHAPE_FULL;
    int corner = (shape - 1) % 4;
    double x = (wrap(pixel.x, size) + 0.5) / size;
    double y = (wrap(pixel.y, size) + 0.5) / size;
    double along = corner == 1 || corner == 2 ? 1 - x : x;
    double up = corner < 2 ? 1 - y : y;
    double half = (corner % 2 ? along : up) < 0.5 ? 1 : 0;
    const double heights[] = {1 - along,     0.5 - along / 2, 1 - along / 2,
                              1 - 2 * along, 2 - 2 * along,   half};
    return up <= heights[(shape - 1) / 4] + 1e-9;
}

static bool is_inside(const Terrain *terrain, Box box)
{
    for (int i = 0; i < box.w * box.h; i++) {
        if (pixel_is_solid(terrain, (Point){box.x + i % box.w, box.y + i / box.w}))
            return true;
    }
    for (int i = 0; i < terrain->platform_count; i++) {
        if (!terrain->platforms[i].one_way && box_overlaps(terrain->platforms[i].box, box))
            return true;
    }
    return false;
}

/* Any shapes, to the left of a thin wall with nothing behind it. */
static Terrain *random_terrain(uint32_t *seed)
{
    Buffer picture = {.arena = test_arena()};
    for (int i = 0; i < SIDE * SIDE; i++) {
        int pick = random_below(seed, 3) ? 0 : random_below(seed, (int)strlen(legend));
        buffer_printf(&picture, "%c%s", legend[pick], i % SIDE == SIDE - 1 ? "[.\n" : "");
    }
    return terrain_of(picture.data, random_below(seed, 2) ? TILE : 30, EVERY_SIDE);
}

static Point random_point(uint32_t *seed, int low, int high)
{
    int x = low + random_below(seed, high - low + 1);
    return (Point){x, low + random_below(seed, high - low + 1)};
}

static void wander(uint32_t *seed, Platform *platform)
{
    if (random_below(seed, 8) == 0) {
        Point step = step_of((Direction)random_below(seed, DIRECTION_COUNT));
        platform->motion = point_scale(step, random_below(seed, 17));
    }
    platform->box = box_moved(platform->box, platform->motion);
}

/* Gives the number of ticks before the body was crushed. */
static int tumble(uint32_t *seed, Terrain *terrain, Platform *platforms)
{
    Body body = moving(random_point(seed, 0, 6 * terrain->tile_size), (Point){0, 0});
    assert_int_equal(terrain_blocks(terrain, body_box(&body)), is_inside(terrain, body_box(&body)));
    if (is_inside(terrain, body_box(&body)))
        return 0;
    int tick = 0;
    for (; tick < 60; tick++) {
        for (int i = 0; i < terrain->platform_count; i++)
            wander(seed, &platforms[i]);
        if (!body_ride(&body, terrain))
            break;
        int speed = (random_below(seed, 6) ? 12 : 400) * PIXEL;
        body.velocity = random_point(seed, -speed, speed);
        body_move(&body, terrain);
        assert_false(is_inside(terrain, body_box(&body)));
        assert_in_range(body_box(&body).x, 0, SIDE * terrain->tile_size);
    }
    return tick;
}

static void never_ends_inside_or_beyond_a_solid(void **unused)
{
    int ticks = 0;
    for (uint32_t trial = 0; trial < 1500; trial++) {
        uint32_t seed = trial;
        Terrain *terrain = random_terrain(&seed);
        Platform platforms[4] = {0};
        for (int i = 0; i < COUNT(platforms); i++) {
            platforms[i].box = box_at(random_point(&seed, 0, 280), (Point){TILE, TILE});
            platforms[i].one_way = i == 0;
        }
        terrain->platforms = platforms;
        terrain->platform_count = random_below(&seed, COUNT(platforms) + 1);
        ticks += tumble(&seed, terrain, platforms);
    }
    assert_true(ticks > 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lands_on_a_block_at_any_speed),
        cmocka_unit_test(walled_sides_reach_above_an_open_top),
        cmocka_unit_test(fractions_of_a_pixel_add_up),
        cmocka_unit_test(one_way_floor_stops_only_a_fall),
        cmocka_unit_test(every_kind_of_slope_leads_up),
        cmocka_unit_test(slope_turns_a_fall_into_a_slide),
        cmocka_unit_test(settling_follows_a_slope_but_not_a_drop),
        cmocka_unit_test(platform_carries_pushes_and_crushes),
        cmocka_unit_test(one_way_platform_lifts_but_never_crushes),
        cmocka_unit_test(never_ends_inside_or_beyond_a_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
