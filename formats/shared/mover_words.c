#include "shared/mover_words.h"

#include "shared/circuit_tiles.h"

static bool is_flag(const Property *property)
{
    return property->max == 1;
}

static int value_of(const Property *property, Tile tile)
{
    return tile.param >> property->shift & property->max;
}

static void set_value(const Property *property, Tile *tile, int value)
{
    tile->param =
        (uint16_t)((tile->param & ~(property->max << property->shift)) | value << property->shift);
}

/* A direction is written by its value alone, a flag by its name alone, and the rest by both. */
static void write_property(const Property *property, int value, Buffer *out)
{
    if (property->is_direction)
        buffer_printf(out, " %s", property->choices[value]);
    else if (!is_flag(property) && value != property->initial)
        buffer_printf(out, " %s %s", property->name, property->choices[value]);
    else if (is_flag(property) && value)
        buffer_printf(out, " %s", property->name);
}

static int take_choice(Reader *reader, const Property *property)
{
    for (int value = 0; value <= property->max; value++) {
        if (reader_take_whole_words(reader, property->choices[value]))
            return value;
    }
    return -1;
}

static bool read_property(Reader *reader, const World *world, Tile *tile)
{
    const TileKind *kind = &world->palette[tile->id];
    for (const Property *property = kind->properties;
         property < kind->properties + kind->property_count; property++) {
        bool named = reader_take_whole_words(reader, property->name);
        int value = named && is_flag(property) ? 1 : -1;
        if (!is_flag(property) && (named || property->is_direction))
            value = take_choice(reader, property);
        if (value >= 0) {
            set_value(property, tile, value);
            return true;
        }
        if (named) {
            const char *const *choices = property->choices;
            return reader_expected(reader,
                                   arena_printf(reader->diagnostics->arena,
                                                "a %s of %s, %s, %s or %s", property->name,
                                                choices[0], choices[1], choices[2], choices[3]));
        }
    }
    return reader_expected(reader, "up, right, down, left, speed, pause, oneway or easing");
}

bool read_mover(Reader *reader, const World *world, int first, Tile *tile)
{
    int start = 0;
    int length = 0;
    if (!reader_expect_int(reader, "the mover's start", 1, LONGEST_TRACK, &start) ||
        !(reader_take(reader, '-') || reader_expected(reader, "'-', as in 'mover 1-4'")) ||
        !reader_expect_int(reader, "the mover's length", start, LONGEST_TRACK, &length))
        return false;
    tile->id = (uint16_t)(first + length * (length - 1) / 2 + start - 1);
    const TileKind *kind = &world->palette[tile->id];
    for (int i = 0; i < kind->property_count; i++)
        set_value(&kind->properties[i], tile, kind->properties[i].initial);
    while (!statement_ends(reader)) {
        if (!read_property(reader, world, tile))
            return false;
    }
    return true;
}

void write_label(const World *world, Tile tile, Buffer *out)
{
    const TileKind *kind = &world->palette[tile.id];
    buffer_printf(out, "%s", kind->label);
    for (int i = 0; i < kind->property_count; i++)
        write_property(&kind->properties[i], value_of(&kind->properties[i], tile), out);
}
