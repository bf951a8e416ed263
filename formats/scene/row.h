/* A line of numbers with '|' between them, which is what both of a scene's files are made of. */
#pragma once

#include "base/patch.h"
#include "base/reader.h"

enum { LONGEST_ROW = 20 };

/* What a line should hold. */
typedef struct RowForm {
    const char *what; /* for messages: "x|y" */
    int count;
    Property fields[LONGEST_ROW];
} RowForm;

typedef struct Row {
    int values[LONGEST_ROW]; /* always in range: a field that is wrong gives the nearest */
    Span fields[LONGEST_ROW];
    Span whole;
    bool is_sound; /* it had no error */
} Row;

/* Takes the rest of the reader's line, and reports what is wrong with it. */
Row scene_read_row(Reader *reader, const RowForm *form);
const char *scene_row_text(Arena *arena, const RowForm *form, const int *values);
/* Rewrites the fields that differ; or the whole of a row that differs and had an error. */
void scene_patch_row(Patch *patch, const RowForm *form, const Row *row, const int *values);
/* The first field whose value is out of range, or NULL. */
const Property *scene_row_misfit(const RowForm *form, const int *values);
