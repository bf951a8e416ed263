/* What only the whole program can show about scenes. */
#include "base/path.h"
#include "play/replay.h"
#include "support/disk.h"

static const char *const bundled[] = {"Clover Hills", "Glimmer Deep", "Storm Keep", "Sugar Works"};

static Level *open_bundled(const char *name)
{
    Level *level = level_open(path_join(test_arena(), project_path("levels/scene"), name));
    assert_true(level_is_playable(level));
    return level;
}

/* A scene that is bare but for a floor in its last row. Returns its folder. */
static const char *write_scene(const char *levels, const char *scene, const char *objs)
{
    enum { ROWS = 14 };
    Buffer layout = {.arena = test_arena()};
    for (int row = 1; row <= ROWS; row++)
        buffer_printf(&layout, "%s\n",
                      row < ROWS ? "0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0"
                                 : "1|1|1|1|1|1|1|1|1|1|1|1|1|1|1|1|1|1|1|1");
    const char *folder = path_join(test_arena(), levels, scene);
    write_test_file(folder, "layout.txt", buffer_bytes(&layout));
    write_test_file(folder, "objs.txt", bytes_of(objs));
    return folder;
}

static int count_balls(const World *world)
{
    int balls = 0;
    for (const Room *room = world->rooms; room < world->rooms + world->room_count; room++) {
        for (int i = 0; i < room->thing_count; i++)
            balls += thing_kind(world, &room->things[i])->role == ROLE_ITEM;
    }
    return balls;
}

static void each_bundled_replay_wins_with_every_ball(void **unused)
{
    for (int i = 0; i < COUNT(bundled); i++) {
        Level *level = open_bundled(bundled[i]);
        Output run = RUN(WUPLAY_PROGRAM, "run", level->path, "--replay",
                         replay_path_beside(test_arena(), level));
        expect_contains(run.out, "status=won");
        expect_contains(
            run.out, arena_printf(test_arena(), "deaths=0 balls=%d\n", count_balls(level->world)));
        level_close(level);
    }
}

static void a_player_may_wait_at_the_start_of_any_bundled_scene(void **unused)
{
    for (int i = 0; i < COUNT(bundled); i++) {
        Level *level = open_bundled(bundled[i]);
        for (int room = 0; room < level->world->room_count; room++) {
            const char *fields =
                arena_printf(test_arena(), "room=%s", level->world->rooms[room].name);
            Trial *trial = trial_start(level->game->engine, level->world, fields);
            trial_play(trial, ".*5000");
            assert_int_equal(trial->events[EVENT_DIE], 0);
        }
        level_close(level);
    }
}

static void the_solver_wins_the_documents_example(void **unused)
{
    Output solve = RUN(WUPLAY_PROGRAM, "solve", sample_path("scene/My First Level"));
    assert_int_equal(solve.status, 0);
    expect_contains(solve.out, "solved");
}

static void only_what_can_move_is_dumped_as_a_thing(void **unused)
{
    const char *scene = write_scene(scratch_folder(), "Mine/01",
                                    "s1|12\n"
                                    "e9|12\n"
                                    "0|7|6|0|0|0|0|0|0\n"
                                    "1|255|195|1|1|1|0|0|0\n");
    Output run = RUN(WUPLAY_PROGRAM, "run", scene, "--dump");
    expect_contains(run.out, "cell 9 12 end\ncell 7 6 ball\nthing 8 6 enemy\n");
}

static void another_levels_scene_goes_by_its_folder_name(void **unused)
{
    const char *levels = scratch_folder();
    const char *first = write_scene(levels, "Mine/01", "s1|12\ne2|12\nnThe Other\\07\n");
    write_scene(levels, "The Other/07", "s1|12\ne9|12\n");
    Output run = RUN(WUPLAY_PROGRAM, "run", first, "--input", "R*4");
    expect_contains(run.out, " room=07 ");
    expect_contains(run.out, " level=\"The Other\"\n");
}

static void a_scenes_folder_opens_its_level_there(void **unused)
{
    const char *levels = scratch_folder();
    write_scene(levels, "Mine/01", "s1|12\ne9|12\nnMine\\02\n");
    const char *second = write_scene(levels, "Mine/02", "s1|12\ne9|12\n");
    expect_contains(RUN(WUPLAY_PROGRAM, "run", second).out, " room=02 ");
    expect_contains(RUN(WUPLAY_PROGRAM, "run", path_folder(test_arena(), second)).out, " room=01 ");
}

static void a_broken_picture_is_named_with_its_cause(void **unused)
{
    const char *folder = scratch_folder();
    Files files = read_test_folder(project_path("levels/scene/Sugar Works"), "Copy");
    for (int i = 0; i < files.count; i++)
        write_test_file(folder, files.items[i].path, files.items[i].bytes);
    write_test_file(folder, "Copy/enemy/2.png", bytes_of("a drawing of a mint"));

    Output check = RUN(WUPLAY_PROGRAM, "check", path_join(test_arena(), folder, "Copy"));
    assert_int_equal(check.status, 1);
    expect_contains(check.err, "Copy/enemy/2.png: error: ");
    expect_contains(check.err, "not a PNG");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bundled_replay_wins_with_every_ball),
        cmocka_unit_test(a_player_may_wait_at_the_start_of_any_bundled_scene),
        cmocka_unit_test(the_solver_wins_the_documents_example),
        cmocka_unit_test(only_what_can_move_is_dumped_as_a_thing),
        cmocka_unit_test(another_levels_scene_goes_by_its_folder_name),
        cmocka_unit_test(a_scenes_folder_opens_its_level_there),
        cmocka_unit_test(a_broken_picture_is_named_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
