#include "jsw/rule_lines.h"

#include "jsw/schema.h"
#include "jsw/settings.h"

#include <string.h>

enum { BORDER, LIVES, CONVEYORS };

static const char *const pull_or_still[] = {"pull", "still"};

static const Property settings[] = {
    [BORDER] = {"border", 0, SCREEN_COLOURS - 1, 0},
    [LIVES] = {"lives", 0, UINT8_MAX, SPARE_LIVES},
    [CONVEYORS] = {"conveyors", 0, 1, 0, pull_or_still},
};

bool jsw_is_rule_line(Reader reader)
{
    return reader_take_words(&reader, "%!") &&
           (reader_take_whole_words(&reader, "rules") ||
            reader_take_whole_words(&reader, "alike") || reader_take_whole_words(&reader, "curve"));
}

static bool read_rules(Reader *reader, SpectrumRules *rules)
{
    int values[] = {rules->border, rules->lives, rules->belts_are_still};
    while (!jsw_only_a_comment_is_left(*reader)) {
        if (!jsw_read_setting(reader, settings, COUNT(settings), values, "or a comment"))
            return false;
    }
    rules->border = (uint8_t)values[BORDER];
    rules->lives = (uint8_t)values[LIVES];
    rules->belts_are_still = (uint8_t)values[CONVEYORS];
    return true;
}

void jsw_make_alike(SpectrumRules *rules, unsigned tiles)
{
    unsigned all = tiles;
    for (int tile = 0; tile < SPECTRUM_TILES; tile++)
        all |= tiles >> tile & 1 ? rules->alike[tile] : 0;
    for (int tile = 0; tile < SPECTRUM_TILES; tile++) {
        if (all >> tile & 1)
            rules->alike[tile] = (uint16_t)(all & ~(1U << tile));
    }
}

static bool read_alike(Reader *reader, SpectrumRules *rules)
{
    unsigned tiles = 0;
    for (int count = 0; count < 2 || !jsw_only_a_comment_is_left(*reader); count++) {
        int tile = 0;
        if (!reader_expect_int(reader, "a tile's digit", 0, SPECTRUM_TILES - 1, &tile))
            return false;
        tiles |= 1U << (tile == TILE_ITEM || tile == TILE_SCENERY ? TILE_AIR : tile);
        reader_take(reader, ',');
    }
    jsw_make_alike(rules, tiles);
    return true;
}

/* "3x1" is 1 1 1. What the list leaves out at its end is 0. */
static bool read_curve(Reader *reader, Curve *curve)
{
    bool is_across = reader_take_whole_words(reader, "across");
    if (!is_across && !reader_take_whole_words(reader, "down"))
        return reader_expected(reader, "across or down");
    uint8_t list[CURVE_LENGTH] = {0};
    for (int count = 0; !jsw_only_a_comment_is_left(*reader); reader_take(reader, ',')) {
        int times = 1;
        int pixels = 0;
        Reader ahead = *reader;
        if (reader_take_int(&ahead, &pixels) && reader_take_words(&ahead, "x")) {
            times = pixels;
            *reader = ahead;
        }
        if (!reader_expect_int(reader, "a step of the curve", 0, UINT8_MAX, &pixels))
            return false;
        if (times < 1 || times > CURVE_LENGTH - count) {
            report_error(reader->diagnostics, reader_spot(reader),
                         "a curve has up to %d steps, each given at least once", CURVE_LENGTH);
            return false;
        }
        memset(&list[count], pixels, (size_t)times);
        count += times;
    }
    memcpy(is_across ? curve->across : curve->down, list, sizeof list);
    return true;
}

bool jsw_read_rule_line(Reader *reader, SpectrumRules *rules, bool *is_switched_on)
{
    reader_take_words(reader, "%!");
    if (reader_take_whole_words(reader, "alike"))
        return read_alike(reader, rules);
    if (reader_take_whole_words(reader, "curve"))
        return read_curve(reader, &rules->curve);
    if (!reader_take_whole_words(reader, "rules 1984"))
        return reader_expected(reader, "'rules 1984'");
    *is_switched_on = true;
    return read_rules(reader, rules);
}

static const char *write_rules(Arena *arena, const SpectrumRules *rules)
{
    const int values[] = {rules->border, rules->lives, rules->belts_are_still};
    Buffer line = {.arena = arena};
    buffer_printf(&line, "%%!rules 1984");
    for (int i = 0; i < COUNT(settings); i++) {
        if (values[i] != settings[i].initial)
            jsw_write_setting(&line, &settings[i], values[i]);
    }
    return line.data;
}

static const char *write_alike(Arena *arena, unsigned tiles)
{
    Buffer line = {.arena = arena};
    buffer_printf(&line, "%%!alike");
    for (int tile = 0; tile < SPECTRUM_TILES; tile++) {
        if (tiles >> tile & 1)
            buffer_printf(&line, " %d", tile);
    }
    return line.data;
}

static const char *write_curve(Arena *arena, const char *word, const uint8_t *list)
{
    Buffer line = {.arena = arena};
    buffer_printf(&line, "%%!curve %s", word);
    for (int at = 0, times = 1; at < CURVE_LENGTH; at += times) {
        for (times = 1; at + times < CURVE_LENGTH && list[at + times] == list[at];)
            times++;
        if (times > 1)
            buffer_printf(&line, " %dx%d", times, list[at]);
        else
            buffer_printf(&line, " %d", list[at]);
    }
    return line.data;
}

Lines jsw_write_rule_lines(Arena *arena, const SpectrumRules *rules)
{
    Lines lines = {.arena = arena};
    lines_add(&lines, "%s", write_rules(arena, rules));
    for (int tile = 0; tile < SPECTRUM_TILES; tile++) {
        bool is_first_of_its_like = rules->alike[tile] % (1U << tile) == 0;
        if (rules->alike[tile] && is_first_of_its_like)
            lines_add(&lines, "%s", write_alike(arena, rules->alike[tile] | 1U << tile));
    }
    Curve usual = jsw_usual_rules().curve;
    if (memcmp(&rules->curve, &usual, sizeof usual) != 0) {
        lines_add(&lines, "%s", write_curve(arena, "across", rules->curve.across));
        lines_add(&lines, "%s", write_curve(arena, "down", rules->curve.down));
    }
    return lines;
}
