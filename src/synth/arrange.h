/* Turns sections as they were written into a tune's notes. What it makes lives in its arena. */
#pragma once

#include "synth/phrase.h"
#include "synth/score.h"

enum { MAX_PARTS = 12, MAX_BARS = 64, STEPS_PER_BEAT = 4, SEMITONES = 12 };

typedef struct Key {
    int tonic;        /* semitones above C */
    const int *scale; /* SCALE_SIZE of them, above the tonic */
} Key;

typedef struct Part {
    const Instrument *instrument;
    bool follows; /* it moves up or down the scale to each bar's chord */
    Phrase phrase;
    Spot spot;
} Part;

/* What the lines above a section said about how to play it. */
typedef struct Manner {
    Key key;
    int tempo;  /* beats a minute */
    int bar;    /* steps */
    int swing;  /* percent by which the first half of a beat is longer */
    int volume; /* percent */
} Manner;

/* A section of a song, in which parts repeat to fill its bars; or a sound, which has no bars. */
typedef struct Section {
    const char *name;
    bool is_sound;
    Manner manner;
    int chords[MAX_BARS]; /* the rung of each bar's root */
    int bar_count;
    Part parts[MAX_PARTS];
    int part_count;
} Section;

/* Start from `{.arena = arena, .diagnostics = diagnostics}`. */
typedef struct Arranger {
    Arena *arena;
    Diagnostics *diagnostics;
    const Wave *waves[WAVE_KIND_COUNT]; /* each is made when a note first needs it */
} Arranger;

/* Both report a tune that passes MAX_TUNE_NOTES. A song's sections all have bars. */
Tune arrange_song(Arranger *arranger, const Section *const *form, int count);
Tune arrange_sound(Arranger *arranger, const Section *sound);
