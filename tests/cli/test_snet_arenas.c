/* The solver proves that S-NET's bosses can be beaten, whatever the hero has in his hand. */
#include "snet/hero.h"
#include "support/disk.h"

static const char *arena_path(const char *name)
{
    return project_path(arena_printf(test_arena(), "tests/cli/arenas/%s.txt", name));
}

static void each_weapon_of_each_character_beats_each_boss(void **unused)
{
    static const char *const bosses[] = {"aircraft", "slime", "vacuum", "sentry", "core"};
    static const char *const armouries[WEAPON_SLOTS] = {"@1..", "@2..", "@3.."};
    const char *folder = scratch_folder();
    for (int boss = 0; boss < COUNT(bosses); boss++) {
        const char *arena = read_test_file(arena_path(bosses[boss])).data;
        for (int i = 0; i < CHARACTER_COUNT * WEAPON_SLOTS; i++) {
            const char *armed = replaced(arena, "@123", armouries[i % WEAPON_SLOTS]);
            Output solve =
                RUN(WUPLAY_PROGRAM, "solve", write_test_file(folder, "arena.txt", bytes_of(armed)),
                    "--character", snet_character_names[i / WEAPON_SLOTS], "--seconds", "600");
            expect_contains(solve.out, "solved");
        }
    }
}

static void each_character_crosses_the_course_and_the_replay_knows_who(void **unused)
{
    const char *replay = write_test_file(scratch_folder(), "course.replay", bytes_of(""));
    for (int i = 0; i < CHARACTER_COUNT; i++) {
        Output solve =
            RUN(WUPLAY_PROGRAM, "solve", arena_path("course"), "--character",
                snet_character_names[i], "--to", "1,45,7", "--seconds", "600", "-o", replay);
        expect_contains(solve.out, "solved");
        expect_contains(read_test_file(replay).data, snet_character_names[i]);
        Output run =
            RUN(WUPLAY_PROGRAM, "run", arena_path("course"), "--replay", replay, "--trace");
        assert_null(strstr(run.out, "deaths=1"));
        expect_contains(run.out, "levers=1");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_weapon_of_each_character_beats_each_boss),
        cmocka_unit_test(each_character_crosses_the_course_and_the_replay_knows_who),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
