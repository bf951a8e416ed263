/* A long text with pictures, which scrolls by lines. A screen writes it afresh for each frame, and
 * keeps only its Scroll. */
#pragma once

#include "ui/widgets.h"

typedef struct DocumentLine {
    const char *text;
    Rgb colour;
    Align align;
    int indent;
    /* Optional: draws in the margin or over the line, and may reach `span` lines down. */
    void (*decorate)(Canvas *canvas, Box line, const void *subject);
    const void *subject;
    int span;
} DocumentLine;

/* Start from `{arena, width}`, with the width of its box. */
typedef struct Document {
    Arena *arena;
    int width;
    DocumentLine *lines;
    int count;
} Document;

/* Adds the text, wrapped, in the look of `style`. Only its first line is decorated. "" adds an
 * empty line, and NULL nothing. */
void document_add(Document *document, DocumentLine style, const char *text);
/* The same with an empty line after each paragraph. */
void document_add_prose(Document *document, DocumentLine style, const char *text);

/* Set `id`. */
typedef struct Scroll {
    int id;
    int top, page, count; /* in lines, once it has been drawn */
    Box bar;
} Scroll;

void document_draw(const Document *document, Scroll *scroll, Canvas *canvas, Box box);
/* Whether it took the input. */
bool scroll_input(Scroll *scroll, const Input *input);
