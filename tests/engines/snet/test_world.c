#include "pictures.h"

#include "base/hash.h"

static World *two_rooms(const char *left, const char *right, int x)
{
    World *world = pictured_world(left, x, 0);
    add_pictured_room(world, (Point){2, 1}, right, x, 0);
    return world;
}

static void play_starts_at_the_first_savepoint_or_else_on_a_floor(void **unused)
{
    Trial *trial = trial_start(&snet_engine, two_rooms("..\n##\n", ".S\n##\n", 0), "");
    assert_int_equal(trial_status(trial).room, 1);
    expect_hero_at(trial, (Point){48, STANDING});
    expect_hero_at(play_picture("^..\n#.#\n", 0, 0, ""), (Point){88, STANDING});
    expect_hero_at(play_picture("S#\n##\n", 0, 0, "place=40,564"), (Point){8, STANDING});
}

static void edge_leads_next_door_or_is_a_wall_or_a_pit(void **unused)
{
    World *world = two_rooms("..............S.\n################\n", "....\n###.\n", 0);
    Trial *trial = trial_start(&snet_engine, world, "");
    trial_play(trial, "L*100");
    expect_hero_at(trial, (Point){0, STANDING});
    trial_play(trial, "R*100");
    assert_int_equal(trial_status(trial).room, 1);
    assert_int_equal(place_of(trial).y, STANDING);
    trial_play(trial, "R*30");
    assert_int_equal(trial->events[EVENT_DIE], 1);
}

static void wall_next_door_stops_him_at_the_edge(void **unused)
{
    World *world = two_rooms("..............S.\n################\n", "#\n#\n", 0);
    Trial *trial = trial_start(&snet_engine, world, "");
    trial_play(trial, "R*30");
    expect_hero_at(trial, (Point){16 * TILE - HERO_WIDTH, STANDING});
}

static void room_starts_afresh_but_for_its_levers(void **unused)
{
    World *world = two_rooms("..............S.\n################\n", ".al..%X\n#######\n", SPAWNER);
    Trial *trial = trial_start(&snet_engine, world, "character=soldier powers=weapon1");
    trial_play(trial, "R*26 .*3 U B*70");
    assert_string_equal(trial_cell(trial, (Point){1, 14}), "");
    assert_string_equal(trial_cell(trial, (Point){5, 14}), "");
    assert_null(foe_of(trial, SPAWNER));
    trial_play(trial, "S R*12");
    assert_string_equal(trial_cell(trial, (Point){1, 14}), "pickup");
    assert_string_equal(trial_cell(trial, (Point){5, 14}), "destroyable");
    assert_non_null(foe_of(trial, SPAWNER));
    assert_int_equal(trial_counter(trial, "levers"), 1);
}

static void savepoint_that_only_kills_gives_way_to_the_one_before(void **unused)
{
    static const char *const pictures[] = {"S..S...\n"
                                           "###...#\n",

                                           "S..S...\n"
                                           "###^^^#\n"};
    for (int i = 0; i < COUNT(pictures); i++) {
        Trial *trial = play_picture(pictures[i], 0, 0, "");
        trial_play(trial, "R*18 .*500");
        assert_int_equal(trial->events[EVENT_DIE], 2);
        expect_hero_at(trial, (Point){8, STANDING});
    }
}

static void saved_game_at_such_a_savepoint_is_not_lost(void **unused)
{
    const char *picture = "S.S..S...\n"
                          "#####...#\n";
    Trial *trial = play_picture(picture, 0, 0, "savepoint=1,5,14 fallback=1,2,14");
    Fields fields = trial_progress(trial);
    assert_string_equal(fields_get(&fields, "fallback"), "1,2,14");
    trial_play(trial, ".*200");
    expect_hero_at(trial, (Point){2 * TILE + 8, STANDING});

    trial = play_picture(picture, 0, 0, "savepoint=1,5,14");
    trial_play(trial, ".*200");
    expect_hero_at(trial, (Point){8, STANDING});
}

static void savepoint_in_the_air_is_kept_while_he_lands_from_it(void **unused)
{
    Trial *trial = play_picture("..S...\n"
                                "S.....\n"
                                "###...\n",
                                0, 0, "savepoint=1,2,13");
    trial_play(trial, ".*20 R*20 .*100 R*20 .*100");
    assert_int_equal(trial->events[EVENT_DIE], 2);
    expect_hero_at(trial, (Point){2 * TILE + 8, STANDING});
}

static void lever_opens_a_door(void **unused)
{
    Trial *trial = play_picture("SlD.#\n#####\n", 0, 0, "");
    trial_play(trial, "R*30");
    assert_int_equal(place_of(trial).x, 2 * TILE - HERO_WIDTH);
    trial_play(trial, "U R*30");
    assert_int_equal(place_of(trial).x, 4 * TILE - HERO_WIDTH);
}

static void lever_flips_on_every_press_however_quick(void **unused)
{
    Trial *trial = play_picture("SlD.#\n#####\n", 0, 0, "");
    trial_play(trial, "R*30");
    for (int presses = 1; presses <= 4; presses++) {
        trial_play(trial, "U .");
        assert_int_equal(trial_counter(trial, "levers"), presses % 2);
    }
}

static void laser_and_bomb_hurt(void **unused)
{
    Trial *lasered = play_picture(".+Z\n"
                                  "Su.\n"
                                  "###\n",
                                  0, 0, "");
    trial_play(lasered, "R*12");
    assert_int_equal(trial_counter(lasered, "health"), 5);
    Trial *bombed = play_picture("S.u*%\n#####\n", 0, 0, "");
    trial_play(bombed, "R*14");
    assert_int_equal(trial_counter(bombed, "health"), 4);
    trial_play(bombed, "R*40");
    assert_true(bombed->events[EVENT_DIE] > 0);
}

static void progress_goes_on_where_it_left_off(void **unused)
{
    World *world = two_rooms(".........SJ1l.S.\n################\n", "...X\n####\n", SLIME);
    add_pictured_room(world, (Point){5, 5}, "X\n#\n", CORE, 0);
    Trial *before = trial_start(&snet_engine, world, "character=spy");
    trial_play(before, "R*17 U R*22");
    kill_all(before);

    Fields fields = trial_progress(before);
    assert_string_equal(fields_get(&fields, "beaten"), "2,3,14");
    Trial *after = trial_resume(before, world);
    expect_hero_at(after, (Point){14 * TILE + 8, STANDING});
    assert_int_equal(trial_counter(after, "bosses"), 1);
    assert_int_equal(trial_counter(after, "health"), 5);
    assert_int_equal(trial_counter(after, "weapon"), 1);
    assert_int_equal(trial_counter(after, "levers"), 1);
    assert_int_equal(game_of(after)->visited[0], 3);
    assert_int_equal(rise_during(after, "A*30"), 135);
}

static void fields_that_make_no_sense_are_ignored(void **unused)
{
    Trial *trial = play_picture("S.X\n###\n", CORE, 0,
                                "room=9 character=x weapon=2 savepoint=1,99,-4 beaten=1,0,14 "
                                "visited=300 place=99999999,5");
    expect_hero_at(trial, (Point){8, STANDING});
    assert_int_equal(trial_counter(trial, "bosses"), 1);
    assert_int_equal(trial_counter(trial, "weapon"), 0);
}

static void camera_follows_him(void **unused)
{
    Trial *trial = play_picture("S...............................\n"
                                "################################\n",
                                0, 0, "");
    trial_play(trial, "R*90 .*300");
    assert_int_equal(box_centre(trial_view(trial)->camera).x, place_of(trial).x + HERO_WIDTH / 2);
}

static int marks_when_paused(const World *world, const char *fields)
{
    View *view = view_new(test_arena());
    view->paused = true;
    snet_engine.view(trial_start(&snet_engine, world, fields)->run, view);
    return view->mark_count;
}

static void map_shows_only_the_rooms_visited(void **unused)
{
    World *world = pictured_world("S\n#\n", 0, 0);
    int alone = marks_when_paused(world, "");
    add_pictured_room(world, (Point){40, 40}, "#\n", 0, 0);
    assert_int_equal(marks_when_paused(world, ""), alone);
    assert_true(marks_when_paused(world, "visited=2") > alone);
}

static World *filled_world(uint32_t seed, int rooms, int screens, int emptiness)
{
    World *world = snet_world_new(test_arena());
    int side = screens * SNET_SCREEN;
    for (int number = 0; number < rooms; number++) {
        Room *room = world_add_room(world, NULL, (Point){side, side});
        room->place = (Point){number % 3 * side, number / 3 * side};
        for (int i = 0; i < room_area(room); i++) {
            if (random_below(&seed, 100) >= emptiness)
                room->tiles[i].id = (uint16_t)random_below(&seed, SNET_TILE_COUNT);
            if (snet_is_mover(room->tiles[i].id))
                room->tiles[i].param = (uint16_t)random_below(&seed, 256);
        }
    }
    return world;
}

static void state_does_not_grow_with_the_area(void **unused)
{
    size_t small = trial_start(&snet_engine, filled_world(0, 1, 1, 100), "")->run->state_size;
    size_t large = trial_start(&snet_engine, filled_world(0, 48, 4, 100), "")->run->state_size;
    assert_in_range(large, small, small + 8);
}

static void room_holds_all_the_enemies_that_it_may(void **unused)
{
    World *world = filled_world(0, 1, 2, 100);
    for (int i = 0; i < MAX_ENEMIES + 9; i++)
        world->rooms[0].tiles[i].id = FLYER;
    assert_int_equal(count_foes(trial_start(&snet_engine, world, "")), MAX_ENEMIES);
}

/* The second run is forever being sent back to an old state, in whatever room that was. */
static void play_at_random(uint32_t seed)
{
    static const int emptiness[] = {0, 80, 93, 97};
    World *world = filled_world(seed, 6, 1, emptiness[seed % COUNT(emptiness)]);
    const char *fields =
        arena_printf(test_arena(), "character=%s powers=jump,weapon1,weapon2,weapon3",
                     snet_character_names[seed % CHARACTER_COUNT]);
    Trial *steady = trial_start(&snet_engine, world, fields);
    Trial *restored = trial_start(&snet_engine, world, fields);
    size_t size = steady->run->state_size;
    void *old = arena_copy_list(test_arena(), steady->run->state, 1, size);
    Buttons buttons = 0;
    for (int tick = 0; tick < 600 && steady->outcome == PLAYING; tick++) {
        if (random_below(&seed, 5) == 0)
            buttons = (Buttons)random_below(&seed, BUTTON_S);
        if (tick % 7 == 0) {
            run_restore(restored->run, old);
            trial_tick(restored, buttons);
            run_restore(restored->run, steady->run->state);
            trial_view(restored);
        }
        if (tick % 90 == 0)
            memcpy(old, steady->run->state, size);
        trial_tick(steady, buttons);
        trial_tick(restored, buttons);
        assert_memory_equal(steady->run->state, restored->run->state, size);
        assert_true(hero_of(steady)->dying || box_contains(snet_room_box(game_of(steady)),
                                                           snet_hero_centre(game_of(steady))));
    }
}

static void any_tile_anywhere_plays_and_restores_exactly(void **unused)
{
    for (uint32_t seed = 0; seed < 60; seed++)
        play_at_random(seed);
}

static void hero_never_ends_inside_shapes_or_movers(void **unused)
{
    for (uint32_t trial = 0; trial < 100; trial++) {
        uint32_t seed = trial;
        World *world = filled_world(seed, 6, 1, 20);
        for (Room *room = world->rooms; room < world->rooms + world->room_count; room++) {
            for (Tile *tile = room->tiles; tile < room->tiles + room_area(room); tile++)
                tile->id = tile->id < SNET_SPIKES || tile->id % 40 == 0 ? tile->id % SNET_WIRES : 0;
        }
        Trial *play = trial_start(&snet_engine, world, "powers=jump,speed,weapon1");
        for (int move = 0; move < 100; move++) {
            Buttons buttons = (Buttons)random_below(&seed, BUTTON_C);
            for (int tick = 0; tick < 6; tick++) {
                trial_tick(play, buttons);
                const Game *game = game_of(play);
                assert_true(game->state->hero.dying || run_saw(play->run, EVENT_ENTER) ||
                            !terrain_blocks(game->terrain, snet_hero_box(game)));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_starts_at_the_first_savepoint_or_else_on_a_floor),
        cmocka_unit_test(edge_leads_next_door_or_is_a_wall_or_a_pit),
        cmocka_unit_test(wall_next_door_stops_him_at_the_edge),
        cmocka_unit_test(room_starts_afresh_but_for_its_levers),
        cmocka_unit_test(savepoint_that_only_kills_gives_way_to_the_one_before),
        cmocka_unit_test(saved_game_at_such_a_savepoint_is_not_lost),
        cmocka_unit_test(savepoint_in_the_air_is_kept_while_he_lands_from_it),
        cmocka_unit_test(lever_opens_a_door),
        cmocka_unit_test(lever_flips_on_every_press_however_quick),
        cmocka_unit_test(laser_and_bomb_hurt),
        cmocka_unit_test(progress_goes_on_where_it_left_off),
        cmocka_unit_test(fields_that_make_no_sense_are_ignored),
        cmocka_unit_test(camera_follows_him),
        cmocka_unit_test(map_shows_only_the_rooms_visited),
        cmocka_unit_test(state_does_not_grow_with_the_area),
        cmocka_unit_test(room_holds_all_the_enemies_that_it_may),
        cmocka_unit_test(any_tile_anywhere_plays_and_restores_exactly),
        cmocka_unit_test(hero_never_ends_inside_shapes_or_movers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
