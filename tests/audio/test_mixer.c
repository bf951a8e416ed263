#include "audio/mixer.h"
#include "audio/song.h"
#include "listen.h"
#include "synth/synth.h"

enum { FRAME_SIZE = SYNTH_CHANNELS * sizeof(int16_t), LOW = 2048, HIGH = 8192 };

#define ON_A_DEVICE(test) cmocka_unit_test_setup_teardown(test, open_device, close_device)

static Mixer *mixer;

static int open_device(void **unused)
{
    start_listening();
    SDL_InitSubSystem(SDL_INIT_AUDIO);
    mixer = mixer_open();
    return mixer ? 0 : 1;
}

static int close_device(void **unused)
{
    bank_free(mixer_close(mixer));
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return 0;
}

/* The level is freed, as a bank must not need it. */
static SoundBank *bank_of(World *level)
{
    SoundBank *bank = bank_new(level);
    arena_free(level->arena);
    return bank;
}

static SoundBank *bank_with(AssetKind kind, const char *name, Bytes bytes)
{
    World *level = level_of("snet");
    add_file(level, kind, name, bytes);
    return bank_of(level);
}

static Bytes hum(int value)
{
    return steady_wav(SYNTH_RATE, SYNTH_RATE / 10, value);
}

static int peak_of_music(SoundBank *new_bank, int song, int volume)
{
    mixer_obey(mixer, &(MixerOrders){new_bank, song, .music_volume = volume});
    return next_peak();
}

static void a_sound_is_made_once_and_a_variant_falls_back_to_its_name(void **unused)
{
    SoundBank *bank = bank_of(level_of("snet"));
    const Mix_Chunk *shoot = bank_sound(bank, "shoot", 0);
    assert_non_null(shoot);
    assert_ptr_equal(bank_sound(bank, "shoot", 0), shoot);
    assert_ptr_equal(bank_sound(bank, "shoot", 9), shoot);
    assert_ptr_not_equal(bank_sound(bank, "shoot", 2), shoot);
    assert_null(bank_sound(bank, "yodel", 0));
    bank_free(bank);
}

static void a_levels_sound_replaces_the_built_in_one_and_its_variants(void **unused)
{
    World *level = level_of("snet");
    add_file(level, ASSET_SOUND, "shoot", hum(LOW));
    add_file(level, ASSET_SOUND, "shoot-3", tone_ogg());
    SoundBank *bank = bank_of(level);
    assert_int_equal(*(const int16_t *)bank_sound(bank, "shoot", 0)->abuf, LOW);
    assert_ptr_equal(bank_sound(bank, "shoot", 2), bank_sound(bank, "shoot", 0));
    assert_in_range(bank_sound(bank, "shoot", 3)->alen / FRAME_SIZE, SYNTH_RATE / 5,
                    SYNTH_RATE / 3);
    bank_free(bank);
}

static void expect_refused_sound(Bytes bytes, const char *why)
{
    SoundBank *bank = bank_with(ASSET_SOUND, "jump", bytes);
    begin_catching_errors();
    const Mix_Chunk *chunk = bank_sound(bank, "jump", 0);
    bank_sound(bank, "jump", 0);
    assert_string_equal(
        caught_errors(),
        arena_printf(test_arena(), "level/jump: warning: this file is not played: %s\n", why));
    assert_int_equal(chunk->alen / FRAME_SIZE,
                     synth_frames_of(score_find_sound(bank_score(bank), "jump")));
    bank_free(bank);
}

static void a_broken_sound_is_reported_once_and_the_built_in_one_plays(void **unused)
{
    enum { CHANNEL_COUNT_AT = 22 };
    Bytes wav = hum(LOW);
    char *no_channels = arena_string(test_arena(), wav.data, wav.size);
    no_channels[CHANNEL_COUNT_AT] = 0;
    Bytes files[] = {bytes_of(""),
                     {tone_ogg().data, 100},
                     {wav.data, 20},
                     {no_channels, wav.size},
                     steady_wav(0, 100, LOW)};
    for (int i = 0; i < COUNT(files); i++)
        expect_refused_sound(files[i], "it is empty or damaged, or is neither WAV nor Ogg Vorbis");
    expect_refused_sound(steady_wav(1000, 31000, LOW),
                         "it is longer than a sound's limit of 30 seconds");
}

static void a_sound_played_again_is_no_louder_and_obeys_the_volume(void **unused)
{
    Bytes long_hum = steady_wav(SYNTH_RATE, 20 * SYNTH_RATE, HIGH);
    MixerOrders orders = {bank_with(ASSET_SOUND, "hit", long_hum), NO_SONG, .effects_volume = 50,
                          .cues = {{"hit"}, {"hit"}}, .cue_count = 2};
    mixer_obey(mixer, &orders);
    assert_int_equal(next_peak(), HIGH / 2);
}

static void the_same_song_is_never_restarted(void **unused)
{
    SoundBank *bank = bank_of(level_of("joe"));
    Song *song = song_choose(NULL, bank, 0);
    assert_ptr_equal(song_choose(song, bank, bank_score(bank)->music), song);
    assert_ptr_equal(song_choose(song, bank, bank_score(bank)->music + SONG_COUNT), song);
    bank_free(bank);

    SoundBank *loaded = bank_with(ASSET_MUSIC, "music", tone_ogg());
    SoundBank *reloaded = bank_with(ASSET_MUSIC, "music", tone_ogg());
    song = song_choose(song, loaded, 1);
    bank_free(loaded);
    assert_ptr_equal(song_choose(song, reloaded, 2), song);
    bank_free(reloaded);
    song_free(song);
}

static void a_numbered_file_replaces_its_song_and_music_replaces_the_rest(void **unused)
{
    World *level = level_of("joe");
    add_file(level, ASSET_MUSIC, "music", silent_s3m());
    add_file(level, ASSET_MUSIC, "3", tone_ogg());
    assert_true(peak_of_music(bank_of(level), 3, 100) > HIGH);
    assert_int_equal(peak_of_music(NULL, 0, 100), 0);
    assert_true(peak_of_music(NULL, 3 + SONG_COUNT, 100) > HIGH);
}

static void expect_music_to_obey_the_volume(Bytes file)
{
    int full = peak_of_music(bank_with(ASSET_MUSIC, "music", file), 1, 100);
    assert_true(full > 500);
    assert_in_range(100 * peak_of_music(NULL, NO_SONG, 50) / full, 45, 55);
    assert_int_equal(peak_of_music(NULL, NO_SONG, 0), 0);
    assert_in_range(100 * peak_of_music(NULL, NO_SONG, 100) / full, 90, 110);
}

static void an_s3m_with_only_adlib_instruments_is_not_silent(void **unused)
{
    begin_catching_errors();
    expect_music_to_obey_the_volume(adlib_s3m());
    assert_string_equal(caught_errors(), "");
}

static void an_ogg_plays_and_repeats(void **unused)
{
    expect_music_to_obey_the_volume(tone_ogg());
}

static void broken_music_is_reported_and_the_built_in_song_plays(void **unused)
{
    Bytes files[] = {bytes_of("la la la"), {tone_ogg().data, 100}, {adlib_s3m().data, 60}};
    for (int i = 0; i < COUNT(files); i++) {
        begin_catching_errors();
        int peak = peak_of_music(bank_with(ASSET_MUSIC, "music", files[i]), 8, 100);
        expect_contains(caught_errors(), "level/music: warning: this file is not played: ");
        assert_true(peak > 100);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_DEVICE(a_sound_is_made_once_and_a_variant_falls_back_to_its_name),
        ON_A_DEVICE(a_levels_sound_replaces_the_built_in_one_and_its_variants),
        ON_A_DEVICE(a_broken_sound_is_reported_once_and_the_built_in_one_plays),
        ON_A_DEVICE(a_sound_played_again_is_no_louder_and_obeys_the_volume),
        ON_A_DEVICE(the_same_song_is_never_restarted),
        ON_A_DEVICE(a_numbered_file_replaces_its_song_and_music_replaces_the_rest),
        ON_A_DEVICE(an_s3m_with_only_adlib_instruments_is_not_silent),
        ON_A_DEVICE(an_ogg_plays_and_repeats),
        ON_A_DEVICE(broken_music_is_reported_and_the_built_in_song_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
