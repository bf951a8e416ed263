#include "base/patch.h"

#include "base/text.h"

#include <stdlib.h>
/* In the order in which changes at one place are made. */
typedef enum ChangeKind {
    LINE_BEFORE,
    REPLACEMENT,
    LINE_AFTER, /* after a last line that has no line end */
} ChangeKind;

struct Change {
    Span span;
    const char *text;
    ChangeKind kind;
    int order;
};

const char *line_end_of(Bytes source)
{
    for (size_t i = 0; i < source.size && source.data[i] != '\n'; i++) {
        if (source.data[i] == '\r')
            return i + 1 < source.size && source.data[i + 1] == '\n' ? "\r\n" : "\r";
    }
    return "\n";
}

void end_open_line(Buffer *text, const char *line_end)
{
    if (text->size > 0 && !is_line_end(text->data[text->size - 1]))
        buffer_printf(text, "%s", line_end);
}

static size_t start_of_next_line(Bytes source, size_t at)
{
    size_t stop = source.size;
    while (stop > at && source.data[stop - 1] == '\x1A')
        stop--;
    while (at < stop && !is_line_end(source.data[at]))
        at++;
    at += at < stop && source.data[at] == '\r';
    return at + (at < stop && source.data[at] == '\n');
}

static void add_change(Patch *patch, Span span, const char *text, ChangeKind kind)
{
    Change change = {span, text, kind, patch->count};
    *ARENA_PUSH(patch->arena, patch->changes, patch->count) = change;
}

void patch_replace(Patch *patch, Span span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_change(patch, span, arena_vprintf(patch->arena, format, arguments), REPLACEMENT);
    va_end(arguments);
}

void patch_remove_lines(Patch *patch, Span span)
{
    while (span.start > 0 && !is_line_end(patch->source.data[span.start - 1]))
        span.start--;
    add_change(patch, (Span){span.start, start_of_next_line(patch->source, span.end)}, "",
               REPLACEMENT);
}

void patch_add_line(Patch *patch, size_t offset, const char *format, ...)
{
    size_t at = start_of_next_line(patch->source, offset);
    va_list arguments;
    va_start(arguments, format);
    add_change(patch, (Span){at, at}, arena_vprintf(patch->arena, format, arguments),
               at > 0 && !is_line_end(patch->source.data[at - 1]) ? LINE_AFTER : LINE_BEFORE);
    va_end(arguments);
}

/* The old thing, from `first` on, that has this one's line; or -1. */
static int find_line_of(const Room *old, int first, const Thing *thing)
{
    for (int i = first; i < old->thing_count && thing->written.end > 0; i++) {
        if (old->things[i].kind == thing->kind &&
            old->things[i].written.start == thing->written.start)
            return i;
    }
    return -1;
}

static void remove_things(Patch *patch, const Room *old, int kind, int first, int end)
{
    for (int i = first; i < end; i++) {
        if (old->things[i].kind == kind)
            patch_remove_lines(patch, old->things[i].written);
    }
}

size_t patch_things(Patch *patch, const Room *old, const Room *room, int kind, size_t after,
                    const char *(*spell)(Arena *arena, const Thing *thing))
{
    int unused = 0; /* the first old thing that is neither kept nor removed */
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *thing = &room->things[i];
        if (thing->kind != kind)
            continue;
        int own = find_line_of(old, unused, thing);
        if (own < 0) {
            patch_add_line(patch, after, "%s", spell(patch->arena, thing));
            continue;
        }
        remove_things(patch, old, kind, unused, own);
        if (!thing_equal(thing, &old->things[own]))
            patch_replace(patch, old->things[own].written, "%s", spell(patch->arena, thing));
        after = old->things[own].written.end;
        unused = own + 1;
    }
    remove_things(patch, old, kind, unused, old->thing_count);
    return after;
}

static int compare_changes(const void *first, const void *second)
{
    const Change *a = first;
    const Change *b = second;
    if (a->span.start != b->span.start)
        return a->span.start < b->span.start ? -1 : 1;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->order - b->order;
}

Bytes patch_apply(Patch *patch)
{
    if (patch->count == 0)
        return patch->source;
    qsort(patch->changes, (size_t)patch->count, sizeof(Change), compare_changes);

    const char *line_end = line_end_of(patch->source);
    Buffer out = {.arena = patch->arena};
    size_t copied = 0;
    for (const Change *change = patch->changes; change < patch->changes + patch->count; change++) {
        if (change->span.start > copied)
            buffer_add(&out, patch->source.data + copied, change->span.start - copied);
        bool is_line = change->kind != REPLACEMENT;
        if (is_line)
            end_open_line(&out, line_end);
        buffer_printf(&out, "%s%s", change->text, is_line ? line_end : "");
        copied = change->span.end > copied ? change->span.end : copied;
    }
    if (copied < patch->source.size)
        buffer_add(&out, patch->source.data + copied, patch->source.size - copied);
    return buffer_bytes(&out);
}
