#include "jsw/things.h"

#include "jsw/schema.h"

/* How a kind's line begins, and which coordinates it must give. The others are 1 if left out. */
typedef struct Spelling {
    const char *words;
    bool needs_x, needs_y;
} Spelling;

static const Spelling spellings[THING_KINDS] = {
    [THING_HORIZONTAL] = {"guardian horizontal", true, true},
    [THING_VERTICAL] = {"guardian vertical", true, true},
    [THING_ARROW] = {"arrow", false, true},
    [THING_ROPE] = {"rope", true, false},
};

static const Property column = {"x", 1, SCREEN_WIDTH};
static const Property row = {"y", 1, SCREEN_HEIGHT};

static bool take_key(Reader *reader, const char *key)
{
    Reader ahead = *reader;
    if (!reader_take_words(&ahead, key) || !reader_take(&ahead, '='))
        return false;
    *reader = ahead;
    return true;
}

/* Frees the list, since a file may have a million such mistakes. */
static bool expected_one_of(Reader *reader, const Buffer *list)
{
    reader_expected(reader, list->data);
    arena_free(list->arena);
    return false;
}

static bool read_value(Reader *reader, const Property *property, int *value)
{
    if (!property->choices)
        return reader_expect_int(reader, property->name, property->min, property->max, value);

    for (int i = 0; i <= property->max; i++) {
        if (reader_take_whole_words(reader, property->choices[i])) {
            *value = i;
            return true;
        }
    }
    Buffer choices = {.arena = arena_new()};
    for (int i = 0; i < property->max; i++)
        buffer_printf(&choices, "%s%s", i > 0 ? ", " : "", property->choices[i]);
    buffer_printf(&choices, " or %s", property->choices[property->max]);
    return expected_one_of(reader, &choices);
}

/* One "key=value". `place` counts from 1. */
static bool read_setting(Reader *reader, const ThingKind *kind, Thing *thing, Point *place)
{
    if (take_key(reader, column.name))
        return read_value(reader, &column, &place->x);
    if (take_key(reader, row.name))
        return read_value(reader, &row, &place->y);
    for (int i = 0; i < kind->property_count; i++) {
        if (take_key(reader, kind->properties[i].name))
            return read_value(reader, &kind->properties[i], &thing->values[i]);
    }
    Buffer keys = {.arena = arena_new()};
    for (int i = 0; i < kind->property_count; i++)
        buffer_printf(&keys, "%s=, ", kind->properties[i].name);
    buffer_printf(&keys, "x= or y=");
    return expected_one_of(reader, &keys);
}

static bool only_a_comment_is_left(Reader reader)
{
    return reader_at_end(&reader) || reader_take(&reader, '%');
}

static bool read_settings(Reader *reader, Thing *thing)
{
    const Spelling *spelling = &spellings[thing->kind];
    const ThingKind *kind = &jsw_thing_kinds[thing->kind];
    Point place = {!spelling->needs_x, !spelling->needs_y};
    while (!only_a_comment_is_left(*reader)) {
        if (!read_setting(reader, kind, thing, &place))
            return false;
    }
    thing->at = (Point){place.x - 1, place.y - 1};
    if (place.x == 0 || place.y == 0)
        return reader_expected(reader, place.x == 0 ? "its column, x=" : "its row, y=");
    return true;
}

static bool add_thing(Reader *reader, World *world, Room *room, int kind, size_t start)
{
    if (room->thing_count == MAX_THINGS) {
        report_error(reader->diagnostics, reader_spot(reader),
                     "the screen passes the limit of %d things", MAX_THINGS);
        return false;
    }
    Thing thing = thing_new(world, kind);
    if (!read_settings(reader, &thing))
        return false;
    thing.written = (Span){start, reader_offset(reader)};
    *ARENA_PUSH(world->arena, room->things, room->thing_count) = thing;
    return true;
}

bool jsw_read_thing(Reader *reader, World *world, Room *room)
{
    size_t start = reader_offset(reader);
    reader_take_words(reader, "%!");
    for (int kind = THING_START + 1; kind < THING_KINDS; kind++) {
        if (reader_take_whole_words(reader, spellings[kind].words))
            return add_thing(reader, world, room, kind, start);
    }
    if (reader_take_whole_words(reader, "guardian"))
        return reader_expected(reader, "horizontal or vertical");
    report_warning(reader->diagnostics, reader_spot(reader),
                   "this line is taken for a comment; expected guardian, arrow, rope or song");
    return true;
}

const char *jsw_write_thing(Arena *arena, const Thing *thing)
{
    const Spelling *spelling = &spellings[thing->kind];
    const ThingKind *kind = &jsw_thing_kinds[thing->kind];
    Buffer line = {.arena = arena};
    buffer_printf(&line, "%%!%s", spelling->words);
    if (spelling->needs_x || thing->at.x != 0)
        buffer_printf(&line, " %s=%d", column.name, thing->at.x + 1);
    if (spelling->needs_y || thing->at.y != 0)
        buffer_printf(&line, " %s=%d", row.name, thing->at.y + 1);

    for (int i = 0; i < kind->property_count; i++) {
        const Property *property = &kind->properties[i];
        int value = thing->values[i];
        if (property->choices && value >= 0 && value <= property->max)
            buffer_printf(&line, " %s=%s", property->name, property->choices[value]);
        else
            buffer_printf(&line, " %s=%d", property->name, value);
    }
    return line.data;
}
