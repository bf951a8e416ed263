/* Reads Joe's text, and notes where each part stands so that saving can patch it. */
#pragma once

#include "base/reader.h"
#include "joe/schema.h"

typedef struct JoeText {
    World *world;            /* NULL if the text is not in format 1 */
    Span song;               /* " Song 5", or the empty place for it */
    Span spare;              /* blank lines above the rows that are not rows themselves */
    Reader rows[JOE_HEIGHT]; /* each at its row's start */
    int row_count;           /* fewer than JOE_HEIGHT in a file that is cut short */
    size_t rows_end;         /* within the last line before the exit */
    bool is_utf8; /* Otherwise it is in a code page, as under DOS, and each byte is a cell. */
} JoeText;

/* `source` must outlive the result. */
JoeText joe_parse(Arena *arena, const Source *source, Diagnostics *diagnostics);
/* Where a cell is written. */
Spot joe_cell_spot(const JoeText *text, Point cell);
/* The character of the next cell, in a row that has not ended. */
uint32_t joe_take_cell(const JoeText *text, Reader *row);
