/* Scores made from text, and measurements of how they sound. */
#pragma once

#include "support/support.h"
#include "synth/synth.h"

typedef struct Samples {
    int16_t *data; /* SYNTH_CHANNELS to a frame */
    int frames;
} Samples;

/* NULL after an error. The text's path is "score.txt". */
const Score *try_score(Arena *arena, Bytes text, Diagnostics *diagnostics);
/* The test fails on an error. */
const Score *score_of_text(const char *text);

Samples render_frames(Arena *arena, const Tune *tune, int frames);
Samples render_tune(Arena *arena, const Tune *tune);
/* The part from one time to another, in milliseconds. */
Samples samples_between(Samples samples, int start, int end);
int peak_of(Samples samples);
/* The mean of the squares. */
int power_of(Samples samples);
