#include "wuplay/buttons.h"

#include "base/reader.h"

#include <ctype.h>
#include <string.h>

/* In the order of their bits. */
static const char letters[] = "LRUDABCS";

void script_add(Script *script, Buttons buttons, int ticks)
{
    for (int i = 0; i < ticks; i++)
        *ARENA_PUSH(script->arena, script->ticks, script->count) = buttons;
}

static bool take_buttons(Reader *reader, Buttons *buttons)
{
    if (reader_take(reader, '.'))
        return true;
    for (; reader->at < reader->end; reader->at++) {
        const char *letter = memchr(letters, toupper((unsigned char)*reader->at), BUTTON_COUNT);
        if (!letter)
            break;
        *buttons |= (Buttons)(1U << (letter - letters));
    }
    return *buttons != 0;
}

static bool token_goes_on(const Reader *reader)
{
    return reader->at < reader->end && !isspace((unsigned char)*reader->at);
}

static bool parse_token(Script *script, Reader *reader)
{
    static const char expected[] = "buttons out of LRUDABCS or '.', as in 'R*10 RA .*25'";
    Buttons buttons = 0;
    int ticks = 1;
    if (!take_buttons(reader, &buttons))
        return reader_expected(reader, expected);
    if (token_goes_on(reader) && reader_take(reader, '*') && !reader_take_int(reader, &ticks))
        return reader_expected(reader, "a number of ticks after '*'");
    if (token_goes_on(reader))
        return reader_expected(reader, expected);
    if (ticks < 0 || ticks > MAX_REPLAY_TICKS - script->count) {
        report_error(reader->diagnostics, reader_spot(reader),
                     "expected 0 to %d ticks in all: the limit is 24 hours", MAX_REPLAY_TICKS);
        return false;
    }
    script_add(script, buttons, ticks);
    return true;
}

bool script_parse(Script *script, const Source *source, size_t offset, Diagnostics *diagnostics)
{
    Reader reader = reader_open(source, diagnostics);
    while (reader_next_line(&reader)) {
        while (reader_line_span(&reader).start >= offset && !reader_at_end(&reader)) {
            if (!parse_token(script, &reader))
                return false;
        }
    }
    return true;
}

static void write_token(Buffer *out, Buttons buttons, int ticks)
{
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        if (buttons & (1U << bit))
            buffer_add(out, &letters[bit], 1);
    }
    if (!buttons)
        buffer_add(out, ".", 1);
    if (ticks > 1)
        buffer_printf(out, "*%d", ticks);
}

void script_write(const Script *script, Buffer *out)
{
    enum { LINE_WIDTH = 88 };
    size_t line_start = out->size;
    for (int start = 0, end = 0; start < script->count; start = end) {
        while (end < script->count && script->ticks[end] == script->ticks[start])
            end++;
        write_token(out, script->ticks[start], end - start);
        bool ends_line = end == script->count || out->size - line_start > LINE_WIDTH;
        buffer_add(out, ends_line ? "\n" : " ", 1);
        line_start = ends_line ? out->size : line_start;
    }
}
