#include "texts.h"

#include "base/hash.h"
#include "base/path.h"

static const char *text_of(Files files, const char *path)
{
    for (int i = 0; i < files.count; i++) {
        if (strcmp(files.items[i].path, path) == 0)
            return arena_string(test_arena(), files.items[i].bytes.data, files.items[i].bytes.size);
    }
    fail_msg("%s was not saved", path);
    return NULL;
}

static const char *saved_objs(const World *world, const char *name)
{
    return text_of(save_world(&scene_format, world, name), "01/objs.txt");
}

static void expect_refusal(const World *world, const char *message)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    scene_format.save(world, "L", &(Files){.arena = test_arena()}, &diagnostics);
    expect_contains(diagnostics_first_error(&diagnostics), message);
}

static void remove_thing(Room *room, int index)
{
    size_t after = (size_t)(--room->thing_count - index);
    memmove(&room->things[index], &room->things[index + 1], after * sizeof(Thing));
}

static void link_rooms(World *world, int from, int to)
{
    world->rooms[from].exits[EXIT_NEXT].room = to;
    world->rooms[from].exits[EXIT_NEXT].name = to == NO_ROOM ? NULL : world->rooms[to].name;
}

static void add_scene(World *world, const char *name)
{
    Room *room = world_add_room(world, name, scene_schema.min_size);
    room_add_thing(world, room, THING_START, (Point){1, 2});
    room_add_thing(world, room, THING_END, (Point){3, 4});
}

static void an_unchanged_level_saves_byte_for_byte(void **unused)
{
    const char *objs = "\xEF\xBB\xBFnold name/01 \r\n\r\nS 1| 2|\r\n0|1|1|9|9|9|9|9|9\r\ne3|4\r\n"
                       "1|45|45|1|1,50|-1|0|0|0\x1A";
    World *world =
        load_world(&scene_format, FILES("L/01/LAYOUT.TXT", "\n" LAYOUT " ", "L/01/objs.txt", objs));
    Files files = save_world(&scene_format, world, "L");
    assert_string_equal(text_of(files, "01/LAYOUT.TXT"), "\n" LAYOUT " ");
    assert_string_equal(text_of(files, "01/objs.txt"), objs);
}

static void only_the_fields_that_changed_are_rewritten(void **unused)
{
    World *world =
        load_scene(replaced(LAYOUT, "1|2", "1 | 2"), "S 1 | 2\ne3|4\n1 |45|45|1|1,5|1|0|0|0|")
            .world;
    Room *room = &world->rooms[0];
    room->tiles[room_area(room) - 1].id = (uint16_t)world_find_tile(world, 12);
    room->things[0].at.y = 9;
    room->things[2].values[ENEMY_VY] = -250;
    Files files = save_world(&scene_format, world, "L");
    assert_string_equal(text_of(files, "01/layout.txt"), replaced(LAYOUT, "1|2", "1 | 12"));
    assert_string_equal(text_of(files, "01/objs.txt"),
                        "S 1 | 9\ne3|4\n1 |45|45|1|1,5|1|0|0|-0.25|");
}

static void things_come_and_go_with_their_lines(void **unused)
{
    World *world =
        load_scene(LAYOUT, "0|1|1|0|0|0|0|0|0\r\n0 | 2|2|0|0|0|0|0|0\r\ns1|2\r\ne3|4").world;
    remove_thing(&world->rooms[0], 2);
    room_add_thing(world, &world->rooms[0], THING_ENEMY, (Point){45, 75});
    assert_string_equal(saved_objs(world, "L"),
                        "0 | 2|2|0|0|0|0|0|0\r\ns1|2\r\ne3|4\r\n2|45|75|1|1.5|1|0|5|-6\r\n");
}

static void a_copy_names_its_own_scenes(void **unused)
{
    World *linked =
        load_world(&scene_format, FILES(SCENE("L/01", "nl/02\n" ENDS), SCENE("L/02", ENDS)));
    assert_string_equal(saved_objs(linked, "Copy"), "nCopy\\02\n" ENDS);
    World *unfinished = load_scene(LAYOUT, "nL\\07\n" ENDS).world;
    assert_string_equal(saved_objs(unfinished, "Copy"), "nCopy\\07\n" ENDS);
    World *elsewhere = load_scene(LAYOUT, "nOther\\07\n" ENDS).world;
    assert_string_equal(saved_objs(elsewhere, "Copy"), "nOther\\07\n" ENDS);
}

static void the_n_line_follows_the_exit(void **unused)
{
    World *world =
        load_world(&scene_format, FILES(SCENE("L/01", "nB/02\n" ENDS), SCENE("B/02", ENDS)));
    Files files = save_world(&scene_format, world, "Copy");
    assert_int_equal(files.count, 2);
    assert_string_equal(text_of(files, "01/objs.txt"), "nB/02\n" ENDS);

    add_scene(world, "02");
    link_rooms(world, 0, 2);
    link_rooms(world, 2, 1);
    files = save_world(&scene_format, world, "L");
    assert_string_equal(text_of(files, "01/objs.txt"), "nL\\02\n" ENDS);
    assert_string_equal(text_of(files, "02/objs.txt"), "nB\\02\ns1|2\ne3|4\n");
    link_rooms(world, 0, NO_ROOM);
    assert_string_equal(saved_objs(world, "L"), ENDS);
}

static void a_line_with_an_error_stays_until_its_thing_is_edited(void **unused)
{
    const char *objs = "s99|2\ne3|4\nwhat?\n0|5|6\n";
    World *world = load_scene(FOUR_SKY_ROWS, objs).world;
    assert_string_equal(saved_objs(world, "L"), objs);

    Room *room = &world->rooms[0];
    room->things[0].at.x = 1;
    room->things[2].at.x = 7;
    room->tiles[room_area(room) - 1].id = 1;
    Files files = save_world(&scene_format, world, "L");
    assert_string_equal(text_of(files, "01/objs.txt"), "s1|2\ne3|4\nwhat?\n0|7|6|0|0|0|0|0|0\n");
    assert_string_equal(load_scene(text_of(files, "01/layout.txt"), ENDS).messages, "");
}

static void what_would_not_load_back_is_refused(void **unused)
{
    World *world = load_scene(LAYOUT, ENDS).world;
    world->rooms[0].things[0].at.x = 20;
    expect_refusal(world, "the block's x is out of range for the start at 20,12");
    world->rooms[0].things[0] = world->rooms[0].things[1];
    expect_refusal(world, "more than one start or end");

    world = load_scene(LAYOUT, ENDS).world;
    world->rooms[0].name = "02";
    expect_refusal(world, "expected a scene named '01'");
    add_scene(world, "02");
    expect_refusal(world, "another scene has the same name");
    world->rooms[1].name = "..";
    expect_refusal(world, "a folder cannot have that name");
    world->rooms[1].name = "end ";
    link_rooms(world, 0, 1);
    expect_refusal(world, "an n line cannot name");

    world = load_world(&scene_format, FILES(SCENE("L/01", "nB/01\n" ENDS), SCENE("B/01", ENDS)));
    room_named(world, "B/01")->tiles[0].id = 1;
    expect_refusal(world, "cannot save scene 'B/01': it belongs to another level");
}

static void add_random_thing(World *world, Room *room, uint32_t *seed)
{
    int kind = random_below(seed, 2) ? THING_BALL : THING_ENEMY;
    Point at = {random_below(seed, SCENE_WIDTH), random_below(seed, SCENE_HEIGHT)};
    Thing *thing = room_add_thing(world, room, kind, at);
    for (int i = 0; i < thing_kind(world, thing)->property_count; i++) {
        const Property *property = &thing_kind(world, thing)->properties[i];
        thing->values[i] = property->min + random_below(seed, property->max - property->min + 1);
    }
}

static void edit_at_random(World *world, uint32_t *seed)
{
    int number = random_below(seed, world->room_count);
    Room *room = &world->rooms[number];
    int thing = random_below(seed, room->thing_count);
    switch (random_below(seed, 7)) {
    case 0:
        room->tiles[random_below(seed, room_area(room))].id =
            (uint16_t)random_below(seed, world->palette_size);
        break;
    case 1:
        room->things[thing].at.x = random_below(seed, SCENE_WIDTH);
        break;
    case 2:
        if (thing_kind(world, &room->things[thing])->least == 0)
            remove_thing(room, thing);
        break;
    case 3:
        link_rooms(world, number, random_below(seed, world->room_count + 1) - 1);
        break;
    case 4:
        add_scene(world, arena_printf(test_arena(), "%02d", world->room_count + 1));
        memcpy(world->rooms[world->room_count - 1].sources, world->rooms[number].sources,
               sizeof room->sources);
        break;
    default:
        add_random_thing(world, room, seed);
    }
}

/* A loaded room lists its things kind by kind. */
static void expect_same_things(const Room *loaded, const Room *edited)
{
    assert_int_equal(loaded->thing_count, edited->thing_count);
    const Thing *next = loaded->things;
    for (int kind = 0; kind < THING_KINDS; kind++) {
        for (int i = 0; i < edited->thing_count; i++)
            assert_true(edited->things[i].kind != kind || thing_equal(&edited->things[i], next++));
    }
}

static World *saved_and_loaded(const World *world, const char *name)
{
    Files files = save_world(&scene_format, world, name);
    for (int i = 0; i < files.count; i++)
        files.items[i].path = path_join(test_arena(), name, files.items[i].path);
    return load_world(&scene_format, files);
}

static void any_edits_load_back_the_same(void **unused)
{
    for (uint32_t trial = 0; trial < 40; trial++) {
        uint32_t seed = trial;
        World *world = load_scene(LAYOUT, "\xEF\xBB\xBF"
                                          "0|1|1|0|0|0|0|0|0\r" ENDS "S2|2\x1A")
                           .world;
        for (int round = 0; round < 4; round++) {
            for (int i = 0; i < 12; i++)
                edit_at_random(world, &seed);
            World *loaded = saved_and_loaded(world, round % 2 ? "L" : "Copy");
            assert_int_equal(loaded->room_count, world->room_count);
            for (int i = 0; i < world->room_count; i++) {
                const Room *room = &world->rooms[i];
                expect_same_things(&loaded->rooms[i], room);
                assert_memory_equal(loaded->rooms[i].tiles, room->tiles,
                                    (size_t)room_area(room) * sizeof(Tile));
                assert_string_equal(next_of(loaded, room->name), next_of(world, room->name));
            }
            world = loaded;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unchanged_level_saves_byte_for_byte),
        cmocka_unit_test(only_the_fields_that_changed_are_rewritten),
        cmocka_unit_test(things_come_and_go_with_their_lines),
        cmocka_unit_test(a_copy_names_its_own_scenes),
        cmocka_unit_test(the_n_line_follows_the_exit),
        cmocka_unit_test(a_line_with_an_error_stays_until_its_thing_is_edited),
        cmocka_unit_test(what_would_not_load_back_is_refused),
        cmocka_unit_test(any_edits_load_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
