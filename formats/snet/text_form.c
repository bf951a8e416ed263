#include "snet/text_form.h"

#include "base/text.h"
#include "rules/parts.h"
#include "shared/circuit_tiles.h"
#include "shared/legend.h"
#include "shared/movers.h"
#include "snet/palette.h"

#include <ctype.h>

enum { CHANNELS = 3, LAYER_WORD = FIGURE_RING + 1 };

/* The figures by their types, and then the word that starts a layer. */
static const char *const scenery_words[] = {
    "rectangle",      "ellipse", "triangle up", "triangle down", "triangle left",
    "triangle right", "diamond", "ring",        "layer",         NULL,
};

/* "3,4" or "3x4". */
static bool read_pair(Reader *reader, const char *what, const char *between, int min, int max,
                      Point *pair)
{
    return reader_expect_int(reader, what, min, max, &pair->x) &&
           (reader_take_words(reader, between) ||
            reader_expected(reader,
                            *between == ',' ? "',' and a second number" : "'x' and a height")) &&
           reader_expect_int(reader, what, min, max, &pair->y);
}

/* A digit each for red, green and blue. */
static bool read_colour(Reader *reader, int most, const char *what, uint8_t channels[CHANNELS])
{
    Reader ahead = *reader;
    Bytes digits = take_word(&ahead);
    for (size_t i = 0; i < CHANNELS; i++) {
        if (digits.size != CHANNELS || digits.data[i] < '0' || digits.data[i] > '0' + most)
            return reader_expected(reader, what);
        channels[i] = (uint8_t)(digits.data[i] - '0');
    }
    *reader = ahead;
    return true;
}

static bool read_place(Reader *reader, const Target *target)
{
    Point screens = {0};
    reader_take_whole_words(reader, "at");
    if (!read_pair(reader, "the room's place", ",", 0, SNET_MAP_SCREENS - 1, &screens) ||
        !expect_statement_end(reader))
        return false;
    target->room->place = point_scale(screens, SNET_SCREEN);
    return true;
}

static bool read_room_colour(Reader *reader, const Target *target)
{
    uint8_t rgb[CHANNELS] = {0};
    if (!read_colour(reader, 3, "three digits from 0 to 3 for red, green and blue", rgb) ||
        !expect_statement_end(reader))
        return false;
    target->room->colour = rgb[0] << 4 | rgb[1] << 2 | rgb[2];
    return true;
}

static bool read_drift(Reader *reader, Point *drift)
{
    Reader start = *reader;
    return read_pair(reader, "the drift", ",", MIN_DRIFT, MAX_DRIFT, drift) &&
           ((drift->x % DRIFT_STEP == 0 && drift->y % DRIFT_STEP == 0) ||
            reader_expected(&start, "a drift of even numbers"));
}

static bool read_layer(Reader *reader, Room *room, Arena *arena)
{
    Layer layer = {0};
    bool is_sound = expect_below_limit(reader, room->layer_count, MAX_LAYERS, "layers a room") &&
                    read_pair(reader, "the layer's size", "x", 1, MAX_LAYER_SIDE, &layer.size);
    while (is_sound && !statement_ends(reader)) {
        if (reader_take_whole_words(reader, "drift"))
            is_sound = read_drift(reader, &layer.drift);
        else if (reader_take_whole_words(reader, "parallax"))
            is_sound = read_pair(reader, "the parallax", ",", 0, MAX_PARALLAX, &layer.parallax);
        else
            is_sound = reader_expected(reader, "'drift' or 'parallax'");
    }
    if (is_sound)
        *ARENA_PUSH(arena, room->layers, room->layer_count) = layer;
    return is_sound;
}

static bool read_figure(Reader *reader, Room *room, Arena *arena, int type)
{
    if (room->layer_count == 0) {
        report_error(reader->diagnostics, reader_spot(reader),
                     "this figure is in no layer; expected a 'layer' line above it");
        return false;
    }
    Layer *layer = &room->layers[room->layer_count - 1];
    Point at = {0};
    Point size = {0};
    uint8_t rgb[CHANNELS] = {0};
    if (!expect_below_limit(reader, layer->figure_count, MAX_FIGURES, "figures a layer") ||
        !read_pair(reader, "the figure's place", ",", 0, MAX_FIGURE_PLACE, &at) ||
        !read_pair(reader, "the figure's size", "x", 1, MAX_FIGURE_SIDE, &size) ||
        !read_colour(reader, MAX_FIGURE_INK, "three digits from 0 to 7 for red, green and blue",
                     rgb) ||
        !expect_statement_end(reader))
        return false;
    *ARENA_PUSH(arena, layer->figures, layer->figure_count) = (Figure){
        .type = type,
        .red = rgb[0],
        .green = rgb[1],
        .blue = rgb[2],
        .x = at.x,
        .y = at.y,
        .w = size.x,
        .h = size.y,
    };
    return true;
}

static bool read_scenery(Reader *reader, const Target *target)
{
    return target->word == LAYER_WORD
               ? read_layer(reader, target->room, target->world->arena)
               : read_figure(reader, target->room, target->world->arena, target->word);
}

static void spell_place(const Room *room, Lines *lines)
{
    lines_add(lines, "room at %d,%d", room->place.x / SNET_SCREEN, room->place.y / SNET_SCREEN);
}

static void spell_colour(const Room *room, Lines *lines)
{
    lines_add(lines, "colour %d%d%d", room->colour >> 4, room->colour >> 2 & 3, room->colour & 3);
}

static void spell_scenery(const Room *room, Lines *lines)
{
    for (int i = 0; i < room->layer_count; i++) {
        const Layer *layer = &room->layers[i];
        lines_add(lines, "layer %dx%d drift %d,%d parallax %d,%d", layer->size.x, layer->size.y,
                  layer->drift.x, layer->drift.y, layer->parallax.x, layer->parallax.y);
        for (int j = 0; j < layer->figure_count; j++) {
            Figure f = layer->figures[j];
            lines_add(lines, "  %s %d,%d %dx%d %d%d%d", scenery_words[f.type], f.x, f.y, f.w, f.h,
                      f.red, f.green, f.blue);
        }
    }
}

static void define_defaults(Legend *legend)
{
    static const struct {
        uint16_t first;
        const char *symbols;
    } defaults[] = {
        {SNET_WIRES, "|"},
        {SNET_EMPTY, ".#\\/7PabcdABCDefghEFGH_]\"[^~%="},
        {SNET_WIRES, WIRE_SYMBOLS},
        {SNET_AIR_WIRES, ":╰╭╮╯╤╢╧╟*"},
        {SNET_DESTROYABLE_WIRES, "$┗┏┓┛┳┫┻┣╋"},
        {SNET_GATES + GATE_AND * DIRECTION_COUNT + RIGHT, "&"},
        {SNET_GATES + GATE_OR * DIRECTION_COUNT + RIGHT, "O"},
        {SNET_GATES + GATE_XOR * DIRECTION_COUNT + RIGHT, "X"},
        {SNET_NOT, "!>LnTzZIVqQJRM123mvi@"},
    };
    for (int i = 0; i < COUNT(defaults); i++)
        legend_define(legend, defaults[i].symbols, (Tile){defaults[i].first});
}

static bool read_tile(Reader *reader, World *world, Tile *tile)
{
    if (reader_take_whole_words(reader, "mover")) {
        int track = 0;
        bool is_sound = read_mover(reader, &track, tile);
        tile->id = (uint16_t)(SNET_MOVERS + track);
        return is_sound;
    }
    for (int id = 0; id < SNET_TILE_COUNT; id++) {
        Reader ahead = *reader;
        if (!snet_is_mover(id) && reader_take_whole_words(&ahead, world->palette[id].label) &&
            statement_ends(&ahead)) {
            *reader = ahead;
            tile->id = (uint16_t)id;
            return true;
        }
    }
    return reader_expected(reader, "a tile's whole name, such as 'bull', 'and up' or 'mover 1-4'");
}

/* A row may have '=' for its second cell too, but is longer than "k=picker-upper". */
static bool is_legend_line(Reader reader)
{
    Reader ahead = reader;
    if (text_length(reader_take_token(&ahead)) >= SNET_SCREEN)
        return false;
    if (reader_take(&ahead, '='))
        return true;
    text_decode(&reader.at, reader.end);
    return reader_take(&reader, '=') && isalpha((unsigned char)*reader.at);
}

/* No other statement begins with so long a word. */
static bool is_row(Reader reader)
{
    enum { LONGEST_KEYWORD = 9 };
    return text_length(take_word(&reader)) > LONGEST_KEYWORD;
}

static const Statement statements[] = {
    {room_words, read_place, spell_place},
    {colour_words, read_room_colour, spell_colour},
    {music_words, read_music, spell_music},
    {scenery_words, read_scenery, spell_scenery, .repeats = true},
};

const TextForm snet_text_form = {
    .signature = SNET_SIGNATURE,
    .statements = statements,
    .statement_count = COUNT(statements),
    .blank_room = "room at 0,0",
    .is_legend_line = is_legend_line,
    .is_row = is_row,
    .define_defaults = define_defaults,
    .read_tile = read_tile,
    .write_tile = write_label,
    .room_pattern = "room at X,Y",
    .keywords = "'colour', 'music', 'layer', a figure or 'room'",
    .heights = "16, 32, 48 or 64",
    .sample_tile = "bull",
};
