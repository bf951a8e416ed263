#include "medley/tile_words.h"

#include "base/own_tiles.h"
#include "base/tile_values.h"
#include "medley/palette.h"
#include "rules/track.h"
#include "shared/choices.h"
#include "shared/movers.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>

enum { LONGEST_LABEL = 4 }; /* in words */

/* The words of a label, or of the rest of a line. */
typedef struct Phrase {
    Bytes items[LONGEST_LABEL + 1];
    int count;
} Phrase;

static Phrase phrase_of(Reader reader)
{
    Phrase words = {0};
    while (words.count < COUNT(words.items) && !statement_ends(&reader))
        words.items[words.count++] = take_word(&reader);
    return words;
}

static bool same_in_any_order(const Phrase *typed, const Phrase *label)
{
    int found = 0;
    for (int i = 0; typed->count == label->count && i < label->count; i++) {
        int j = 0;
        while (j < typed->count && !same_word(typed->items[j], label->items[i]))
            j++;
        found += j < typed->count;
    }
    return found == label->count;
}

static void add_choice(Lines *choices, Bytes word)
{
    for (int i = 0; i < choices->count; i++) {
        if (bytes_equal(bytes_of(choices->items[i]), word))
            return;
    }
    lines_add(choices, "%.*s", (int)word.size, word.data);
}

/* As "big bomb" has. Among the choices it is "bomb", and then "big". */
static bool has_its_name_last(const TileKind *kind, const Phrase *label)
{
    return label->count == 2 && same_word(label->items[1], bytes_of(kind->name));
}

/* Points at the first word with which no label goes on, and lists those that could stand there. */
static bool expect_label(Reader *reader, const World *world, const Phrase *typed)
{
    Lines choices = {.arena = arena_new()};
    int depth = 0;
    bool may_end = false;
    for (int id = 0; id < MEDLEY_OWN_TILES; id++) {
        Phrase label = phrase_of(reader_of_line(world->palette[id].label));
        if (has_its_name_last(&world->palette[id], &label) &&
            !same_word(label.items[0], typed->items[0]))
            label = (Phrase){{label.items[1], label.items[0]}, 2};
        int alike = 0;
        while (alike < min_int(label.count, typed->count) &&
               same_word(label.items[alike], typed->items[alike]))
            alike++;
        if (alike > depth) {
            depth = alike;
            choices.count = 0;
            may_end = false;
        }
        if (alike == depth && alike < label.count)
            add_choice(&choices, label.items[alike]);
        may_end |= alike == depth && alike == label.count;
    }
    if (depth == 0 || may_end)
        lines_add(&choices, "%s", may_end ? "the end of the line" : "new");
    for (int i = 0; i < depth; i++)
        take_word(reader);
    expect_one_of(reader, depth == 0 ? "a tile" : NULL, choices.items, choices.count);
    arena_free(choices.arena);
    return false;
}

/* "red key" does for "key red". */
static bool read_label(Reader *reader, const World *world, Tile *tile)
{
    Phrase typed = phrase_of(*reader);
    for (int id = 0; id < MEDLEY_OWN_TILES; id++) {
        Phrase label = phrase_of(reader_of_line(world->palette[id].label));
        if (same_in_any_order(&typed, &label)) {
            tile->id = (uint16_t)id;
            while (!statement_ends(reader))
                take_word(reader);
            return true;
        }
    }
    return expect_label(reader, world, &typed);
}

static bool is_at_number(Reader reader)
{
    return !statement_ends(&reader) && (isdigit((unsigned char)*reader.at) || *reader.at == '-');
}

/* Each property's value in turn, without its name. */
static bool read_values(Reader *reader, const TileKind *kind, Tile *tile)
{
    for (int i = 0; i < kind->property_count; i++) {
        const Property *property = &kind->properties[i];
        char what[32];
        snprintf(what, sizeof what, "the %s's %s", kind->name, property->name);
        if (!property->choices && !is_at_number(*reader))
            return reader_expected(reader, arena_printf(reader->diagnostics->arena, "%s (%d to %d)",
                                                        what, property->min, property->max));
        int value = 0;
        if (property->choices
                ? !expect_choice(reader, what, property->choices, property->max + 1, &value)
                : !reader_expect_int(reader, what, property->min, property->max, &value))
            return false;
        *tile = tile_with_value(*tile, property, value);
    }
    return expect_statement_end(reader);
}

static bool read_traits(Reader *reader, const OwnTiles *own, unsigned *traits)
{
    const char *words[sizeof *traits * CHAR_BIT];
    int count = 0;
    for (; own->words[count].word; count++)
        words[count] = own->words[count].word;
    for (int word = 0; !statement_ends(reader); reader_take(reader, ',')) {
        if (!expect_choice(reader, "a trait", words, count, &word))
            return false;
        *traits |= own->words[word].traits;
    }
    return true;
}

static bool read_own_tile(Reader *reader, World *world, Tile *tile)
{
    const OwnTiles *own = world->schema->own_tiles;
    if (statement_ends(reader))
        return reader_expected(reader, "the new tile's name, as in 'new crate solid'");
    Reader start = *reader;
    Bytes name = take_word(reader);
    TileKind kind = {0};
    const char *word = arena_string(world->arena, name.data, name.size);
    const char *fault = own->define(&kind, world->palette_size, word, 0);
    if (fault) {
        report_error(reader->diagnostics, reader_spot(&start), "'%.*s' cannot be a new tile: %s",
                     quoted_length(name), name.data, fault);
        return false;
    }
    unsigned traits = 0;
    if (!read_traits(reader, own, &traits))
        return false;
    own->define(&kind, world->palette_size, word, traits);
    int id = find_own_tile(world, &kind);
    if (id < 0) {
        if (!expect_below_limit(&start, world->palette_size - own->first, own->most, "new tiles"))
            return false;
        id = add_own_tile(world, &kind);
    }
    tile->id = (uint16_t)id;
    return true;
}

static bool has_values(int id)
{
    return id >= MEDLEY_TELEPORT && id <= MEDLEY_PIECE;
}

bool medley_read_tile(Reader *reader, World *world, Tile *tile)
{
    if (reader_take_whole_words(reader, "new"))
        return read_own_tile(reader, world, tile);
    if (reader_take_whole_words(reader, "mover")) {
        if (!is_at_number(*reader))
            return reader_expected(reader, "the mover's start and length, as in 'mover 1-4 up'");
        int track = 0;
        bool is_sound = read_mover(reader, &track, tile);
        *tile = (Tile){MEDLEY_MOVER, (uint16_t)(tile->param | track << MOVER_TRACK_SHIFT)};
        return is_sound;
    }
    for (tile->id = MEDLEY_TELEPORT; has_values(tile->id); tile->id++) {
        if (reader_take_whole_words(reader, world->palette[tile->id].name))
            return read_values(reader, &world->palette[tile->id], tile);
    }
    return read_label(reader, world, tile);
}

static void write_values(const TileKind *kind, Tile tile, Buffer *out)
{
    buffer_printf(out, "%s", kind->name);
    for (int i = 0; i < kind->property_count; i++) {
        const Property *property = &kind->properties[i];
        if (property->choices)
            buffer_printf(out, " %s", property->choices[tile_value(tile, property)]);
        else
            buffer_printf(out, " %d", tile_value(tile, property));
    }
}

static void write_own_tile(const OwnTiles *own, const TileKind *kind, Buffer *out)
{
    buffer_printf(out, "new %s", kind->name);
    for (int i = 0; own->words[i].word; i++) {
        if (kind->traits & own->words[i].traits)
            buffer_printf(out, " %s", own->words[i].word);
    }
}

void medley_write_tile(const World *world, Tile tile, Buffer *out)
{
    const TileKind *kind = &world->palette[tile.id];
    if (tile.id >= MEDLEY_OWN_TILES)
        write_own_tile(world->schema->own_tiles, kind, out);
    else if (has_values(tile.id))
        write_values(kind, tile, out);
    else
        write_label(world, tile, out);
}
