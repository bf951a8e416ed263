#include "scores.h"

#include <stdlib.h>

const Score *try_score(Arena *arena, Bytes text, Diagnostics *diagnostics)
{
    return score_parse(arena, &(Source){"score.txt", "score.txt", text}, 1, diagnostics);
}

const Score *score_of_text(const char *text)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    const Score *score = try_score(test_arena(), bytes_of(text), &diagnostics);
    assert_string_equal(messages_of(&diagnostics), "");
    return score;
}

Samples render_frames(Arena *arena, const Tune *tune, int frames)
{
    Samples samples = {ARENA_NEW(arena, int16_t, frames * SYNTH_CHANNELS), frames};
    synth_render(&(Synth){.tune = tune}, samples.data, frames);
    return samples;
}

Samples render_tune(Arena *arena, const Tune *tune)
{
    return render_frames(arena, tune, (int)synth_frames_of(tune));
}

Samples samples_between(Samples samples, int start, int end)
{
    const int rate = SYNTH_RATE / 1000;
    assert_true(end * rate <= samples.frames);
    return (Samples){samples.data + start * rate * SYNTH_CHANNELS, (end - start) * rate};
}

int peak_of(Samples samples)
{
    int peak = 0;
    for (int i = 0; i < samples.frames * SYNTH_CHANNELS; i++)
        peak = max_int(peak, abs(samples.data[i]));
    return peak;
}

int power_of(Samples samples)
{
    int64_t sum = 0;
    for (int i = 0; i < samples.frames * SYNTH_CHANNELS; i++)
        sum += samples.data[i] * samples.data[i];
    return (int)(sum / max_int(samples.frames * SYNTH_CHANNELS, 1));
}
