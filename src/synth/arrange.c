#include "synth/arrange.h"

#include <stdlib.h>

enum { MINUTE = 60000, SOUND_STEP = 10, SOFT_PERCENT = 50, ECHO_PERCENT = 30, HIGHEST_ROOT = 3 };

/* Milliseconds from the start of the section. */
static int time_of(const Section *section, int step)
{
    if (section->is_sound)
        return step * SOUND_STEP;
    int in_beat = step % STEPS_PER_BEAT;
    int delay = section->manner.swing * min_int(in_beat, STEPS_PER_BEAT - in_beat);
    int64_t hundredths = step * 100 + delay;
    return (int)(hundredths * MINUTE / (section->manner.tempo * STEPS_PER_BEAT * 100));
}

/* The upper chords lie below the key note, which keeps an accompaniment in its register. */
static int chord_shift(const Section *section, int step)
{
    int root = section->chords[step / section->manner.bar];
    return root > HIGHEST_ROOT ? root - SCALE_SIZE : root;
}

static int pitch_of(Key key, const Instrument *instrument, Degree degree, int shift)
{
    int rung = degree.rung + shift;
    int octave = instrument->octave + 1 + floor_div(rung, SCALE_SIZE);
    int pitch = octave * SEMITONES + key.tonic + key.scale[wrap(rung, SCALE_SIZE)];
    return clamp(pitch + degree.accidental, 0, MAX_PITCH);
}

static const Wave *wave_of(Arranger *arranger, const Instrument *instrument)
{
    const Wave **wave = &arranger->waves[instrument->wave_kind];
    if (!*wave)
        *wave = wave_new(arranger->arena, instrument->wave_kind);
    return *wave;
}

/* The section starts at the tune's present length. */
static void add_stroke(Arranger *arranger, Tune *tune, const Section *section, const Part *part,
                       Stroke stroke)
{
    const Instrument *instrument = part->instrument;
    int shift = part->follows && !section->is_sound ? chord_shift(section, stroke.start) : 0;
    int start = time_of(section, stroke.start);
    Note note = {
        .instrument = instrument,
        .wave = wave_of(arranger, instrument),
        .start = tune->length + start,
        .length = time_of(section, stroke.start + stroke.length) - start,
        .pitch = pitch_of(section->manner.key, instrument, stroke.from, shift),
        .end_pitch = pitch_of(section->manner.key, instrument, stroke.to, shift),
        .volume =
            instrument->volume * section->manner.volume * (stroke.soft ? SOFT_PERCENT : 100) / 100,
    };
    *ARENA_PUSH(arranger->arena, tune->notes, tune->note_count) = note;
    if (instrument->echo) {
        note.start = tune->length + time_of(section, stroke.start + instrument->echo);
        note.volume = note.volume * ECHO_PERCENT / 100;
        *ARENA_PUSH(arranger->arena, tune->notes, tune->note_count) = note;
    }
}

static bool add_phrase(Arranger *arranger, Tune *tune, const Section *section, const Part *part,
                       int first_step)
{
    for (int i = 0; i < part->phrase.count; i++) {
        Stroke stroke = part->phrase.strokes[i];
        stroke.start += first_step;
        add_stroke(arranger, tune, section, part, stroke);
    }
    if (tune->note_count > MAX_TUNE_NOTES)
        report_error(arranger->diagnostics, part->spot, "this part passes the limit of %d notes",
                     MAX_TUNE_NOTES);
    return tune->note_count <= MAX_TUNE_NOTES;
}

static bool add_repeating_part(Arranger *arranger, Tune *tune, const Section *section,
                               const Part *part)
{
    int steps = section->bar_count * section->manner.bar;
    bool good = part->phrase.steps > 0 && steps % part->phrase.steps == 0;
    if (!good)
        report_error(
            arranger->diagnostics, part->spot,
            "this part has %d steps; expected a length that repeats to fill the %d of '%s'",
            part->phrase.steps, steps, section->name);
    for (int step = 0; good && step < steps; step += part->phrase.steps)
        good = add_phrase(arranger, tune, section, part, step);
    return good;
}

static int compare_starts(const void *a, const void *b)
{
    return ((const Note *)a)->start - ((const Note *)b)->start;
}

static void sort_notes(Tune *tune)
{
    if (tune->notes)
        qsort(tune->notes, (size_t)tune->note_count, sizeof *tune->notes, compare_starts);
}

Tune arrange_song(Arranger *arranger, const Section *const *form, int count)
{
    Tune song = {.name = "song", .loops = true};
    for (int i = 0; i < count; i++) {
        for (int part = 0; part < form[i]->part_count; part++) {
            if (!add_repeating_part(arranger, &song, form[i], &form[i]->parts[part]))
                return song;
        }
        song.length += time_of(form[i], form[i]->bar_count * form[i]->manner.bar);
    }
    /* The last notes echo into the next time round. */
    for (int i = 0; i < song.note_count; i++)
        song.notes[i].start %= max_int(song.length, 1);
    sort_notes(&song);
    return song;
}

Tune arrange_sound(Arranger *arranger, const Section *sound)
{
    Tune tune = {.name = sound->name};
    bool good = true;
    for (int part = 0; good && part < sound->part_count; part++)
        good = add_phrase(arranger, &tune, sound, &sound->parts[part], 0);
    for (int i = 0; i < tune.note_count; i++) {
        const Note *note = &tune.notes[i];
        tune.length = max_int(tune.length, note->start + note->length + note->instrument->release);
    }
    sort_notes(&tune);
    return tune;
}
