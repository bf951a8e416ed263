#include "base/flood.h"
#include "support/picture.h"

enum { OPEN, WALL };

static World *empty_world(void)
{
    static const Schema schema = {.parts = PART_SIDE_EXITS};
    static const TileKind palette[] = {[WALL] = {.traits = TRAIT_SOLID}};
    return world_new(test_arena(), &schema, palette, COUNT(palette));
}

static Room *add_room(World *world, const char *picture)
{
    Room *room = world_add_room(world, NULL, picture_size(picture));
    for (int i = 0; i < room_area(room); i++)
        room->tiles[i].id = picture_at(picture, room_cell(room, i), '#') == '#' ? WALL : OPEN;
    return room;
}

/* A '~' stands for each cell of the room that the flood has. */
static void expect_flooded(const Flood *flood, int room, const char *picture)
{
    Point size = picture_size(picture);
    for (Point cell = {0, 0}; cell.y < size.y; cell.y++) {
        for (cell.x = 0; cell.x < size.x; cell.x++)
            assert_int_equal(flood_has(flood, (Place){room, cell}),
                             picture_at(picture, cell, '#') == '~');
    }
}

static void a_flood_does_not_pass_between_corners(void **unused)
{
    World *world = empty_world();
    add_room(world, "..#.\n"
                    ".#..\n");
    Flood *flood = flood_new(test_arena(), world);
    flood_from(flood, (Place){0, {0, 0}});
    expect_flooded(flood, 0,
                   "~~#.\n"
                   "~#..\n");
}

static void a_flood_may_start_inside_a_wall(void **unused)
{
    World *world = empty_world();
    add_room(world, ".##.\n");
    Flood *flood = flood_new(test_arena(), world);
    flood_from(flood, (Place){0, {1, 0}});
    expect_flooded(flood, 0, "~~#.\n");
}

static void a_flood_follows_an_exit_only_the_way_that_it_leads(void **unused)
{
    World *world = empty_world();
    add_room(world, "#..\n")->exits[RIGHT].room = 1;
    add_room(world, ".#.\n");
    add_room(world, "...\n")->exits[LEFT].room = 0;
    Flood *flood = flood_new(test_arena(), world);
    flood_from(flood, (Place){0, {1, 0}});
    expect_flooded(flood, 1, "~#.\n");
    assert_false(flood_has_room(flood, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_does_not_pass_between_corners),
        cmocka_unit_test(a_flood_may_start_inside_a_wall),
        cmocka_unit_test(a_flood_follows_an_exit_only_the_way_that_it_leads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
