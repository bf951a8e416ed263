/* Parts that screens are built from. A screen keeps a widget's struct, draws it on every frame and
 * offers it the input. Each has an `id`, which comes back as Input.target when the mouse is on it.
 */
#pragma once

#include "app/app.h"
#include "app/theme.h"
#include "base/text.h"

enum { BUTTON_HEIGHT = 18, WIDGET_GAP = 4 };

/* The width that suits a label. */
int button_width(const char *label);
/* A lit button is the main one, or a switch that is on. */
void button_draw(Canvas *canvas, Box box, int id, const char *label, bool is_lit);
/* Draws one at the left or right end of a row, and takes that much off the row. */
void button_in_row(Canvas *canvas, Box *row, Direction end, int id, const char *label, bool is_lit);
/* Draws ◀ and ▶ at the ends of a value's box, and takes them off it. They are the targets `less`
 * and the id after it. */
void arrows_draw(Canvas *canvas, Box *box, int width, Target less, Rgb colour);
/* Gives the canvas's picture, of that size, a framed place in the box. */
void picture_frame_draw(Canvas *canvas, Point size, Box box, int id);
/* The id of what was clicked, or 0. */
int clicked(const Input *input);

/* Rows of one height, one of them selected. Set `id` and `count`. */
typedef struct List {
    int id;
    int count;
    int selected;
    bool follows_mouse; /* as in a menu; otherwise a click selects, and a second one chooses */
    bool only_scrolls;  /* no row is selected */

    int top, end; /* the rows that show, once it has been drawn */
    int revealed; /* the selection that was last scrolled into view */
    Box box;
    int row_height;
} List;

typedef enum ListEvent { LIST_IGNORED, LIST_SCROLLED, LIST_MOVED, LIST_CHOSEN } ListEvent;

/* Draws the selection and the scroll bar. The caller then fills the rows from `top` up to `end`. */
void list_draw(List *list, Canvas *canvas, Box box, int row_height);
Box list_row(const List *list, int index);
void list_scroll_to(List *list, int top);
ListEvent list_input(List *list, const Input *input);

void progress_bar_draw(Canvas *canvas, Box box, int done, int total);

enum { TEXT_FIELD_SIZE = 1024 };

/* One line of UTF-8. Its screen sets `takes_text`. Start from `{0}`. */
typedef struct TextField {
    char text[TEXT_FIELD_SIZE];
    int cursor;       /* in bytes */
    bool is_selected; /* all of it, so that typing replaces it */
} TextField;

void text_field_set(TextField *field, const char *text);
void text_field_draw(const TextField *field, Canvas *canvas, Box box);
/* Whether the input was the field's. */
bool text_field_input(TextField *field, const Input *input);

/* Dims the window, draws a panel of this inner size in its middle under a heading, and gives the
 * inside. That is smaller than asked for if the window is. */
Box dialog_draw(Canvas *canvas, const char *heading, Point size);
/* Only the panel, for a dialog that chooses its own place. */
void dialog_panel_draw(Canvas *canvas, Box box);
/* Handles what every dialog does alike, and tells whether the input closed it: Escape, or a click
 * beside it. A drop closes it too, and goes to the screen below. */
bool dialog_input(Screen *screen, const Input *input);

/* "1:05.20" */
const char *time_text(Arena *arena, int ticks);

/* For a text that comes from a file. */
static inline const char *printable(Arena *arena, const char *text)
{
    return text_printable(arena, bytes_of(text));
}
