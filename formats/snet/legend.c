#include "snet/legend.h"

#include "base/text.h"
#include "snet/palette.h"
#include "wuplay/variants.h"

#include <ctype.h>
#include <string.h>

enum {
    SYMBOL_COUNT = 0x10000,
    TILE_KEYS = SNET_TILE_COUNT << 8,
    LONGEST_TRACK = 16,
    NO_MEANING = 0,
    LEVEL_WIRE = '-',
    UPRIGHT_WIRE = '|',
};

/* Each character stands for the id after that of the one before it. */
static const struct {
    int first;
    const char *symbols;
} defaults[] = {
    {SNET_WIRES, "|"},
    {SNET_EMPTY, ".#\\/7PabcdABCDefghEFGH_]\"[^~%="},
    {SNET_WIRES, "-└┌┐┘┬┤┴├+"},
    {SNET_AIR_WIRES, ":╰╭╮╯╤╢╧╟*"},
    {SNET_DESTROYABLE_WIRES, "$┗┏┓┛┳┫┻┣╋"},
    {SNET_GATES + GATE_AND * DIRECTION_COUNT + RIGHT, "&"},
    {SNET_GATES + GATE_OR * DIRECTION_COUNT + RIGHT, "O"},
    {SNET_GATES + GATE_XOR * DIRECTION_COUNT + RIGHT, "X"},
    {SNET_NOT, "!>LnTzZIVqQJRM123mvi@"},
};

/* Where new symbols come from, in order: a room may need one for each of its 4,096 cells. */
static const struct {
    Symbol first, last;
} spares[] = {
    {'a', 'z'}, {'A', 'Z'}, {'0', '9'}, {0xC0, 0x17F}, {0x410, 0x44F}, {0x4E00, 0x9FA5},
};

typedef struct Meaning {
    Symbol symbol;
    Tile tile;
    int hidden_by_symbol, hidden_by_tile; /* what the two indexes held before */
} Meaning;

struct Legend {
    const TileKind *palette;
    Arena *arena;
    Meaning *meanings; /* from 1 */
    int count, capacity;
    int scope_start; /* the first meaning of the head, or of the room */
    bool in_room;
    int spare_range;
    Symbol spare;
    int by_symbol[SYMBOL_COUNT], by_tile[TILE_KEYS];
};

static int key_of(Tile tile)
{
    return tile.id << 8 | tile.param;
}

static void define(Legend *legend, Symbol symbol, Tile tile)
{
    if (legend->count == legend->capacity)
        *ARENA_PUSH(legend->arena, legend->meanings, legend->capacity) = (Meaning){0};
    legend->meanings[legend->count] =
        (Meaning){symbol, tile, legend->by_symbol[symbol], legend->by_tile[key_of(tile)]};
    legend->by_symbol[symbol] = legend->by_tile[key_of(tile)] = legend->count++;
}

Legend *legend_new(Arena *arena, const TileKind *palette)
{
    Legend *legend = ARENA_NEW(arena, Legend, 1);
    legend->palette = palette;
    legend->arena = arena;
    define(legend, NO_SYMBOL, (Tile){0});
    for (int i = 0; i < COUNT(defaults); i++) {
        const char *at = defaults[i].symbols;
        const char *end = at + strlen(at);
        for (int id = defaults[i].first; at < end; id++)
            define(legend, text_decode(&at, end), (Tile){(uint16_t)id});
    }
    legend->scope_start = legend->count;
    return legend;
}

void legend_begin_room(Legend *legend)
{
    if (!legend->in_room)
        legend->scope_start = legend->count;
    legend->in_room = true;
    while (legend->count > legend->scope_start) {
        const Meaning *last = &legend->meanings[--legend->count];
        legend->by_symbol[last->symbol] = last->hidden_by_symbol;
        legend->by_tile[key_of(last->tile)] = last->hidden_by_tile;
    }
    legend->spare_range = 0;
    legend->spare = spares[0].first;
}

const Tile *legend_tile(const Legend *legend, Symbol symbol)
{
    int meaning = symbol < SYMBOL_COUNT ? legend->by_symbol[symbol] : NO_MEANING;
    return meaning == NO_MEANING ? NULL : &legend->meanings[meaning].tile;
}

static int wires_beside(const Legend *legend, const Room *room, Point cell, Direction side)
{
    int count = 0;
    for (int i = 0; i < 2; i++, side = turn_back(side)) {
        Point next = point_step(cell, side);
        Role role = room_contains(room, next)
                        ? legend->palette[room->tiles[room_index(room, next)].id].role
                        : ROLE_NONE;
        count +=
            role == ROLE_WIRE || role == ROLE_GATE || role == ROLE_INPUT || role == ROLE_OUTPUT;
    }
    return count;
}

Symbol legend_symbol(const Legend *legend, const Room *room, Point cell)
{
    Tile tile = room->tiles[room_index(room, cell)];
    int meaning = legend->by_tile[key_of(tile)];
    while (meaning != NO_MEANING && legend->by_symbol[legend->meanings[meaning].symbol] != meaning)
        meaning = legend->meanings[meaning].hidden_by_tile;
    Symbol symbol = legend->meanings[meaning].symbol;

    if (symbol == LEVEL_WIRE && legend_tile(legend, UPRIGHT_WIRE)->id == tile.id &&
        tile.id == SNET_WIRES &&
        wires_beside(legend, room, cell, UP) > wires_beside(legend, room, cell, LEFT))
        return UPRIGHT_WIRE;
    return symbol;
}

void symbol_write(Symbol symbol, Buffer *out)
{
    int following = (symbol >= 0x80) + (symbol >= 0x800);
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0};
    uint8_t bytes[COUNT(leads)];
    for (int i = following; i > 0; i--, symbol >>= 6)
        bytes[i] = 0x80 | (symbol & 0x3F);
    bytes[0] = (uint8_t)(leads[following] | symbol);
    buffer_add(out, bytes, (size_t)following + 1);
}

bool snet_statement_ends(Reader *reader)
{
    return reader_at_end(reader) || *reader->at == SNET_COMMENT;
}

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

static bool read_property(const Legend *legend, Reader *reader, Tile *tile)
{
    const TileKind *kind = &legend->palette[tile->id];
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
            return reader_expected(reader, arena_printf(legend->arena, "a %s of %s, %s, %s or %s",
                                                        property->name, choices[0], choices[1],
                                                        choices[2], choices[3]));
        }
    }
    return reader_expected(reader, "up, right, down, left, speed, pause, oneway or easing");
}

static bool read_mover(const Legend *legend, Reader *reader, Tile *tile)
{
    int start = 0;
    int length = 0;
    if (!reader_expect_int(reader, "the mover's start", 1, LONGEST_TRACK, &start) ||
        !(reader_take(reader, '-') || reader_expected(reader, "'-', as in 'mover 1-4'")) ||
        !reader_expect_int(reader, "the mover's length", start, LONGEST_TRACK, &length))
        return false;
    tile->id = (uint16_t)(SNET_MOVERS + length * (length - 1) / 2 + start - 1);
    const TileKind *kind = &legend->palette[tile->id];
    for (int i = 0; i < kind->property_count; i++)
        set_value(&kind->properties[i], tile, kind->properties[i].initial);
    while (!snet_statement_ends(reader)) {
        if (!read_property(legend, reader, tile))
            return false;
    }
    return true;
}

static bool read_tile(const Legend *legend, Reader *reader, Tile *tile)
{
    if (reader_take_whole_words(reader, "mover"))
        return read_mover(legend, reader, tile);
    for (int id = 0; id < SNET_TILE_COUNT; id++) {
        Reader ahead = *reader;
        if (!snet_is_mover(id) && reader_take_whole_words(&ahead, legend->palette[id].label) &&
            snet_statement_ends(&ahead)) {
            *reader = ahead;
            tile->id = (uint16_t)id;
            return true;
        }
    }
    return reader_expected(reader, "a tile's whole name, such as 'bull', 'and up' or 'mover 1-4'");
}

/* A row may have '=' for its second cell too, but is longer than "k=picker-upper". */
bool legend_is_line(Reader reader)
{
    Reader ahead = reader;
    if (text_length(reader_take_token(&ahead)) >= SNET_SCREEN)
        return false;
    if (reader_take(&ahead, '='))
        return true;
    text_decode(&reader.at, reader.end);
    return reader_take(&reader, '=') && isalpha((unsigned char)*reader.at);
}

static bool is_usable(Symbol symbol)
{
    enum { DELETE = 0x7F, NO_BREAK_SPACE = 0xA0, BYTE_ORDER_MARK = 0xFEFF };
    return symbol > ' ' && (symbol < DELETE || symbol > NO_BREAK_SPACE) && symbol < BYTE_ORDER_MARK;
}

bool legend_read_line(Legend *legend, Reader *reader)
{
    reader_at_end(reader);
    Reader start = *reader;
    Symbol symbol = text_decode(&reader->at, reader->end);
    Tile tile = {0};
    if (!is_usable(symbol) || !reader_take(reader, '='))
        return reader_expected(&start, "one character of UTF-8 before the '='");
    if (!read_tile(legend, reader, &tile))
        return false;
    if (legend->by_symbol[symbol] >= legend->scope_start)
        return reader_expected(&start, "a character that no earlier line here has given a meaning");
    define(legend, symbol, tile);
    return true;
}

/* Where there is none left, the line that is returned does not load, and saving says so. */
static Symbol next_spare(Legend *legend)
{
    while (legend_tile(legend, legend->spare)) {
        if (legend->spare < spares[legend->spare_range].last)
            legend->spare++;
        else if (legend->spare_range + 1 < COUNT(spares))
            legend->spare = spares[++legend->spare_range].first;
        else
            break;
    }
    return legend->spare;
}

const char *legend_invent(Legend *legend, Tile tile, Arena *arena)
{
    const TileKind *kind = &legend->palette[tile.id];
    Symbol symbol = next_spare(legend);
    define(legend, symbol, tile);
    Buffer line = {.arena = arena};
    symbol_write(symbol, &line);
    buffer_printf(&line, " = %s", kind->label);
    for (int i = 0; i < kind->property_count; i++)
        write_property(&kind->properties[i], value_of(&kind->properties[i], tile), &line);
    return line.data;
}
