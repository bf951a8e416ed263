/* A phrase is what one instrument plays, as written: degrees of a scale and lengths in steps, with
 * no key or tempo yet. Its list grows in the arena that it is read with. */
#pragma once

#include "base/reader.h"

enum { SCALE_SIZE = 7, MAX_PHRASE_STEPS = 2048 };

typedef struct Degree {
    int rung;       /* of the scale: 0 is the key note, and SCALE_SIZE the one an octave up */
    int accidental; /* semitones */
} Degree;

typedef struct Stroke {
    int start, length; /* in steps */
    Degree from, to;
    bool soft;
} Stroke;

typedef struct Phrase {
    Stroke *strokes;
    int count;
    int steps;       /* its whole length */
    int note_length; /* the last that was written, which holds until the next */
} Phrase;

/* Adds the rest of the reader's line, or reports its first mistake. `bar` is in steps. */
bool phrase_read(Phrase *phrase, Arena *arena, Reader *reader, int bar);
