/* The bundled songs and sounds, measured. Each keeps to half of the range, so that any sound over
 * any song cannot clip. */
#include "base/path.h"
#include "base/text.h"
#include "scores.h"
#include "wuplay/assets.h"

enum { HALF_RANGE = INT16_MAX / 2, AUDIBLE = 1000, SHORTEST_SONG = 40000 };

static const Tune *song_of(int number)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    const Score *score = score_of_song(test_arena(), number, &diagnostics);
    assert_string_equal(messages_of(&diagnostics), "");
    return &score->song;
}

static const Score *sounds_of(const char *game)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    const Score *score = score_of_game(test_arena(), game, &diagnostics);
    assert_string_equal(messages_of(&diagnostics), "");
    return score;
}

static Samples expect_sound(const char *game, const char *name)
{
    const Tune *sound = score_find_sound(sounds_of(game), name);
    if (!sound)
        fail_msg("%s has no sound '%s'", game, name);
    Samples samples = render_tune(test_arena(), sound);
    assert_in_range(peak_of(samples), AUDIBLE, HALF_RANGE);
    return samples;
}

static void songs_are_long_and_about_as_loud_as_each_other(void **unused)
{
    int softest = INT32_MAX;
    int loudest = 0;
    for (int number = 1; number <= SONG_COUNT; number++) {
        Arena *arena = arena_new();
        const Tune *song = song_of(number);
        Samples samples = render_tune(arena, song);
        assert_true(song->length >= SHORTEST_SONG);
        assert_in_range(peak_of(samples), AUDIBLE, HALF_RANGE);
        softest = min_int(softest, power_of(samples));
        loudest = max_int(loudest, power_of(samples));
        arena_free(arena);
    }
    assert_true(loudest < softest * 3 / 2);
}

static void no_song_needs_more_voices_than_there_are(void **unused)
{
    for (int number = 1; number <= SONG_COUNT; number++) {
        const Tune *song = song_of(number);
        for (const Note *note = song->notes; note < song->notes + song->note_count; note++) {
            int sounding = 0;
            for (const Note *old = song->notes; old <= note; old++)
                sounding += old->start + old->length + old->instrument->release > note->start;
            assert_in_range(sounding, 1, SYNTH_VOICES);
        }
    }
}

static void expect_a_full_set(const char *game)
{
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++)
        expect_sound(game, event_name(kind));
    int soft = power_of(expect_sound(game, "collect")) / 3;
    assert_true(power_of(expect_sound(game, "step")) < soft);
    assert_true(power_of(expect_sound(game, "dig")) < soft);
    assert_true(power_of(expect_sound(game, "land")) < soft * 3 / 2);
}

static void every_game_has_every_sound_and_the_frequent_ones_are_soft(void **unused)
{
    int games = 0;
    for (const File *file = built_in_files; file < built_in_files + built_in_file_count; file++) {
        if (text_ends_with(file->path, "/sounds.txt") && !text_starts_with(file->path, "ui/")) {
            expect_a_full_set(path_folder(test_arena(), file->path));
            games++;
        }
    }
    assert_true(games >= 5);
}

static void each_weapon_and_menu_action_has_a_sound(void **unused)
{
    for (int weapon = 1; weapon <= 6; weapon++)
        expect_sound("snet", arena_printf(test_arena(), "shoot-%d", weapon));
    const char *actions[] = {"move", "choose", "back", "error", "shutter"};
    for (int i = 0; i < COUNT(actions); i++)
        expect_sound("ui", actions[i]);
}

static void a_game_without_a_score_has_no_sounds(void **unused)
{
    assert_int_equal(sounds_of("sixth")->sound_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(songs_are_long_and_about_as_loud_as_each_other),
        cmocka_unit_test(no_song_needs_more_voices_than_there_are),
        cmocka_unit_test(every_game_has_every_sound_and_the_frequent_ones_are_soft),
        cmocka_unit_test(each_weapon_and_menu_action_has_a_sound),
        cmocka_unit_test(a_game_without_a_score_has_no_sounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
