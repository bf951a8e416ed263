#include "texts.h"

#include "support/disk.h"

static void expect_error(const char *layout, const char *objs, const char *message)
{
    Loaded loaded = load_scene(layout, objs);
    assert_int_equal(loaded.diagnostics.errors, 1);
    expect_contains(loaded.messages, message);
    assert_non_null(loaded.world);
}

static const char *texture_art(const World *world, const char *room)
{
    return room_kind_at(world, room_named(world, room), (Point){0, 13})->art;
}

static const char *last_things_art(const World *world, const char *name)
{
    const Room *room = room_named(world, name);
    return thing_art(world, room, &room->things[room->thing_count - 1]);
}

static void a_cell_is_found_at_its_number_in_the_layout(void **unused)
{
    Loaded loaded = load_scene("\n" LAYOUT, ENDS);
    report_warning(&loaded.diagnostics, scene_format.locate(loaded.world, (Place){0, {19, 13}}),
                   "here");
    expect_contains(messages_of(&loaded.diagnostics), "layout.txt:15:39: warning: here");
}

static void the_documents_example_loads_as_written(void **unused)
{
    Files files = read_test_folder(sample_path("scene/My First Level"), "My First Level");
    Loaded loaded = load_files(&scene_format, files);
    assert_int_equal(loaded.diagnostics.errors, 0);
    expect_contains(loaded.messages,
                    "objs.txt:1:2: warning: there is no scene 'My First Level\\02'");

    const Room *room = &loaded.world->rooms[0];
    const Thing things[] = {{THING_START, {4, 5}},
                            {THING_END, {12, 4}},
                            {THING_ENEMY, {255, 195}, .values = {1, 1, 1500, -1, 0, 13000, 0}},
                            {THING_BALL, {7, 6}},
                            {THING_BALL, {10, 3}}};
    assert_int_equal(room->thing_count, COUNT(things));
    for (int i = 0; i < COUNT(things); i++)
        assert_true(thing_equal(&room->things[i], &things[i]));
    assert_int_equal(room_kind_at(loaded.world, room, (Point){15, 2})->traits, TRAIT_SOLID);
}

static void either_file_of_a_scene_is_claimed(void **unused)
{
    assert_int_equal(scene_format.claim("LAYOUT.TXT", bytes_of(LAYOUT)).certainty, MINE_BY_CONTENT);
    assert_int_equal(scene_format.claim("objs.txt", bytes_of("")).certainty, MINE_BY_NAME);
    assert_int_equal(scene_format.claim("objs.txt", bytes_of(ENDS)).depth, 2);
    assert_int_equal(scene_format.claim("notes.txt", bytes_of(LAYOUT)).certainty, NOT_MINE);
}

static void lines_load_as_people_type_them(void **unused)
{
    World *clean = load_scene(LAYOUT, ENDS "3|45|75|1|1.5|-1|500|0.25|-2\n").world;
    Loaded typed = load_scene("\n" LAYOUT "\n\x1A", "\xEF\xBB\xBF S 1 | 12 |\r\n\r\nE18|12\r"
                                                    "3\t| 45|75.0|1|1,5|-1|+500|.25|-2.|");
    assert_string_equal(typed.messages, "");
    assert_int_equal(typed.world->rooms[0].thing_count, 3);
    for (int i = 0; i < 3; i++)
        assert_true(thing_equal(&typed.world->rooms[0].things[i], &clean->rooms[0].things[i]));
}

static void a_malformed_layout_names_its_place_and_cause(void **unused)
{
    expect_error(FOUR_SKY_ROWS, ENDS, "layout.txt:5:1: error: expected 14 rows, but the file ends");
    expect_error(LAYOUT SKY_ROW, ENDS, "layout.txt:15:1: error: expected 14 rows, but here is");
    expect_error(replaced(LAYOUT, "1|2", "2"), ENDS, ":14:1: error: expected 20 fields");
    expect_error(replaced(LAYOUT, "1|2", "1|x"), ENDS,
                 ":14:39: error: expected a number for the texture, but found 'x'");
    expect_error(replaced(LAYOUT, "1|2", "1|-1"), ENDS, "the texture is -1; expected 0 to 9999");
    expect_error(replaced(LAYOUT, FLOOR_ROW, "1,1,1\n"), ENDS, "with '|' between them");
}

static void a_malformed_object_names_its_place_and_cause(void **unused)
{
    expect_error(LAYOUT, "e1|1\n", "L/01/objs.txt: error: the scene has no start");
    expect_error(LAYOUT, "s1|1\n", "the scene has no end; expected a line such as 'e4|5'");
    expect_error(LAYOUT, "s20|1\ne1|1",
                 "objs.txt:1:2: error: the block's x is 20; expected 0 to 19");
    expect_error(LAYOUT, ENDS "0|7|6\n", "objs.txt:3:1: error: expected 9 fields");
    expect_error(LAYOUT, ENDS "ball 7 6\n", "expected 'n', 's', 'e' or an object's id");
    expect_error(LAYOUT, ENDS "1|45|45|1||1|0|0|0\n", ":3:11: error: expected a number for speed");
}

static void absurd_speeds_and_fire_times_are_refused(void **unused)
{
    expect_error(LAYOUT, ENDS "1|45|45|1|100.001|1|0|0|0", "speed is 100.001; expected 0 to 100");
    expect_error(LAYOUT, ENDS "1|45|45|1|1|1|-1|0|0", "fire-time is -1; expected 0 to 3600000");
    expect_error(LAYOUT, ENDS "1|45|45|1|1|1|4294967296|0|0", "fire-time is 4294967296");
    expect_error(LAYOUT, ENDS "1|45|45|1|1|1|1|0|-99999999999999999999999999", "-100 to 100");
    expect_error(LAYOUT, ENDS "1|45|45|1|1e99|1|1|0|0", "but found '1e99'");
}

static void what_can_be_understood_is_a_warning(void **unused)
{
    Loaded loaded = load_scene(LAYOUT, ENDS "s2|3\n1|44.5|45|1|1|1|0|0|0\n");
    assert_int_equal(loaded.diagnostics.errors, 0);
    expect_contains(loaded.messages, ":3:1: warning: expected one 's' line; this one counts");
    expect_contains(loaded.messages, "x is 44.5; expected a whole number, so it counts as 45");
    assert_int_equal(room_find_thing(loaded.world, loaded.world->rooms, ROLE_START)->at.x, 2);
}

static void a_scene_holds_a_limited_number_of_things(void **unused)
{
    Buffer objs = {.arena = test_arena()};
    buffer_printf(&objs, ENDS);
    for (int i = 2; i < MAX_THINGS; i++)
        buffer_printf(&objs, "0|1|1|0|0|0|0|0|0\n");
    buffer_printf(&objs, "nL\\01\n");
    assert_string_equal(load_scene(LAYOUT, objs.data).messages, "");
    buffer_printf(&objs, "0|1|1|0|0|0|0|0|0\n");
    expect_error(LAYOUT, objs.data, "a scene has at most 4096 things");
}

static void play_starts_in_scene_01(void **unused)
{
    World *world = load_world(&scene_format, FILES(SCENE("L/00", ENDS), SCENE("L/01", ENDS)));
    assert_string_equal(world->rooms[world->first_room].name, "01");
    expect_contains(load_files(&scene_format, FILES(SCENE("L/1", ENDS))).messages,
                    "error: expected a scene in a folder named '01'");
    expect_contains(load_files(&scene_format, FILES("L/01/layout.txt", LAYOUT)).messages,
                    "L/01/objs.txt: error: cannot read it");
}

static void a_path_takes_either_slash_and_any_case(void **unused)
{
    World *world = load_world(&scene_format, FILES(SCENE("My Level/01", "nmy level\\TOP\n" ENDS),
                                                   SCENE("My Level/Top", "N My Level/01/\n" ENDS)));
    assert_int_equal(world->room_count, 2);
    assert_string_equal(next_of(world, "01"), "Top");
    assert_string_equal(next_of(world, "Top"), "01");
}

static void a_renamed_or_unnamed_level_finds_its_own_scenes(void **unused)
{
    const Files levels[] = {FILES(SCENE("New/01", "nOld\\02\n" ENDS), SCENE("New/02", ENDS)),
                            FILES(SCENE("01", "nOld\\02\n" ENDS), SCENE("02", ENDS))};
    for (int i = 0; i < COUNT(levels); i++) {
        Loaded loaded = load_files(&scene_format, levels[i]);
        assert_string_equal(loaded.messages, "");
        assert_string_equal(next_of(loaded.world, "01"), "02");
    }
}

static void a_path_may_not_leave_the_folder_of_levels(void **unused)
{
    const char *const paths[] = {"..\\Far\\01", "L/../../Far/01", "/Far/01", "C:\\Far\\01"};
    for (int i = 0; i < COUNT(paths); i++) {
        const char *objs = arena_printf(test_arena(), "n%s\n" ENDS, paths[i]);
        Loaded loaded =
            load_files(&scene_format, FILES(SCENE("levels/L/01", objs), SCENE("Far/01", ENDS)));
        expect_contains(loaded.messages, "L/01/objs.txt:1:2: error: the path");
        expect_contains(loaded.messages, "leaves the folder of levels");
        assert_int_equal(loaded.world->room_count, 1);
    }
}

static void another_levels_scenes_are_borrowed_as_far_as_they_are_reached(void **unused)
{
    World *world =
        load_world(&scene_format, FILES(SCENE("A/01", "nB\\01\n" ENDS), SCENE("A/02", ENDS),
                                        SCENE("B/01", "nb\\02\n" ENDS),
                                        SCENE("B/02", "nA\\02\n" ENDS), SCENE("B/03", ENDS)));
    assert_int_equal(world->room_count, 4);
    assert_string_equal(next_of(world, "01"), "B/01");
    assert_string_equal(next_of(world, "B/01"), "B/02");
    assert_string_equal(next_of(world, "B/02"), "02");
}

static void a_levels_own_pictures_come_before_those_above_it(void **unused)
{
    World *world = load_world(&scene_format,
                              FILES(SCENE("L/01", ENDS "40|45|45|0|0|1|0|0|0"), "L/Textures/1.PNG",
                                    "own", "textures/1.png", "shared", "textures/77.png", "unused",
                                    "enemy/40.png", "enemy", "enemy/notes.txt", ""));
    assert_int_equal(world->asset_count, 3);
    const Asset *texture = world_find_asset(world, ASSET_ART, texture_art(world, "01"));
    expect_same_bytes(texture->source.bytes, bytes_of("own"));
    const Asset *enemy = world_find_asset(world, ASSET_ART, last_things_art(world, "01"));
    assert_string_equal(enemy->saved_as, "enemy/40.png");
    assert_true(point_equal(enemy->size, (Point){30, 30}));
    assert_true(world_find_tile(world, 77) > 0);
}

static void a_borrowed_scene_keeps_its_own_levels_art(void **unused)
{
    World *world =
        load_world(&scene_format, FILES(SCENE("A/01", "nB\\01\n" ENDS "1|45|45|0|0|1|0|0|0"),
                                        SCENE("B/01", ENDS "1|45|45|0|0|1|0|0|0"),
                                        "A/textures/1.png", "a", "B/enemy/1.png", "b"));
    assert_string_equal(texture_art(world, "01"), "texture-1");
    assert_string_equal(texture_art(world, "B/01"), "grass");
    assert_string_equal(last_things_art(world, "01"), "wasp");
    assert_string_equal(last_things_art(world, "B/01"), "B/enemy-1");
}

static void every_number_has_a_texture_and_every_scene_a_backdrop(void **unused)
{
    World *world = load_scene(replaced(LAYOUT, "1|", "15|"), ENDS).world;
    assert_string_equal(texture_art(world, "01"), "brick");
    assert_int_equal(world->palette_size, 1 + BUILT_IN_TEXTURES + 1);
    assert_string_equal(world->rooms[0].backdrop, "meadow");

    world = load_world(&scene_format, FILES(SCENE("L/01", ENDS), "L/textures/0.png", "sky"));
    assert_string_equal(world->rooms[0].backdrop, "texture-0");
    assert_null(world->palette[0].art);
}

static const char *doubts_about(Files files)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    scene_format.check(load_world(&scene_format, files), &diagnostics);
    return messages_of(&diagnostics);
}

static void check_finds_mistakes_of_design(void **unused)
{
    assert_string_equal(doubts_about(FILES(SCENE("L/01", ENDS "1|45|45|1|1|1|0|0|0"))), "");
    expect_contains(doubts_about(FILES(SCENE("L/01", ENDS "0|1|13|0|0|0|0|0|0"))),
                    "objs.txt:3:1: warning: this ball is inside a block");
    expect_contains(doubts_about(FILES(SCENE("L/01", ENDS "1|8|6|0|0|1|0|0|0"))), "count pixels");
    expect_contains(doubts_about(FILES(SCENE("L/01", ENDS "1|45|400|0|0|1|0|0|0"))), "inside a");
    expect_contains(doubts_about(FILES(SCENE("L/01", ENDS "1|45|45|1|0|1|0|0|0"))), "speed is 0");
    expect_contains(doubts_about(FILES(SCENE("L/01", "nL\\01\n" ENDS))), "can never be won");
    expect_contains(doubts_about(FILES(SCENE("Copy/01", "nL\\02\n" ENDS), SCENE("Copy/02", ENDS),
                                       SCENE("L/02", ENDS))),
                    "leads to 'L/02' in another level, but this level has a scene '02' too");
}

static void a_file_that_is_not_read_leaves_nothing_to_save_over_it(void **unused)
{
    Loaded loaded = load_scene("\xFF\xFE" LAYOUT, ENDS);
    assert_int_equal(loaded.diagnostics.errors, 1);
    expect_contains(loaded.messages, "layout.txt: error: this file was saved as UTF-16");
    assert_null(loaded.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_is_found_at_its_number_in_the_layout),
        cmocka_unit_test(the_documents_example_loads_as_written),
        cmocka_unit_test(either_file_of_a_scene_is_claimed),
        cmocka_unit_test(lines_load_as_people_type_them),
        cmocka_unit_test(a_malformed_layout_names_its_place_and_cause),
        cmocka_unit_test(a_malformed_object_names_its_place_and_cause),
        cmocka_unit_test(absurd_speeds_and_fire_times_are_refused),
        cmocka_unit_test(what_can_be_understood_is_a_warning),
        cmocka_unit_test(a_scene_holds_a_limited_number_of_things),
        cmocka_unit_test(play_starts_in_scene_01),
        cmocka_unit_test(a_path_takes_either_slash_and_any_case),
        cmocka_unit_test(a_renamed_or_unnamed_level_finds_its_own_scenes),
        cmocka_unit_test(a_path_may_not_leave_the_folder_of_levels),
        cmocka_unit_test(another_levels_scenes_are_borrowed_as_far_as_they_are_reached),
        cmocka_unit_test(a_levels_own_pictures_come_before_those_above_it),
        cmocka_unit_test(a_borrowed_scene_keeps_its_own_levels_art),
        cmocka_unit_test(every_number_has_a_texture_and_every_scene_a_backdrop),
        cmocka_unit_test(check_finds_mistakes_of_design),
        cmocka_unit_test(a_file_that_is_not_read_leaves_nothing_to_save_over_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
