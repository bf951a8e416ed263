#include "synth/phrase.h"

#include <string.h>

enum { MAX_CHORD = 4, MAX_OCTAVE_MARKS = 4, MAX_NOTE_STEPS = 256 };

/* Within a note a space matters, so this does not skip any as reader_take does. */
static bool is_next(const Reader *reader, const char *characters)
{
    return reader->at < reader->end && *reader->at && strchr(characters, *reader->at);
}

static bool take_next(Reader *reader, const char *characters)
{
    bool found = is_next(reader, characters);
    reader->at += found;
    return found;
}

/* "5", "#4", "1'" or "b7,," */
static bool read_degree(Reader *reader, Degree *degree)
{
    degree->accidental = take_next(reader, "#") ? 1 : -take_next(reader, "b");
    if (!is_next(reader, "1234567"))
        return reader_expected(reader, "a note from 1 to 7");
    degree->rung = *reader->at++ - '1';
    for (int marks = 0; marks < MAX_OCTAVE_MARKS && is_next(reader, "',"); marks++)
        degree->rung += *reader->at++ == ',' ? -SCALE_SIZE : SCALE_SIZE;
    return true;
}

static bool read_stroke(Reader *reader, Stroke *stroke)
{
    if (!read_degree(reader, &stroke->from))
        return false;
    stroke->to = stroke->from;
    return !take_next(reader, ">") || read_degree(reader, &stroke->to);
}

/* Notes written with no space between sound together. */
static bool read_chord(Phrase *phrase, Arena *arena, Reader *reader)
{
    for (int notes = 0; notes < MAX_CHORD; notes++) {
        Stroke stroke = {.start = phrase->steps};
        if (!read_stroke(reader, &stroke))
            return false;
        *ARENA_PUSH(arena, phrase->strokes, phrase->count) = stroke;
        if (!is_next(reader, "#b1234567"))
            return true;
    }
    return reader_expected(reader, "a space after a chord's four notes");
}

/* Adds the strokes of a chord, a drum beat, a rest or a hold, with no length yet. */
static bool read_strokes(Phrase *phrase, Arena *arena, Reader *reader)
{
    if (!is_next(reader, "xo"))
        return take_next(reader, ".-") || read_chord(phrase, arena, reader);
    Stroke beat = {.start = phrase->steps, .soft = *reader->at++ == 'o'};
    *ARENA_PUSH(arena, phrase->strokes, phrase->count) = beat;
    return true;
}

/* Lengthens the strokes that start now or, for a hold, those that would end now. */
static void advance(Phrase *phrase, bool is_hold)
{
    for (int i = max_int(phrase->count - MAX_CHORD, 0); i < phrase->count; i++) {
        Stroke *stroke = &phrase->strokes[i];
        if (stroke->start + (is_hold ? stroke->length : 0) == phrase->steps)
            stroke->length += phrase->note_length;
    }
    phrase->steps += phrase->note_length;
}

static bool read_note(Phrase *phrase, Arena *arena, Reader *reader)
{
    bool is_hold = is_next(reader, "-");
    if (!read_strokes(phrase, arena, reader))
        return false;
    if (take_next(reader, ":") &&
        !reader_expect_int(reader, "the length", 1, MAX_NOTE_STEPS, &phrase->note_length))
        return false;
    if (phrase->steps + phrase->note_length > MAX_PHRASE_STEPS) {
        report_error(reader->diagnostics, reader_spot(reader),
                     "this part is longer than the limit of %d steps", MAX_PHRASE_STEPS);
        return false;
    }
    advance(phrase, is_hold);
    return true;
}

static bool read_bar_line(const Phrase *phrase, Reader *reader, int bar)
{
    if (phrase->steps % bar == 0)
        return reader_take(reader, '|');
    report_error(reader->diagnostics, reader_spot(reader),
                 "this bar line is %d steps into a bar; expected bars of %d", phrase->steps % bar,
                 bar);
    return false;
}

bool phrase_read(Phrase *phrase, Arena *arena, Reader *reader, int bar)
{
    bool good = true;
    while (good && !reader_at_end(reader))
        good = is_next(reader, "|") ? read_bar_line(phrase, reader, bar)
                                    : read_note(phrase, arena, reader);
    return good;
}
