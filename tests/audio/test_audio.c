#include "audio/audio.h"
#include "listen.h"
#include "synth/synth.h"

#include <stdlib.h>

static Audio *open_and_listen(void)
{
    start_listening();
    return audio_open();
}

static void music_waits_during_a_pause_and_at_no_volume(void **unused)
{
    Audio *audio = open_and_listen();
    assert_int_equal(next_peak(), 0);
    audio_play_music(audio, 0);
    expect_sound_soon();
    audio_pause(audio, true);
    expect_silence_soon();
    audio_pause(audio, false);
    expect_sound_soon();
    audio_set_volumes(audio, 0, AUDIO_FULL_VOLUME);
    expect_silence_soon();
    audio_close(audio);
}

static void an_event_sounds_after_its_world_is_freed(void **unused)
{
    Audio *audio = open_and_listen();
    World *level = level_of("joe");
    add_file(level, ASSET_SOUND, "power-up-2", steady_wav(SYNTH_RATE, 20 * SYNTH_RATE, 4096));
    audio_set_world(audio, level);
    arena_free(level->arena);
    audio_play_event(audio, (Event){EVENT_POWER_UP, .variant = 2});
    expect_sound_soon();
    assert_int_equal(next_peak(), 4096);
    audio_close(audio);
}

static void a_new_world_may_change_the_song_of_the_same_number(void **unused)
{
    Audio *audio = open_and_listen();
    audio_play_music(audio, 1);
    expect_sound_soon();
    World *level = level_of("joe");
    add_file(level, ASSET_MUSIC, "1", silent_s3m());
    audio_set_world(audio, level);
    arena_free(level->arena);
    audio_play_music(audio, 1);
    expect_silence_soon();
    audio_close(audio);
}

static void the_song_and_the_levels_sounds_come_back_with_the_device(void **unused)
{
    Audio *audio = open_and_listen();
    World *level = level_of("joe");
    add_file(level, ASSET_SOUND, "jump", steady_wav(SYNTH_RATE, 20 * SYNTH_RATE, 4096));
    audio_set_world(audio, level);
    arena_free(level->arena);
    audio_play_music(audio, 0);
    expect_sound_soon();

    audio_lose_device(audio);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    start_listening();
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        audio_tick(audio);
    expect_sound_soon();
    audio_pause(audio, true);
    expect_silence_soon();
    audio_play_event(audio, (Event){EVENT_JUMP});
    expect_sound_soon();
    assert_int_equal(next_peak(), 4096);
    audio_close(audio);
}

static void call_everything(Audio *audio)
{
    for (int i = 0; i < 100; i++) {
        World *level = level_of(i % 2 ? "snet" : "sixth");
        audio_set_world(audio, i % 3 ? level : NULL);
        arena_free(level->arena);
        audio_play_music(audio, i - 2);
        audio_play_event(audio, (Event){i % EVENT_KIND_COUNT, .variant = i});
        audio_play_ui(audio, "a name that no sound has");
        audio_set_volumes(audio, 3 * i - 50, 200 - i);
        audio_pause(audio, i % 2);
    }
}

static void a_flood_of_calls_ends_with_the_last_one_heard(void **unused)
{
    Audio *audio = open_and_listen();
    call_everything(audio);
    expect_silence_soon();
    audio_pause(audio, false);
    expect_sound_soon();
    audio_close(audio);
}

static void without_a_device_nothing_happens(void **unused)
{
    setenv("SDL_AUDIODRIVER", "missing", true);
    begin_catching_errors();
    Audio *audio = audio_open();
    call_everything(audio);
    call_everything(NULL);
    audio_close(audio);
    assert_string_equal(caught_errors(), "");
    assert_int_equal(SDL_WasInit(SDL_INIT_EVERYTHING), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(music_waits_during_a_pause_and_at_no_volume),
        cmocka_unit_test(the_song_and_the_levels_sounds_come_back_with_the_device),
        cmocka_unit_test(an_event_sounds_after_its_world_is_freed),
        cmocka_unit_test(a_new_world_may_change_the_song_of_the_same_number),
        cmocka_unit_test(a_flood_of_calls_ends_with_the_last_one_heard),
        cmocka_unit_test(without_a_device_nothing_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
