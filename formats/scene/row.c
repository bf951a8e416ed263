#include "scene/row.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { THOUSAND = 1000 };

/* How many thousandths a field's value counts in. */
static int unit_of(const Property *field)
{
    return field->decimals ? 1 : THOUSAND;
}

static const char *number_text(Arena *arena, const Property *field, int value)
{
    if (!field->decimals)
        return arena_printf(arena, "%d", value);
    char *text = arena_printf(arena, "%s%d.%03d", value < 0 ? "-" : "", abs(value) / THOUSAND,
                              abs(value) % THOUSAND);
    char *last = text + strlen(text) - 1;
    while (*last == '0')
        last--;
    last[*last != '.'] = '\0';
    return text;
}

/* "-1.5" or "-1,5" in thousandths. Digits past what any field allows are dropped. */
static bool parse_number(Bytes text, long long *thousandths)
{
    const long long huge = 1000LL * 1000 * 1000 * THOUSAND;
    const char *at = text.data;
    const char *end = at + text.size;
    bool negative = at < end && *at == '-';
    at += at < end && (*at == '-' || *at == '+');

    long long value = 0;
    int digits = 0;
    for (; at < end && isdigit((unsigned char)*at); at++, digits++)
        value = value < huge ? value * 10 + (*at - '0') * THOUSAND : huge;
    at += at < end && (*at == '.' || *at == ',');
    for (int worth = THOUSAND / 10; at < end && isdigit((unsigned char)*at); at++, digits++) {
        value += (*at - '0') * worth;
        worth /= 10;
    }
    *thousandths = negative ? -value : value;
    return digits > 0 && at == end;
}

/* Up to the next bar, without the spaces around it. */
static Bytes peek_field(Reader *reader)
{
    reader_at_end(reader);
    const char *end = reader->at;
    while (end < reader->end && *end != '|')
        end++;
    while (end > reader->at && isblank((unsigned char)end[-1]))
        end--;
    return (Bytes){reader->at, (size_t)(end - reader->at)};
}

static int read_value(const Reader *reader, const Property *field, Bytes text)
{
    Diagnostics *diagnostics = reader->diagnostics;
    int quoted = quoted_length(text);
    long long thousandths = 0;
    if (!parse_number(text, &thousandths)) {
        report_error(diagnostics, reader_spot(reader), "expected a number for %s, but found '%.*s'",
                     field->name, quoted, text.data);
        return field->initial;
    }
    int unit = unit_of(field);
    long long value = (thousandths + (thousandths < 0 ? -unit : unit) / 2) / unit;
    if (value < field->min || value > field->max) {
        report_error(diagnostics, reader_spot(reader), "%s is %.*s; expected %s to %s", field->name,
                     quoted, text.data, number_text(diagnostics->arena, field, field->min),
                     number_text(diagnostics->arena, field, field->max));
        return value < field->min ? field->min : field->max;
    }
    if (thousandths % unit != 0)
        report_warning(diagnostics, reader_spot(reader),
                       "%s is %.*s; expected a whole number, so it counts as %lld", field->name,
                       quoted, text.data, value);
    return (int)value;
}

/* A bar at the end of the line starts no field. */
static int count_fields(Reader reader)
{
    int count = 0;
    for (; !reader_at_end(&reader); count++) {
        reader.at += peek_field(&reader).size;
        reader_take(&reader, '|');
    }
    return count;
}

Row scene_read_row(Reader *reader, const RowForm *form)
{
    int errors = reader->diagnostics->errors;
    int count = count_fields(*reader);
    Row row = {.whole = {reader_offset(reader), reader_line_span(reader).end}};
    if (count != form->count)
        report_error(reader->diagnostics, reader_spot(reader),
                     "expected %d fields with '|' between them (%s), but found %d", form->count,
                     form->what, count);

    for (int i = 0; i < form->count; i++) {
        Bytes text = peek_field(reader);
        row.fields[i] = (Span){reader_offset(reader), reader_offset(reader) + text.size};
        /* Without a single bar, the line has another separator, and one error says it all. */
        bool is_there = i < count && count > 1;
        row.values[i] =
            is_there ? read_value(reader, &form->fields[i], text) : form->fields[i].initial;
        reader->at += text.size;
        reader_take(reader, '|');
    }
    row.is_sound = reader->diagnostics->errors == errors;
    return row;
}

const char *scene_row_text(Arena *arena, const RowForm *form, const int *values)
{
    Buffer text = {.arena = arena};
    for (int i = 0; i < form->count; i++)
        buffer_printf(&text, "%s%s", i ? "|" : "", number_text(arena, &form->fields[i], values[i]));
    return text.data;
}

void scene_patch_row(Patch *patch, const RowForm *form, const Row *row, const int *values)
{
    for (int i = 0; i < form->count; i++) {
        if (values[i] == row->values[i])
            continue;
        if (!row->is_sound) {
            patch_replace(patch, row->whole, "%s", scene_row_text(patch->arena, form, values));
            return;
        }
        patch_replace(patch, row->fields[i], "%s",
                      number_text(patch->arena, &form->fields[i], values[i]));
    }
}

const Property *scene_row_misfit(const RowForm *form, const int *values)
{
    for (int i = 0; i < form->count; i++) {
        if (values[i] < form->fields[i].min || values[i] > form->fields[i].max)
            return &form->fields[i];
    }
    return NULL;
}
