/* A score is a text that holds a song, sound effects, or both; docs/sound.md gives the notation.
 * Parsing arranges it into tunes: plain lists of notes for the synthesiser. All of it lives in the
 * arena that it was parsed into. */
#pragma once

#include "synth/wave.h"
#include "wuplay/diagnostics.h"

enum { SONG_COUNT = 12, MAX_PITCH = 127, MAX_TUNE_NOTES = 32768 };

/* Times are in milliseconds. */
typedef struct Instrument {
    const char *name;
    int wave_kind;
    int volume; /* percent */
    int octave;
    int attack, decay, release;
    int sustain; /* percent */
    int mellow;  /* the time in which it loses its overtones; 0 for never */
    int vibrato; /* hundredths of a semitone */
    int drop;    /* semitones above its pitch at which a note starts, as a drum's does */
    int echo;    /* steps after which each note is repeated softly; 0 for none */
} Instrument;

typedef struct Note {
    const Instrument *instrument;
    const Wave *wave;
    int start, length;    /* in milliseconds */
    int pitch, end_pitch; /* in semitones; 60 is middle C */
    int volume;           /* in hundredths of a percent */
} Note;

typedef struct Tune {
    const char *name;
    Note *notes; /* in order of their start */
    int note_count;
    int length; /* in milliseconds: until a song repeats, or until a sound has died away */
    bool loops;
} Tune;

typedef struct Score {
    Tune song; /* without notes if the score has no form */
    Tune *sounds;
    int sound_count;
    int music; /* the built-in song that goes with these sounds */
} Score;

/* Reads several sources as one text, so that they can share instruments. NULL after an error. */
const Score *score_parse(Arena *arena, const Source *sources, int count, Diagnostics *diagnostics);
/* NULL if it has no such sound. */
const Tune *score_find_sound(const Score *score, const char *name);

/* The built-in scores: a song from 1 to SONG_COUNT, and the sounds of a game or of "ui". Each is
 * NULL after an error, and a game without a score has no sounds. */
const Score *score_of_song(Arena *arena, int number, Diagnostics *diagnostics);
const Score *score_of_game(Arena *arena, const char *game, Diagnostics *diagnostics);
