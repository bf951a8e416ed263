#include "synth/wave.h"

#include "base/hash.h"
#include "wuplay/geometry.h"

enum {
    TONE_BITS = 10,
    TONE_SIZE = 1 << TONE_BITS,
    NOISE_BITS = 14,
    NOISE_SIZE = 1 << NOISE_BITS,
    NOISE_SLOW_BITS = NOISE_BITS - 4, /* 16 random values to a cycle */
    NOISE_PEAK = 16000,
    PATTERN_SIZE = 8,
};

typedef enum Family { TONE, NOISE, HISS } Family;

/* Harmonic n of a tone has the strength of its place in the repeating pattern, divided by n. */
typedef struct Recipe {
    const char *name;
    Family family;
    int harmonics;
    int pattern[PATTERN_SIZE]; /* in percent */
} Recipe;

static const Recipe recipes[WAVE_KIND_COUNT] = {
    {"sine", TONE, 1, {100}},
    {"triangle", TONE, 8, {100, 0, -33, 0, 20, 0, -14, 0}},
    {"square", TONE, 32, {90, 0, 90, 0, 90, 0, 90, 0}},
    {"pulse", TONE, 32, {70, 100, 70, 0, -70, -100, -70, 0}},
    {"saw", TONE, 32, {80, 80, 80, 80, 80, 80, 80, 80}},
    {"organ", TONE, 8, {70, 110, 90, -80, 0, 70, 0, -80}},
    {"brass", TONE, 12, {55, 100, -140, 130, 110, -70, 60, 30}},
    {"bell", TONE, 12, {85, 30, 0, 180, 0, 0, 140, 0}},
    {"noise", NOISE},
    {"hiss", HISS},
};

const char *wave_name(int kind)
{
    return recipes[kind].name;
}

/* Bhaskara's approximation, which needs no floating point and is right to two parts in 1000. */
int wave_sine(uint32_t phase)
{
    const int64_t half = 1 << 15;
    int64_t angle = (phase >> 16) % half;
    int64_t arch = angle * (half - angle);
    int height = (int)(16 * arch * half / (5 * half * half - 4 * arch));
    return phase >> 31 ? -height : height;
}

static void add_harmonic(int16_t *table, const int *sine, const Recipe *recipe, int harmonic)
{
    enum { HEADROOM = 3 }; /* a sum of harmonics peaks well above its first */
    int strength = recipe->pattern[(harmonic - 1) % PATTERN_SIZE] * 256 / HEADROOM / harmonic;
    for (int i = 0; i < TONE_SIZE; i++)
        table[i] += sine[i * harmonic % TONE_SIZE] * strength / (100 * 256);
}

static Wave make_tone(Arena *arena, const Recipe *recipe)
{
    int sine[TONE_SIZE];
    for (uint32_t i = 0; i < TONE_SIZE; i++)
        sine[i] = wave_sine(i << (32 - TONE_BITS));

    Wave wave = {.size_bits = TONE_BITS};
    int16_t sum[TONE_SIZE] = {0};
    for (int table = 0, harmonic = 1; table < WAVE_TABLES; table++) {
        for (; harmonic <= min_int(1 << table, recipe->harmonics); harmonic++)
            add_harmonic(sum, sine, recipe, harmonic);
        wave.tables[table] = arena_copy_list(arena, sum, TONE_SIZE, sizeof *sum);
    }
    return wave;
}

/* Dull noise is a running average. Hiss is what that average leaves out. */
static Wave make_noise(Arena *arena, Family family)
{
    int16_t *bright = ARENA_NEW(arena, int16_t, NOISE_SIZE);
    int16_t *dull = ARENA_NEW(arena, int16_t, NOISE_SIZE);
    uint32_t seed = 0;
    for (int i = 0, average = 0; i < NOISE_SIZE; i++) {
        int value = random_below(&seed, 2 * NOISE_PEAK) - NOISE_PEAK;
        average += (value - average) / (family == HISS ? 2 : 6);
        dull[i] = (int16_t)average;
        bright[i] = (int16_t)(family == HISS ? value - average : value);
    }
    Wave wave = {{dull}, NOISE_BITS, NOISE_SLOW_BITS};
    for (int table = 1; table < WAVE_TABLES; table++)
        wave.tables[table] = bright;
    return wave;
}

const Wave *wave_new(Arena *arena, int kind)
{
    const Recipe *recipe = &recipes[kind];
    Wave *wave = ARENA_NEW(arena, Wave, 1);
    *wave = recipe->family == TONE ? make_tone(arena, recipe) : make_noise(arena, recipe->family);
    return wave;
}
