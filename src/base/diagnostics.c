#include "wuplay/diagnostics.h"

#include "base/reader.h"
#include "base/text.h"

/* Of each severity, so that a flood of warnings hides no error. */
enum { MOST_KEPT = 200, LONGEST_LINE = 400 };

/* Turns an offset into a line and a column. Where the last spot lies earlier in the same text,
 * counting goes on from its line. */
static Spot find_line(Spot spot, Spot *last)
{
    Source source = {.shown = spot.path, .bytes = spot.within};
    Reader reader = reader_open(&source, NULL);
    if (last->within.data == spot.within.data && last->within.size == spot.within.size &&
        last->offset <= spot.offset && last->text.data < reader.stop) {
        reader.next = last->text.data;
        reader.number = last->line - 1;
    }
    const char *wanted = spot.within.data + spot.offset;
    while (reader_next_line(&reader) && reader.next <= wanted && reader.next < reader.stop) {}
    if (wanted > reader.line)
        reader.at = wanted;
    Spot found = *last = reader_spot(&reader);
    last->within = spot.within;
    last->offset = spot.offset;
    return spot.has_cell ? spot_with_cell(found, spot.cell) : found;
}

void report(Diagnostics *diagnostics, Severity severity, Spot spot, const char *format,
            va_list arguments)
{
    int *total = severity == SEVERITY_ERROR ? &diagnostics->errors : &diagnostics->warnings;
    if (++*total > MOST_KEPT)
        return;

    Arena *arena = diagnostics->arena;
    if (spot.within.data)
        spot = find_line(spot, &diagnostics->last_found);
    spot.path = text_printable(arena, bytes_of(spot.path ? spot.path : "level"));
    spot.text.size = spot.text.size < LONGEST_LINE ? spot.text.size : LONGEST_LINE;
    spot.text = bytes_of(text_printable(arena, spot.text));
    const char *message = text_printable(arena, bytes_of(arena_vprintf(arena, format, arguments)));
    *ARENA_PUSH(arena, diagnostics->items, diagnostics->count) =
        (Diagnostic){severity, spot, message};
}

void report_error(Diagnostics *diagnostics, Spot spot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, SEVERITY_ERROR, spot, format, arguments);
    va_end(arguments);
}

void report_warning(Diagnostics *diagnostics, Spot spot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, SEVERITY_WARNING, spot, format, arguments);
    va_end(arguments);
}

Spot spot_of_file(const char *shown_path)
{
    return (Spot){.path = shown_path};
}

Spot spot_of_byte(const Source *source, size_t offset)
{
    return (Spot){.path = source->shown, .has_offset = true, .offset = offset};
}

Spot spot_in_text(const Source *source, size_t offset)
{
    return offset <= source->bytes.size
               ? (Spot){.path = source->shown, .offset = offset, .within = source->bytes}
               : spot_of_file(source->shown);
}

Spot spot_with_cell(Spot spot, Point cell)
{
    spot.has_cell = true;
    spot.cell = cell;
    return spot;
}

const char *diagnostic_text(Arena *arena, const Diagnostic *diagnostic)
{
    const Spot *spot = &diagnostic->spot;
    const char *where = "";
    if (spot->line > 0)
        where = arena_printf(arena, ":%d:%d", spot->line, spot->column);
    else if (spot->has_offset)
        where = arena_printf(arena, ":byte %zu", spot->offset);
    return arena_printf(arena, "%s%s: %s: %s", spot->path, where,
                        diagnostic->severity == SEVERITY_ERROR ? "error" : "warning",
                        diagnostic->message);
}

const char *diagnostics_first_error(const Diagnostics *diagnostics)
{
    for (int i = 0; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity == SEVERITY_ERROR)
            return diagnostic_text(diagnostics->arena, &diagnostics->items[i]);
    }
    return NULL;
}
