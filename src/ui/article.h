/* A long text with pictures, which scrolls by lines. A screen writes it afresh for each frame, and
 * keeps only its Scroll. */
#pragma once

#include "ui/widgets.h"

typedef struct ArticleLine {
    const char *text;
    Rgb colour;
    Align align;
    int indent;
    /* Optional: draws in the margin or over the line, and may reach `span` lines down. */
    void (*decorate)(Canvas *canvas, Box line, const void *subject);
    const void *subject;
    int span;
} ArticleLine;

/* Start from `{arena, width}`, with the width of its box. */
typedef struct Article {
    Arena *arena;
    int width;
    ArticleLine *lines;
    int count;
} Article;

/* Adds the text, wrapped, in the look of `style`. Only its first line is decorated. "" adds an
 * empty line, and NULL nothing. */
void article_add(Article *article, ArticleLine style, const char *text);
/* The same with an empty line after each paragraph. */
void article_add_prose(Article *article, ArticleLine style, const char *text);

/* Set `id`. */
typedef struct Scroll {
    int id;
    int top, page, count; /* in lines, once it has been drawn */
    Box bar;
} Scroll;

void article_draw(const Article *article, Scroll *scroll, Canvas *canvas, Box box);
/* Whether it took the input. */
bool scroll_input(Scroll *scroll, const Input *input);
