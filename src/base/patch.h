/* Saving a text level changes only what differs from its source, so that comments, spacing and line
 * ends survive. A format reads its source again, compares, and notes each difference here. */
#pragma once

#include "wuplay/world.h"

typedef struct Change Change;

/* Start from `{.arena = arena, .source = bytes}`. Changes may come in any order but must not
 * overlap; insertions at one place keep the order in which they were made. */
typedef struct Patch {
    Arena *arena;
    Bytes source;
    bool is_part; /* of a longer file, so that a DOS end-of-file mark does not end it */
    Change *changes;
    int count;
} Patch;

PRINTF_LIKE(3) void patch_replace(Patch *patch, Span span, const char *format, ...);
/* Removes the whole lines that the span touches. */
void patch_remove_lines(Patch *patch, Span span);
/* Adds a line, with the file's own line end, after the line that holds `offset`. */
PRINTF_LIKE(3) void patch_add_line(Patch *patch, size_t offset, const char *format, ...);

/* Brings the lines of one kind of thing up to date, where each has a line. `old` is the room as the
 * source has it. Things keep their own lines as far as their order allows; new ones follow the
 * one before, or the line that holds `after`. Returns an offset in the kind's last line. */
size_t patch_things(Patch *patch, const Room *old, const Room *room, int kind, size_t after,
                    const char *(*spell)(Arena *arena, const Thing *thing));

/* A line of a list, and where the source has it; a new one is nowhere, with an empty span. */
typedef struct ListLine {
    Span written;
    const char *text;
} ListLine;

/* The same for any list of lines. `old` has the source's lines in order, spelt as they would be
 * written now. */
size_t patch_list(Patch *patch, const ListLine *old, int old_count, const ListLine *lines,
                  int count, size_t after);

Bytes patch_apply(Patch *patch);

/* The line end that a file uses: its first, or "\n". */
const char *line_end_of(Bytes source);
/* Adds that line end, unless the text is empty or has just ended a line. */
void end_open_line(Buffer *text, const char *line_end);
