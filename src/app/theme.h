/* The interface's look: its colours, and panels and text drawn on a Canvas. */
#pragma once

#include "app/canvas.h"

enum {
    COLOUR_BACK = 0x11131F,
    COLOUR_PANEL = 0x1C2033,
    COLOUR_RAISED = 0x2B3150,
    COLOUR_EDGE = 0x454E7A,
    COLOUR_SELECTED = 0x3558B8,
    COLOUR_TEXT = 0xE9ECF7,
    COLOUR_FAINT = 0x939BC0,
    COLOUR_ACCENT = 0xFFC94A,
    COLOUR_GOOD = 0x74DE8B,
    COLOUR_BAD = 0xFF7B72,
};

enum { PADDING = 8, LINE_HEIGHT = GLYPH_HEIGHT + 1, ROW_HEIGHT = 16, BANNER_MARGIN = 5 };

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* Takes a strip off one side of a box, and gives it. */
Box box_cut(Box *box, Direction side, int thickness);
int text_width(const char *text);

Mark *paint_fill(Canvas *canvas, Box box, Rgb colour);
/* A fill without its four corner pixels. */
void paint_rounded(Canvas *canvas, Box box, Rgb colour);
void paint_outline(Canvas *canvas, Box box, Rgb colour);
/* With an edge and a shadow. */
void paint_panel(Canvas *canvas, Box box);
/* Dims all that is there so far. */
void paint_shade(Canvas *canvas, Box box);
/* Built-in art such as "ui/logo", centred on the box. */
Mark *paint_art(Canvas *canvas, const char *art, Box box);

/* One line, half-way down its box, and cut short with dots if it is too wide. */
PRINTF_LIKE(5)
void paint_text(Canvas *canvas, Box box, Align align, Rgb colour, const char *format, ...);
/* Wraps at spaces and at '\n', and leaves out the lines that do not fit. Gives the height used. */
int paint_paragraph(Canvas *canvas, Box box, Rgb colour, const char *text);
Point paragraph_size(const char *text, int width);
/* Takes as many whole words as fit, or part of a word that is wider than a line. */
Bytes take_wrapped_line(const char **text, int width);
/* Finds a box for a paragraph, with BANNER_MARGIN round it, as overlay_place does. It is narrower
 * than `width` if that is what it takes. */
bool place_banner(Canvas *canvas, const char *text, int width, Direction side, Box *box);
/* A panel just large enough for its text, at the top (UP) or the bottom (DOWN) of the window unless
 * it would hide something there. */
void paint_banner(Canvas *canvas, Direction side, Rgb colour, const char *text);
