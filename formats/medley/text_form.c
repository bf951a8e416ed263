#include "medley/text_form.h"

#include "base/text.h"
#include "medley/palette.h"
#include "medley/tile_words.h"
#include "rules/numbers.h"
#include "shared/choices.h"
#include "shared/legend.h"

#include <ctype.h>
#include <string.h>

/* The rest of the line, up to its comment. A room without a name goes by its number. */
static bool read_name(Reader *reader, const Target *target)
{
    if (statement_ends(reader))
        return true;
    Reader start = *reader;
    const char *end = reader->at;
    while (!statement_ends(reader)) {
        take_word(reader);
        end = reader->at;
    }
    Arena *arena = target->world->arena;
    Bytes name = {start.at, (size_t)(end - start.at)};
    const char *shown = text_printable(arena, name);
    if (strchr(shown, '/') || !bytes_equal(bytes_of(shown), name))
        return reader_expected(&start, "a room's name in UTF-8, without '/' or tabs");
    target->room->name = shown;
    return true;
}

static bool read_colour(Reader *reader, const Target *target)
{
    int colour = 0;
    if (!expect_choice(reader, "a colour", medley_colour_names, MEDLEY_COLOURS, &colour) ||
        !expect_statement_end(reader))
        return false;
    target->room->colour = colour;
    return true;
}

static void spell_name(const Room *room, Lines *lines)
{
    lines_add(lines, "room %s", room->name);
}

static void spell_colour(const Room *room, Lines *lines)
{
    lines_add(lines, "colour %s", medley_colour_names[room->colour]);
}

static const Statement statements[] = {
    {room_words, read_name, spell_name},
    {colour_words, read_colour, spell_colour},
    {music_words, read_music, spell_music},
};

static void define_defaults(Legend *legend)
{
    enum { WIRES = MEDLEY_CIRCUIT + CIRCUIT_WIRES, GATES = MEDLEY_CIRCUIT + CIRCUIT_GATES };
    static const struct {
        const char *symbols;
        Tile first;
    } defaults[] = {
        {".#=^~%:<>JGRXo*CuFdfkr", {MEDLEY_EMPTY}},
        {"KE", {MEDLEY_LOCKS}},
        {"1", {MEDLEY_TELEPORT, 1 << NUMBER_SHIFT}},
        {"2", {MEDLEY_TELEPORT, 2 << NUMBER_SHIFT}},
        {"3", {MEDLEY_TELEPORT, 3 << NUMBER_SHIFT}},
        {"4", {MEDLEY_TELEPORT, 4 << NUMBER_SHIFT}},
        {"s", {MEDLEY_SWITCH, 1 << NUMBER_SHIFT}},
        {"|", {WIRES}},
        {WIRE_SYMBOLS, {WIRES}},
        {"'╰╭╮╯╤╢╧╟\"", {MEDLEY_CIRCUIT + CIRCUIT_AIR_WIRES}},
        {"$┗┏┓┛┳┫┻┣╋", {MEDLEY_CIRCUIT + CIRCUIT_DESTROYABLE_WIRES}},
        {"&", {GATES + GATE_AND * DIRECTION_COUNT + RIGHT}},
        {"O", {GATES + GATE_OR * DIRECTION_COUNT + RIGHT}},
        {"!", {MEDLEY_CIRCUIT + CIRCUIT_NOT}},
        {"L_TzZDVqQ", {MEDLEY_CIRCUIT + CIRCUIT_INPUTS}},
    };
    for (int i = 0; i < COUNT(defaults); i++)
        legend_define(legend, defaults[i].symbols, defaults[i].first);
}

static bool is_all_letters(Bytes word)
{
    for (size_t i = 0; i < word.size; i++) {
        if (!isalpha((unsigned char)word.data[i]))
            return false;
    }
    return word.size > 0;
}

/* Rows may be short, and have '=' for their second cell. So where there is no space beside the
 * '=', a tile's name or several words must follow it. */
static bool is_legend_line(Reader reader)
{
    Reader ahead = reader;
    Bytes first = take_word(&ahead);
    if (reader_take(&ahead, '='))
        return true;
    reader_at_end(&reader);
    text_decode(&reader.at, first.data + first.size);
    if (!reader_take(&reader, '='))
        return false;
    Bytes word = take_word(&reader);
    return is_all_letters(word) && (!statement_ends(&ahead) || medley_has_tile(word));
}

/* A word with more after it is taken for a mistyped statement, not for a row with spaces. */
static bool is_row(Reader reader)
{
    Bytes first = take_word(&reader);
    for (int i = 0; i < COUNT(statements); i++) {
        for (const char *const *word = statements[i].words; *word; word++) {
            if (same_word(first, bytes_of(*word)))
                return false;
        }
    }
    return statement_ends(&reader) || first.size == 1 || !is_all_letters(first);
}

const TextForm medley_text_form = {
    .signature = MEDLEY_SIGNATURE,
    .statements = statements,
    .statement_count = COUNT(statements),
    .blank_room = "room ?",
    .is_legend_line = is_legend_line,
    .is_row = is_row,
    .define_defaults = define_defaults,
    .read_tile = medley_read_tile,
    .write_tile = medley_write_tile,
    .room_pattern = "room NAME",
    .keywords = "'colour', 'music' or 'room'",
    .heights = "1 to 64",
    .sample_tile = "boulder",
};
