/* Errors and warnings about a file, collected so that one load reports all it can. */
#pragma once

#include "wuplay/arena.h"
#include "wuplay/geometry.h"

#include <stdbool.h>

/* A file's bytes, which have a NUL after them. */
typedef struct Source {
    const char *path;  /* inside its pack */
    const char *shown; /* as the user would write it */
    Bytes bytes;
} Source;

/* Bytes of a Source, from `start` up to `end`. */
typedef struct Span {
    size_t start, end;
} Span;

/* A place in a file. */
typedef struct Spot {
    const char *path;
    int line, column; /* from 1; a line of 0 means the whole file, or a byte offset */
    bool has_offset;
    size_t offset;
    Bytes text; /* the line itself, for showing it with a caret */
    /* If set, `offset` is in these bytes, and the line is found when the spot is reported. */
    Bytes within;
    bool has_cell;
    Point cell; /* that is written there, in its room */
} Spot;

typedef enum Severity { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct Diagnostic {
    Severity severity;
    Spot spot;
    const char *message;
} Diagnostic;

/* Start from `{.arena = arena}`. Everything is copied in, without control characters. */
typedef struct Diagnostics {
    Arena *arena;
    Diagnostic *items;
    int count;
    int errors, warnings; /* these go on counting when the list is full */
    Spot last_found;      /* lines are counted on from here, so that a file is read only once */
} Diagnostics;

/* A message says what is wrong and what was expected, in lower case and with no full stop. */
PRINTF_LIKE(3) void report_error(Diagnostics *diagnostics, Spot spot, const char *format, ...);
PRINTF_LIKE(3) void report_warning(Diagnostics *diagnostics, Spot spot, const char *format, ...);
void report(Diagnostics *diagnostics, Severity severity, Spot spot, const char *format,
            va_list arguments);

Spot spot_of_file(const char *shown_path);
Spot spot_of_byte(const Source *source, size_t offset);
/* An offset that is reported as a line and a column. The source's bytes must last until then. */
Spot spot_in_text(const Source *source, size_t offset);
/* The same place, noted as being about a cell, so that the editor can mark it. */
Spot spot_with_cell(Spot spot, Point cell);

/* "path:line:column: error: message" */
const char *diagnostic_text(Arena *arena, const Diagnostic *diagnostic);
/* The first error as such a line, or NULL. */
const char *diagnostics_first_error(const Diagnostics *diagnostics);
