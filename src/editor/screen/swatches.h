/* What can be painted or placed, each with a small picture as it looks in the present room. */
#pragma once

#include "editor/model/draft.h"

enum { LARGEST_SWATCH = 32, FEW_SWATCHES = 24 /* more get a search */ };

typedef struct Swatch {
    bool is_thing;
    int id; /* in the palette, or a kind of thing */
    const char *label;
    const char *group; /* its heading; NULL in a game that has none */
    Rgb pixels[LARGEST_SWATCH * LARGEST_SWATCH];
} Swatch;

/* Start from `{0}`. Owns its arena. */
typedef struct Swatches {
    Arena *arena;
    uint64_t look; /* all that the pictures depend on */
    int size;      /* of each, in pixels */
    Swatch *items; /* things, then tiles by their groups; one stands for a whole family */
    int count;
    Rgb *colours; /* for each palette entry, its average */
} Swatches;

/* Draws them again if they would look different now. */
void swatches_update(Swatches *swatches, const Draft *draft);
void swatches_close(Swatches *swatches);
/* The one that stands for a palette entry or a kind of thing. */
int swatches_find(const Swatches *swatches, bool is_thing, int id);
/* Whether each of the words is part of its label or of its group's name, in any letter case. */
bool swatch_matches(const Swatch *swatch, const char *words);
