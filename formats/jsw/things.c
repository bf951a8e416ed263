#include "jsw/things.h"

#include "jsw/rule_lines.h"
#include "jsw/schema.h"
#include "jsw/settings.h"
#include "jsw/sprites.h"
#include "shared/choices.h"

/* How a kind's line begins, and which coordinates it must give. The others are 1 if left out. */
typedef struct Spelling {
    const char *words;
    bool needs_x, needs_y;
    int usual; /* its properties from this one on are written only where they say something */
} Spelling;

static const Spelling spellings[THING_KINDS] = {
    [THING_HORIZONTAL] = {"guardian horizontal", true, true, MAX_PROPERTIES},
    [THING_VERTICAL] = {"guardian vertical", true, true, MAX_PROPERTIES},
    [THING_ARROW] = {"arrow", false, true, MAX_PROPERTIES},
    [THING_ROPE] = {"rope", true, false, MAX_PROPERTIES},
    [THING_1984_HORIZONTAL] = {"guardian horizontal", true, true, GUARDIAN_GLIDES},
    [THING_1984_VERTICAL] = {"guardian vertical", true, true, GUARDIAN_LOWER},
    [THING_1984_ARROW] = {"arrow", false, true, ARROW_DELAY},
    [THING_1984_ROPE] = {"rope", true, false, MAX_PROPERTIES},
    [THING_ITEM] = {"item", true, true},
    [THING_MARIA] = {"maria", true, true, MAX_PROPERTIES},
    [THING_TOILET] = {"toilet", true, true},
};

static const Property column = {"x", 1, SCREEN_WIDTH};
static const Property row = {"y", 1, SCREEN_HEIGHT};

/* A name of the screen's own sprites comes before that of built-in art. */
static bool read_sprite(Reader *reader, const Room *room, const Property *property, Thing *thing)
{
    Reader ahead = *reader;
    char name[SPRITE_NAME_SIZE];
    thing->sprite = jsw_take_sprite_name(&ahead, name) ? room_find_sprite(room, name) : 0;
    if (thing->sprite > 0) {
        *reader = ahead;
        return true;
    }
    int *built_in = &thing->values[GUARDIAN_SPRITE];
    if (room->sprite_count == 0)
        return jsw_read_value(reader, property, built_in);
    return take_choice(reader, property->choices, property->max + 1, built_in) ||
           reader_expected(reader,
                           "the name of one of this screen's sprites, or of a built-in one");
}

/* One "key=value". `place` counts from 1. */
static bool read_setting(Reader *reader, const Room *room, Thing *thing, Point *place)
{
    const ThingKind *kind = &jsw_thing_kinds[thing->kind];
    if (jsw_take_key(reader, column.name))
        return jsw_read_value(reader, &column, &place->x);
    if (jsw_take_key(reader, row.name))
        return jsw_read_value(reader, &row, &place->y);
    if (kind->wears_sprites && jsw_take_key(reader, kind->properties[GUARDIAN_SPRITE].name))
        return read_sprite(reader, room, &kind->properties[GUARDIAN_SPRITE], thing);
    return jsw_read_setting(reader, kind->properties, kind->property_count, thing->values,
                            "x= or y=");
}

static bool read_settings(Reader *reader, const Room *room, Thing *thing)
{
    const Spelling *spelling = &spellings[thing->kind];
    Point place = {!spelling->needs_x, !spelling->needs_y};
    while (!jsw_only_a_comment_is_left(*reader)) {
        if (!read_setting(reader, room, thing, &place))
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
    if (!read_settings(reader, room, &thing))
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
        if (room_admits(room, &jsw_thing_kinds[kind]) &&
            reader_take_whole_words(reader, spellings[kind].words))
            return add_thing(reader, world, room, kind, start);
    }
    for (int kind = THING_ITEM; kind < THING_KINDS; kind++) {
        if (reader_take_whole_words(reader, spellings[kind].words)) {
            report_warning(reader->diagnostics, reader_spot(reader), "%s", NEEDS_RULES);
            return true;
        }
    }
    if (reader_take_whole_words(reader, "guardian"))
        return reader_expected(reader, "horizontal or vertical");
    report_warning(reader->diagnostics, reader_spot(reader),
                   "this line is taken for a comment; expected guardian, arrow, rope, song, "
                   "sprite, first or rules");
    return true;
}

const char *jsw_write_thing(Arena *arena, const Room *room, const Thing *thing)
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
        if (kind->wears_sprites && i == GUARDIAN_SPRITE && thing->sprite > 0 &&
            thing->sprite <= room->sprite_count)
            buffer_printf(&line, " %s=%s", property->name, room->sprites[thing->sprite - 1].name);
        else if (i < spelling->usual || thing->values[i] != property->initial)
            jsw_write_setting(&line, property, thing->values[i]);
    }
    return line.data;
}
