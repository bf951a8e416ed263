#include "scores.h"

static const Tune *sound_of(const char *instrument, const char *phrase)
{
    return score_of_text(
               arena_printf(test_arena(), "instrument a %s\nsound s a %s", instrument, phrase))
        ->sounds;
}

static Samples play(const char *instrument, const char *phrase)
{
    return render_tune(test_arena(), sound_of(instrument, phrase));
}

static int cycles_between(Samples samples, int start, int end)
{
    samples = samples_between(samples, start, end);
    int cycles = 0;
    for (int i = SYNTH_CHANNELS; i < samples.frames * SYNTH_CHANNELS; i += SYNTH_CHANNELS)
        cycles += samples.data[i - SYNTH_CHANNELS] < 0 && samples.data[i] >= 0;
    return cycles;
}

static int peak_near(Samples samples, int time)
{
    return peak_of(samples_between(samples, time - 3, time + 3));
}

static void notes_are_at_concert_pitch(void **unused)
{
    assert_in_range(cycles_between(play("sine", "6:200"), 500, 1500), 439, 441);
    assert_in_range(cycles_between(play("square", "6,,:200"), 500, 1500), 109, 111);
    assert_in_range(cycles_between(play("sine octave 7", "1:200"), 500, 1500), 2092, 2094);
}

static void a_slide_passes_through_the_notes_between(void **unused)
{
    Samples samples = play("sine", "6,>6':200");
    assert_in_range(cycles_between(samples, 0, 100), 22, 24);
    assert_in_range(cycles_between(samples, 950, 1050), 43, 45);
    assert_in_range(cycles_between(samples, 1900, 2000), 84, 86);
}

static void a_drum_drops_to_its_pitch(void **unused)
{
    Samples samples = play("sine drop 24", "6:50");
    assert_true(cycles_between(samples, 0, 25) > 22);
    assert_in_range(cycles_between(samples, 100, 200), 43, 45);
}

static void a_note_rises_decays_holds_and_dies_away(void **unused)
{
    Samples samples = play("sine attack 100 decay 100 sustain 50 release 200", "6:50");
    int top = peak_near(samples, 100);
    assert_in_range(100 * peak_near(samples, 25) / top, 20, 30);
    assert_in_range(100 * peak_near(samples, 400) / top, 48, 52);
    assert_in_range(100 * peak_near(samples, 600) / top, 10, 15);
    assert_int_equal(samples.data[samples.frames * SYNTH_CHANNELS - 1], 0);
}

static void a_mellow_note_ends_as_a_sine(void **unused)
{
    assert_true(cycles_between(play("bell", "6:100"), 500, 1000) > 230);
    assert_in_range(cycles_between(play("bell mellow 300", "6:100"), 500, 1000), 219, 221);
}

static void every_wave_sounds_at_the_extremes_of_pitch(void **unused)
{
    for (int kind = 0; kind < WAVE_KIND_COUNT; kind++) {
        const char *wave = arena_printf(test_arena(), "%s vibrato 1200 drop 48", wave_name(kind));
        assert_in_range(peak_of(play(wave, "1,,,,:20 7'''':20")), 1000, INT16_MAX / 2);
    }
}

static void too_many_loud_notes_clip_and_do_not_wrap(void **unused)
{
    const Score *score = score_of_text("volume 200\ninstrument a square volume 100 release 5000\n"
                                       "sound s a 1111 1111 1111 1111 1111 1111 1111");
    assert_int_equal(peak_of(render_tune(test_arena(), score->sounds)), -INT16_MIN);
}

static void the_size_of_the_buffer_makes_no_difference(void **unused)
{
    enum { FRAMES = 7000, PIECE = 35 };
    const Tune *tune = sound_of("saw vibrato 50 echo 3", "1:5 35 5>1");
    int16_t pieces[FRAMES * SYNTH_CHANNELS];
    Synth synth = {.tune = tune};
    for (int frame = 0; frame < FRAMES; frame += PIECE)
        synth_render(&synth, pieces + frame * SYNTH_CHANNELS, PIECE);
    assert_memory_equal(pieces, render_frames(test_arena(), tune, FRAMES).data, sizeof pieces);
}

static void a_song_repeats_and_a_sound_does_not(void **unused)
{
    const Score *score = score_of_text("instrument a saw\nsound s a 1:10\n"
                                       "bar 4\nsection t\nchords 1\na 1 3 5 .\nform t");
    Samples song = render_frames(test_arena(), &score->song, SYNTH_RATE);
    Samples again = samples_between(song, 500, 1000);
    assert_true(peak_of(again) > 1000);
    assert_memory_equal(song.data, again.data, sizeof(int16_t) * SYNTH_CHANNELS * again.frames);

    Samples sound = render_frames(test_arena(), score->sounds, SYNTH_RATE);
    assert_int_equal(peak_of(samples_between(sound, 120, 1000)), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_are_at_concert_pitch),
        cmocka_unit_test(a_slide_passes_through_the_notes_between),
        cmocka_unit_test(a_drum_drops_to_its_pitch),
        cmocka_unit_test(a_note_rises_decays_holds_and_dies_away),
        cmocka_unit_test(a_mellow_note_ends_as_a_sine),
        cmocka_unit_test(every_wave_sounds_at_the_extremes_of_pitch),
        cmocka_unit_test(too_many_loud_notes_clip_and_do_not_wrap),
        cmocka_unit_test(the_size_of_the_buffer_makes_no_difference),
        cmocka_unit_test(a_song_repeats_and_a_sound_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
