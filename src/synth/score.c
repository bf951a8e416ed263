/* Reads a score's statements, a line each. */
#include "base/text.h"
#include "synth/arrange.h"

#include <ctype.h>

enum { MAX_INSTRUMENTS = 64, MAX_SECTIONS = 96, MAX_FORM = 64, MAX_TIME = 5000 };

typedef struct Parser {
    Arena *arena;
    Reader reader;
    Score *score;
    Manner manner;
    Instrument *instruments[MAX_INSTRUMENTS];
    int instrument_count;
    Section *sections[MAX_SECTIONS];
    int section_count;
    const Section *form[MAX_FORM];
    int form_count;
    Part *part; /* the one that a line starting with '|' continues, or NULL */
} Parser;

/* A word that is followed by a number. */
typedef struct Setting {
    const char *name;
    int min, max;
    int *value;
} Setting;

static const struct {
    const char *name;
    int semitones[SCALE_SIZE];
} scales[] = {
    {"major", {0, 2, 4, 5, 7, 9, 11}},    {"minor", {0, 2, 3, 5, 7, 8, 10}},
    {"dorian", {0, 2, 3, 5, 7, 9, 10}},   {"phrygian", {0, 1, 3, 5, 7, 8, 10}},
    {"lydian", {0, 2, 4, 6, 7, 9, 11}},   {"mixolydian", {0, 2, 4, 5, 7, 9, 10}},
    {"harmonic", {0, 2, 3, 5, 7, 8, 11}},
};

/* Takes the next word only if all of it matches. */
static bool take_word(Reader *reader, const char *word)
{
    Reader ahead = *reader;
    bool found = reader_take_words(&ahead, word) &&
                 (ahead.at == ahead.end || isblank((unsigned char)*ahead.at));
    if (found)
        *reader = ahead;
    return found;
}

static const char *take_name(Parser *parser)
{
    Bytes name = reader_take_token(&parser->reader);
    return arena_string(parser->arena, name.data, name.size);
}

static const Setting *take_setting(Reader *reader, const Setting *settings, int count)
{
    for (int i = 0; i < count; i++) {
        if (take_word(reader, settings[i].name))
            return &settings[i];
    }
    return NULL;
}

static bool read_value(Reader *reader, const Setting *setting)
{
    return reader_expect_int(reader, setting->name, setting->min, setting->max, setting->value);
}

static bool has_room(Parser *parser, int count, int most, const char *what)
{
    if (count == most)
        report_error(parser->reader.diagnostics, reader_spot(&parser->reader),
                     "this passes the limit of %d %s", most, what);
    return count < most;
}

/* The latest definition of a name wins, so a song can have its own version of a shared one. */
static const Instrument *take_instrument(Parser *parser)
{
    for (int i = parser->instrument_count - 1; i >= 0; i--) {
        if (take_word(&parser->reader, parser->instruments[i]->name))
            return parser->instruments[i];
    }
    return NULL;
}

static const Section *expect_section(Parser *parser)
{
    for (int i = parser->section_count - 1; i >= 0; i--) {
        const Section *section = parser->sections[i];
        if (section->bar_count > 0 && take_word(&parser->reader, section->name))
            return section;
    }
    reader_expected(&parser->reader, "the name of an earlier section that has chords");
    return NULL;
}

static Section *last_section(const Parser *parser)
{
    return parser->section_count ? parser->sections[parser->section_count - 1] : NULL;
}

static bool read_key(Parser *parser)
{
    static const char *const tonics[SEMITONES] = {"C",  "C#", "D",  "Eb", "E",  "F",
                                                  "F#", "G",  "Ab", "A",  "Bb", "B"};
    int tonic = 0;
    while (tonic < SEMITONES && !take_word(&parser->reader, tonics[tonic]))
        tonic++;
    if (tonic == SEMITONES)
        return reader_expected(&parser->reader, "one of C C# D Eb E F F# G Ab A Bb B");
    for (int i = 0; i < COUNT(scales); i++) {
        if (take_word(&parser->reader, scales[i].name)) {
            parser->manner.key = (Key){tonic, scales[i].semitones};
            return true;
        }
    }
    return reader_expected(&parser->reader, "a scale such as 'major' or 'dorian'");
}

/* An instrument starts from a bare wave, or from another instrument. */
static bool read_origin(Parser *parser, Instrument *instrument)
{
    for (int kind = 0; kind < WAVE_KIND_COUNT; kind++) {
        if (take_word(&parser->reader, wave_name(kind))) {
            *instrument = (Instrument){
                .wave_kind = kind, .volume = 30, .octave = 4, .release = 10, .sustain = 100};
            return true;
        }
    }
    const Instrument *other = take_instrument(parser);
    if (!other)
        return reader_expected(&parser->reader, "a wave such as 'square', or an instrument");
    *instrument = *other;
    return true;
}

static bool read_instrument_settings(Reader *reader, Instrument *instrument)
{
    const Setting settings[] = {
        {"volume", 0, 100, &instrument->volume},
        {"octave", 0, 8, &instrument->octave},
        {"attack", 0, MAX_TIME, &instrument->attack},
        {"decay", 0, MAX_TIME, &instrument->decay},
        {"sustain", 0, 100, &instrument->sustain},
        {"release", 0, MAX_TIME, &instrument->release},
        {"mellow", 0, MAX_TIME, &instrument->mellow},
        {"vibrato", 0, 1200, &instrument->vibrato},
        {"drop", -48, 48, &instrument->drop},
        {"echo", 0, 32, &instrument->echo},
    };
    while (!reader_at_end(reader)) {
        const Setting *setting = take_setting(reader, settings, COUNT(settings));
        if (!setting)
            return reader_expected(reader, "a setting such as 'volume' or 'decay'");
        if (!read_value(reader, setting))
            return false;
    }
    return true;
}

static bool read_instrument(Parser *parser)
{
    Instrument *instrument = ARENA_NEW(parser->arena, Instrument, 1);
    const char *name = take_name(parser);
    if (!has_room(parser, parser->instrument_count, MAX_INSTRUMENTS, "instruments") ||
        !read_origin(parser, instrument))
        return false;
    instrument->name = name;
    parser->instruments[parser->instrument_count++] = instrument;
    return read_instrument_settings(&parser->reader, instrument);
}

static bool continue_part(Parser *parser)
{
    return phrase_read(&parser->part->phrase, parser->arena, &parser->reader,
                       last_section(parser)->manner.bar);
}

/* An instrument has one part in a section: a second replaces the first. */
static bool read_part(Parser *parser, const char *expected)
{
    Section *section = last_section(parser);
    reader_at_end(&parser->reader);
    Spot spot = reader_spot(&parser->reader);
    const Instrument *instrument = section ? take_instrument(parser) : NULL;
    if (!instrument)
        return reader_expected(&parser->reader, expected);
    int slot = 0;
    while (slot < section->part_count && section->parts[slot].instrument != instrument)
        slot++;
    if (!has_room(parser, slot, MAX_PARTS, "parts in a section"))
        return false;
    section->part_count = max_int(section->part_count, slot + 1);
    parser->part = &section->parts[slot];
    *parser->part =
        (Part){instrument, take_word(&parser->reader, "follows"), {.note_length = 1}, spot};
    return continue_part(parser);
}

static Section *add_section(Parser *parser)
{
    if (reader_at_end(&parser->reader)) {
        reader_expected(&parser->reader, "a name");
        return NULL;
    }
    if (!has_room(parser, parser->section_count, MAX_SECTIONS, "sections and sounds"))
        return NULL;
    Section *section = ARENA_NEW(parser->arena, Section, 1);
    *section = (Section){.name = take_name(parser), .manner = parser->manner};
    parser->part = NULL;
    return parser->sections[parser->section_count++] = section;
}

static bool read_section(Parser *parser)
{
    Section *section = add_section(parser);
    if (!section || !take_word(&parser->reader, "like"))
        return section != NULL;
    const Section *other = expect_section(parser);
    if (!other)
        return false;
    const char *name = section->name;
    *section = *other;
    section->name = name;
    section->manner = parser->manner;
    return true;
}

static bool read_sound(Parser *parser)
{
    Section *sound = add_section(parser);
    if (!sound)
        return false;
    sound->is_sound = true;
    return read_part(parser, "an instrument");
}

static bool read_chords(Parser *parser)
{
    Section *section = last_section(parser);
    if (!section || section->is_sound) {
        report_error(parser->reader.diagnostics, reader_spot(&parser->reader),
                     "these chords belong to no section; expected 'section NAME' above them");
        return false;
    }
    section->bar_count = 0;
    do {
        int root = 1;
        if (!has_room(parser, section->bar_count, MAX_BARS, "bars in a section") ||
            !reader_expect_int(&parser->reader, "a chord's root", 1, SCALE_SIZE, &root))
            return false;
        section->chords[section->bar_count++] = root - 1;
    } while (!reader_at_end(&parser->reader));
    return true;
}

static bool read_form(Parser *parser)
{
    do {
        const Section *section = expect_section(parser);
        if (!section || !has_room(parser, parser->form_count, MAX_FORM, "sections in the form"))
            return false;
        parser->form[parser->form_count++] = section;
    } while (!reader_at_end(&parser->reader));
    return true;
}

static bool read_statement(Parser *parser)
{
    static const struct {
        const char *word;
        bool (*read)(Parser *parser);
    } statements[] = {
        {"key", read_key},       {"instrument", read_instrument}, {"section", read_section},
        {"chords", read_chords}, {"sound", read_sound},           {"form", read_form},
    };
    const Setting settings[] = {
        {"tempo", 30, 400, &parser->manner.tempo},
        {"bar", 1, MAX_PHRASE_STEPS / MAX_BARS, &parser->manner.bar},
        {"swing", 0, 50, &parser->manner.swing},
        {"volume", 0, 200, &parser->manner.volume},
        {"music", 1, SONG_COUNT, &parser->score->music},
    };
    for (int i = 0; i < COUNT(statements); i++) {
        if (take_word(&parser->reader, statements[i].word))
            return statements[i].read(parser);
    }
    const Setting *setting = take_setting(&parser->reader, settings, COUNT(settings));
    if (setting)
        return read_value(&parser->reader, setting);
    Reader ahead = parser->reader;
    if (parser->part && reader_take(&ahead, '|'))
        return continue_part(parser);
    return read_part(parser, "a keyword or, in a section, an instrument");
}

static void read_source(Parser *parser, const Source *source, Diagnostics *diagnostics)
{
    Reader *reader = &parser->reader;
    for (*reader = reader_open(source, diagnostics); reader_next_filled_line(reader);) {
        if (!reader_take(reader, '#') && read_statement(parser) && !reader_at_end(reader))
            reader_expected(reader, "the end of the line");
    }
}

static void arrange(const Parser *parser, Diagnostics *diagnostics)
{
    Arranger arranger = {.arena = parser->arena, .diagnostics = diagnostics};
    Score *score = parser->score;
    score->song = arrange_song(&arranger, parser->form, parser->form_count);
    for (int i = 0; i < parser->section_count; i++) {
        if (parser->sections[i]->is_sound)
            *ARENA_PUSH(parser->arena, score->sounds, score->sound_count) =
                arrange_sound(&arranger, parser->sections[i]);
    }
}

const Score *score_parse(Arena *arena, const Source *sources, int count, Diagnostics *diagnostics)
{
    Parser parser = {
        .arena = arena,
        .score = ARENA_NEW(arena, Score, 1),
        .manner = {.key.scale = scales[0].semitones, .tempo = 120, .bar = 16, .volume = 100},
    };
    parser.score->music = 1;
    int earlier_errors = diagnostics->errors;
    for (int i = 0; i < count; i++)
        read_source(&parser, &sources[i], diagnostics);
    if (diagnostics->errors == earlier_errors)
        arrange(&parser, diagnostics);
    return diagnostics->errors == earlier_errors ? parser.score : NULL;
}

const Tune *score_find_sound(const Score *score, const char *name)
{
    for (int i = 0; i < score->sound_count; i++) {
        if (text_compare(score->sounds[i].name, name) == 0)
            return &score->sounds[i];
    }
    return NULL;
}
