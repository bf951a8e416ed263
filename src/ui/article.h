/* A long text with pictures, which scrolls by lines. A screen writes it afresh for each frame, and
 * keeps only the List that scrolls it. */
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

/* The list needs only its `id`. */
void article_draw(const Article *article, List *list, Canvas *canvas, Box box);
/* Whether it took the input. */
bool article_input(List *list, const Input *input);
