#include "shared/movers.h"

#include "base/tile_values.h"
#include "rules/track.h"
#include "shared/choices.h"

static const char *const speeds[] = {"1", "2", "4", "8"};
static const char *const pauses[] = {"0", "12", "25", "50"};

static const Property mover_properties[] = {
    {"direction", UP, LEFT, RIGHT, direction_names, .shift = MOVER_DIRECTION_SHIFT,
     .is_direction = true},
    {"speed", 0, 3, 1, speeds, .shift = MOVER_SPEED_SHIFT},
    {"pause", 0, 3, 0, pauses, .shift = MOVER_PAUSE_SHIFT},
    {"oneway", 0, 1, 0, no_or_yes, .shift = MOVER_ONE_WAY_SHIFT},
    {"easing", 0, 1, 0, no_or_yes, .shift = MOVER_EASING_SHIFT},
};

static const char *name_of_track(Arena *arena, int number)
{
    Track track = track_of(number, 0);
    return arena_printf(arena, "%d-%d", track.start + 1, track.length);
}

TileKind mover_of_track(Arena *arena, int track)
{
    return (TileKind){"mover",
                      arena_printf(arena, "mover %s", name_of_track(arena, track)),
                      .role = ROLE_MOVER,
                      .variant = track,
                      .art = "mover",
                      PROPERTIES(mover_properties)};
}

TileKind mover_of_any_track(Arena *arena)
{
    enum { THREE_TILES = 3 }; /* "1-3" */
    const char **tracks = ARENA_NEW(arena, const char *, TRACK_COUNT);
    for (int i = 0; i < TRACK_COUNT; i++)
        tracks[i] = name_of_track(arena, i);
    TileKind kind = mover_of_track(arena, 0);
    Property *properties = ARENA_NEW(arena, Property, kind.property_count + 1);
    properties[0] =
        (Property){"track", 0, TRACK_COUNT - 1, THREE_TILES, tracks, .shift = MOVER_TRACK_SHIFT};
    for (int i = 0; i < kind.property_count; i++)
        properties[i + 1] = kind.properties[i];
    kind.label = kind.name;
    kind.properties = properties;
    kind.property_count++;
    return kind;
}

static bool is_flag(const Property *property)
{
    return property->max == 1;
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

static bool read_property(Reader *reader, Tile *tile)
{
    for (int i = 0; i < COUNT(mover_properties); i++) {
        const Property *property = &mover_properties[i];
        bool named = reader_take_whole_words(reader, property->name);
        int value = named && is_flag(property) ? 1 : -1;
        if (!is_flag(property) && (named || property->is_direction))
            take_choice(reader, property->choices, property->max + 1, &value);
        if (value >= 0) {
            *tile = tile_with_value(*tile, property, value);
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

bool read_mover(Reader *reader, int *track, Tile *tile)
{
    int start = 0;
    int length = 0;
    if (!reader_expect_int(reader, "the mover's start", 1, LONGEST_TRACK, &start) ||
        !(reader_take(reader, '-') || reader_expected(reader, "'-', as in 'mover 1-4'")) ||
        !reader_expect_int(reader, "the mover's length", start, LONGEST_TRACK, &length))
        return false;
    *track = length * (length - 1) / 2 + start - 1;
    for (int i = 0; i < COUNT(mover_properties); i++)
        *tile = tile_with_value(*tile, &mover_properties[i], mover_properties[i].initial);
    while (!statement_ends(reader)) {
        if (!read_property(reader, tile))
            return false;
    }
    return true;
}

void write_label(const World *world, Tile tile, Buffer *out)
{
    const TileKind *kind = &world->palette[tile.id];
    if (kind->role != ROLE_MOVER) {
        buffer_printf(out, "%s", kind->label);
        return;
    }
    Track track = track_of(kind->variant, tile.param);
    buffer_printf(out, "mover %d-%d", track.start + 1, track.length);
    for (int i = 0; i < COUNT(mover_properties); i++)
        write_property(&mover_properties[i], tile_value(tile, &mover_properties[i]), out);
}
