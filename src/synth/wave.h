/* The synthesiser's waveforms, as tables. A Wave lives in the arena that it was made in. */
#pragma once

#include "wuplay/arena.h"

#include <stdint.h>

enum { WAVE_KIND_COUNT = 10, WAVE_TABLES = 6 };

typedef struct Wave {
    /* From dull to bright. Table n of a tone has 2^n harmonics, so that a high note can leave out
     * those which the sample rate cannot carry. */
    const int16_t *tables[WAVE_TABLES];
    int size_bits; /* a table has 2^size_bits samples... */
    int slow_bits; /* ...and lasts for 2^slow_bits cycles of a note */
} Wave;

/* "square", "noise" */
const char *wave_name(int kind);
const Wave *wave_new(Arena *arena, int kind);
/* A phase of 2^32 is a whole turn. The result is from -32768 to 32768. */
int wave_sine(uint32_t phase);
