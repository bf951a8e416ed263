/* A chip synthesiser: it plays a tune into samples, with integers only and without allocating. A
 * Synth is a plain value that points into its tune's score. */
#pragma once

#include "synth/score.h"

/* Pitch and loudness are worked out once a block, which leaves little to do for each sample. */
enum { SYNTH_RATE = 32000, SYNTH_CHANNELS = 2, SYNTH_VOICES = 20, SYNTH_BLOCK = 64 };

typedef struct Voice {
    const Note *note; /* NULL while it is free */
    int age;          /* in milliseconds */
    int gain;
    uint32_t phase;
} Voice;

/* Start from `{.tune = tune}`. */
typedef struct Synth {
    const Tune *tune;
    int time; /* in milliseconds */
    int next_note;
    Voice voices[SYNTH_VOICES];
    int block[SYNTH_BLOCK];
    int left_in_block;
} Synth;

/* Writes the next frames, each of SYNTH_CHANNELS equal samples. A sound is followed by silence. */
void synth_render(Synth *synth, int16_t *samples, int frames);
/* How many frames hold all of a sound, or a song once. */
size_t synth_frames_of(const Tune *tune);
