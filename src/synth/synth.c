#include "synth/synth.h"

#include "wuplay/geometry.h"

#include <string.h>

enum {
    FRAMES_PER_MILLISECOND = SYNTH_RATE / 1000,
    BLOCK_TIME = SYNTH_BLOCK / FRAMES_PER_MILLISECOND,
    UNIT_BITS = 12, /* fractions count up to UNIT */
    UNIT = 1 << UNIT_BITS,
    FULL_VOLUME = 100 * 100,
    CENTS = 100, /* in a semitone */
    OCTAVE = 12 * CENTS,
    DROP_TIME = 70,
    VIBRATO_PERIOD = 170,
    VIBRATO_ONSET = 250, /* short notes stay steady, as a player's would */
};

/* From 0 to UNIT as `time` goes through `span`. */
static int rising(int time, int span)
{
    return time >= span ? UNIT : (int)((int64_t)time * UNIT / span);
}

/* From UNIT to 0, fast at first, as things die away. */
static int fading(int time, int span)
{
    int left = UNIT - rising(time, span);
    return left * left / UNIT;
}

static int gain_at(const Note *note, int age)
{
    const Instrument *instrument = note->instrument;
    int held = min_int(age, note->length);
    int sustain = instrument->sustain * UNIT / 100;
    int level = held < instrument->attack
                    ? rising(held, instrument->attack)
                    : sustain + (UNIT - sustain) *
                                    fading(held - instrument->attack, instrument->decay) / UNIT;
    if (age > note->length)
        level = level * fading(age - note->length, instrument->release) / UNIT;
    return level * note->volume / FULL_VOLUME;
}

static int cents_at(const Note *note, int age)
{
    const Instrument *instrument = note->instrument;
    int cents = note->pitch * CENTS;
    if (note->end_pitch != note->pitch)
        cents += (note->end_pitch - note->pitch) * CENTS * rising(age, note->length) / UNIT;
    if (instrument->drop)
        cents += instrument->drop * CENTS * fading(age, DROP_TIME) / UNIT;
    if (instrument->vibrato) {
        int depth = instrument->vibrato * rising(age, VIBRATO_ONSET) / UNIT;
        cents += depth * wave_sine((uint32_t)age * (UINT32_MAX / VIBRATO_PERIOD)) / INT16_MAX;
    }
    return clamp(cents, 0, MAX_PITCH * CENTS);
}

/* How far the phase goes in one frame, where 2^32 is a cycle. */
static uint32_t stride_of(int cents)
{
    enum { TOP_OCTAVE = 10 };
    /* The top octave's notes, from C to C, in sixteenths of a hertz. */
    static const int top[] = {133952, 141918, 150356, 159297, 168769, 178805, 189437,
                              200702, 212636, 225280, 238676, 252868, 267905};
    const int *below = &top[cents % OCTAVE / CENTS];
    int sixteenths = below[0] + (below[1] - below[0]) * (cents % CENTS) / CENTS;
    return (uint32_t)(((uint64_t)sixteenths << 28) / SYNTH_RATE >> (TOP_OCTAVE - cents / OCTAVE));
}

/* The brightest table whose harmonics all stay below half the sample rate. */
static const int16_t *table_for(const Wave *wave, uint32_t stride)
{
    int table = WAVE_TABLES - 1;
    while (table > 0 && stride > (uint32_t)INT32_MAX >> table)
        table--;
    return wave->tables[table];
}

/* The gain slides across the block to its new value, for a step would click. */
static void add_voice(int *restrict block, Voice *voice, int gain)
{
    const Wave *wave = voice->note->wave;
    int mellow = voice->note->instrument->mellow;
    int brightness = mellow ? fading(voice->age, mellow) : UNIT;
    uint32_t stride = stride_of(cents_at(voice->note, voice->age)) >> wave->slow_bits;
    const int16_t *bright = table_for(wave, stride);
    const int16_t *dull = wave->tables[0];
    int shift = 32 - wave->size_bits;
    int level = voice->gain * SYNTH_BLOCK;
    int slope = gain - voice->gain;
    uint32_t phase = voice->phase;

    for (int i = 0; i < SYNTH_BLOCK; i++, phase += stride, level += slope) {
        int sample = bright[phase >> shift];
        if (mellow)
            sample =
                (sample * brightness + dull[phase >> shift] * (UNIT - brightness)) >> UNIT_BITS;
        block[i] += sample * (int)((unsigned)level / SYNTH_BLOCK) >> UNIT_BITS;
    }
    voice->phase = phase;
    voice->gain = gain;
}

static void play_voice(int *block, Voice *voice)
{
    voice->age += BLOCK_TIME;
    int gain = gain_at(voice->note, voice->age);
    add_voice(block, voice, gain);
    if (gain == 0 && voice->age > voice->note->instrument->attack)
        voice->note = NULL;
}

/* A free voice, or else the oldest. */
static Voice *spare_voice(Synth *synth)
{
    Voice *oldest = synth->voices;
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        if (!voice->note)
            return voice;
        if (voice->age > oldest->age)
            oldest = voice;
    }
    return oldest;
}

static void start_notes(Synth *synth)
{
    const Tune *tune = synth->tune;
    if (synth->time < tune->length)
        synth->time += BLOCK_TIME;
    while (synth->next_note < tune->note_count && tune->notes[synth->next_note].start < synth->time)
        *spare_voice(synth) = (Voice){.note = &tune->notes[synth->next_note++]};
    if (tune->loops && synth->time >= tune->length) {
        synth->time -= tune->length;
        synth->next_note = 0;
    }
}

static void render_block(Synth *synth)
{
    start_notes(synth);
    memset(synth->block, 0, sizeof synth->block);
    for (int i = 0; i < SYNTH_VOICES; i++) {
        if (synth->voices[i].note)
            play_voice(synth->block, &synth->voices[i]);
    }
    synth->left_in_block = SYNTH_BLOCK;
}

void synth_render(Synth *synth, int16_t *samples, int frames)
{
    while (frames > 0) {
        if (synth->left_in_block == 0)
            render_block(synth);
        const int *mixed = synth->block + SYNTH_BLOCK - synth->left_in_block;
        int count = min_int(frames, synth->left_in_block);
        for (int i = 0; i < count; i++, samples += SYNTH_CHANNELS)
            samples[0] = samples[1] = (int16_t)clamp(mixed[i], INT16_MIN, INT16_MAX);
        synth->left_in_block -= count;
        frames -= count;
    }
}

size_t synth_frames_of(const Tune *tune)
{
    int last_fade = tune->loops ? 0 : 2 * SYNTH_BLOCK;
    return (size_t)tune->length * FRAMES_PER_MILLISECOND + last_fade;
}
