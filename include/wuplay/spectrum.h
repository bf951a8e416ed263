/* What a room that follows the ZX Spectrum's rules says beyond its tiles and things: a format fills
 * it in, and an engine reads it. There, what is drawn is what collides, so the room's graphics and
 * sprites are part of its rules. A graphic's ink is its last colour. */
#pragma once

#include <stdint.h>

enum { SPECTRUM_TILES = 10, CURVE_LENGTH = 128 };

/* From each dot of a rope to the next, in pixels. The swing slides the rope along both lists. */
typedef struct Curve {
    uint8_t across[CURVE_LENGTH], down[CURVE_LENGTH];
} Curve;

/* It is never changed once a room points to it. */
typedef struct SpectrumRules {
    /* The game tells tiles apart by their colours, so those with the same ones act as all of them.
     * Each tile has a bit here for each other one that looks like it. */
    uint16_t alike[SPECTRUM_TILES];
    Curve curve;
    uint8_t border;          /* a colour */
    uint8_t lives;           /* the spare ones, if play starts in this room */
    uint8_t belts_are_still; /* they turn, but pull nobody */
    uint8_t unused;          /* so that there is no padding */
} SpectrumRules;
