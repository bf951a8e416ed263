#include "base/patch.h"

#include "base/reader.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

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

/* It stops where a reader does, so that no line is added after a DOS end-of-file mark. */
static size_t start_of_next_line(const Patch *patch, size_t at)
{
    Bytes source = patch->source;
    size_t stop = patch->is_part || source.size == 0
                      ? source.size
                      : (size_t)(reader_of_bytes(source).stop - source.data);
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
    add_change(patch, (Span){span.start, start_of_next_line(patch, span.end)}, "", REPLACEMENT);
}

void patch_add_line(Patch *patch, size_t offset, const char *format, ...)
{
    size_t at = start_of_next_line(patch, offset);
    va_list arguments;
    va_start(arguments, format);
    add_change(patch, (Span){at, at}, arena_vprintf(patch->arena, format, arguments),
               at > 0 && !is_line_end(patch->source.data[at - 1]) ? LINE_AFTER : LINE_BEFORE);
    va_end(arguments);
}

/* The old line, from `first` on, that this one was; or -1. */
static int find_line(const ListLine *old, int first, int count, Span written)
{
    for (int i = first; i < count && written.end > 0; i++) {
        if (old[i].written.start == written.start)
            return i;
    }
    return -1;
}

size_t patch_list(Patch *patch, const ListLine *old, int old_count, const ListLine *lines,
                  int count, size_t after)
{
    int unused = 0; /* the first old line that is neither kept nor removed */
    for (int i = 0; i < count; i++) {
        int own = find_line(old, unused, old_count, lines[i].written);
        if (own < 0) {
            patch_add_line(patch, after, "%s", lines[i].text);
            continue;
        }
        while (unused < own)
            patch_remove_lines(patch, old[unused++].written);
        if (strcmp(lines[i].text, old[own].text) != 0)
            patch_replace(patch, old[own].written, "%s", lines[i].text);
        after = old[unused++].written.end;
    }
    while (unused < old_count)
        patch_remove_lines(patch, old[unused++].written);
    return after;
}

static ListLine *list_things(Arena *arena, const Room *room, int kind,
                             const char *(*spell)(Arena *arena, const Thing *thing))
{
    ListLine *lines = ARENA_NEW(arena, ListLine, room_count_things(room, kind));
    for (int i = 0, count = 0; i < room->thing_count; i++) {
        if (room->things[i].kind == kind)
            lines[count++] = (ListLine){room->things[i].written, spell(arena, &room->things[i])};
    }
    return lines;
}

size_t patch_things(Patch *patch, const Room *old, const Room *room, int kind, size_t after,
                    const char *(*spell)(Arena *arena, const Thing *thing))
{
    return patch_list(patch, list_things(patch->arena, old, kind, spell),
                      room_count_things(old, kind), list_things(patch->arena, room, kind, spell),
                      room_count_things(room, kind), after);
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
