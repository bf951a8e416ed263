/* What S-NET's campaign promises, beyond what holds for every bundled level. */
#include "fixtures/levels.h"
#include "snet/kinds.h"

static const char *campaign_path(const char *ending)
{
    return project_path(arena_printf(test_arena(), "levels/snet/Breakout%s", ending));
}

static Bytes saved_as_dat(const Level *level)
{
    assert_string_equal(messages_of(&level->diagnostics), "");
    return save_world(level->game->format, level->world, "WORLD.DAT").items[0].bytes;
}

static void the_text_form_and_the_dat_agree(void **unused)
{
    const Level *text = kept(level_open(campaign_path("/world.txt")));
    expect_contains(text->world->source.bytes.data, "S-NET world");
    expect_same_bytes(saved_as_dat(text), read_test_file(campaign_path("/WORLD.DAT")));
}

static void each_character_wins_from_the_start_without_a_death(void **unused)
{
    static const struct {
        const char *character, *name;
    } runs[] = {{"scout", "Breakout"}, {"soldier", "Breakout-soldier"}, {"spy", "Breakout-spy"},
                {"scout", "Sequel"},   {"soldier", "Sequel-soldier"},   {"spy", "Sequel-spy"}};
    for (int i = 0; i < COUNT(runs); i++) {
        const char *path =
            project_path(arena_printf(test_arena(), "levels/snet/%s.replay", runs[i].name));
        const Fields *start = &replay_read(test_arena(), path, &(Diagnostics){test_arena()})->start;
        assert_int_equal(start->count, fields_get(start, "character") != NULL);

        Play *play = verified(path);
        Fields end = play_progress(play, test_arena(), false);
        assert_int_equal(play->tally.outcome, WON);
        assert_int_equal(play->tally.deaths, 0);
        assert_string_equal(fields_get(&end, "character"), runs[i].character);
    }
}

static bool is_placed(const World *world, int id)
{
    for (const Room *room = world->rooms; room < world->rooms + world->room_count; room++) {
        for (int i = 0; i < room_area(room); i++) {
            if (room->tiles[i].id == id)
                return true;
        }
    }
    return false;
}

static void it_has_every_enemy_boss_and_power_up(void **unused)
{
    enum { ENEMIES = 22, BOSSES = 5, POWER_UPS = 6 };
    const World *world = kept(level_open(campaign_path("")))->world;
    int placed = 0;
    for (int id = 0; id < world->palette_size; id++) {
        Role role = world->palette[id].role;
        if (role == ROLE_ENEMY || role == ROLE_BOSS || role == ROLE_POWER_UP)
            placed += is_placed(world, id);
    }
    assert_int_equal(placed, ENEMIES + BOSSES + POWER_UPS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_text_form_and_the_dat_agree),
        cmocka_unit_test(each_character_wins_from_the_start_without_a_death),
        cmocka_unit_test(it_has_every_enemy_boss_and_power_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
