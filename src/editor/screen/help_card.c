/* What the menus cannot show: the mouse, the cursor and the tools' keys; and on further pages, a
 * game's table of what acts on what. */
#include "editor/screen/editor_screen.h"
#include "ui/controls.h"

enum { CARD_WIDTH = 440 };

static const KeyLine lines[] = {
    {"Left button", "Use the tool; drag a thing to move it"},
    {"Right button", "Erase"},
    {"Ctrl+click", "Pick up the tile or thing"},
    {"Wheel", "Zoom; the middle button pans"},
    {"Arrows, Space", "Move the cursor, and click"},
    {"B E F R", "Paint, erase, fill, rectangle"},
    {"I S H", "Pick, select, pan"},
    {", . /", "Previous and next tile; search"},
    {"Tab, Enter", "Next tab; change its properties"},
    {"Ctrl+Z Ctrl+Y", "Undo and redo anything"},
    {"PgUp PgDn M", "Other rooms, and the map"},
    {"F5", "Play from the cursor; Esc returns"},
    {"F6", "Ask the solver, and see its route"},
    {"F7", "List the problems"},
    {"Ctrl+S", "Save"},
    {"F10", "The menus, which have all the rest"},
};

typedef struct HelpCard {
    Screen screen;
    const Interaction *first; /* of the page that shows; NULL on that of the keys */
    const Interaction *next;  /* the first of the page after it; NULL if there is none */
} HelpCard;

static void draw_keys(Canvas *canvas, Box box)
{
    KeyTable table = {.arena = canvas->arena};
    for (int i = 0; i < COUNT(lines); i++)
        key_table_add(&table, lines[i].keys, lines[i].does);
    key_table_draw(&table, canvas, &box);
}

/* As many as fit. Gives the first that did not, or NULL. */
static const Interaction *draw_interactions(Canvas *canvas, Box box, const Interaction *row)
{
    for (const Interaction *first = row; row->rule; row++) {
        int height = paragraph_size(row->acts_on, box.w - 2 * PADDING).y;
        if (row != first && LINE_HEIGHT + height > box.h)
            return row;
        paint_text(canvas, box_cut(&box, UP, LINE_HEIGHT), ALIGN_LEFT, COLOUR_ACCENT, "%s",
                   row->rule);
        Box text = box_cut(&box, UP, min_int(box.h, height + 2));
        box_cut(&text, LEFT, 2 * PADDING);
        paint_paragraph(canvas, text, COLOUR_TEXT, row->acts_on);
    }
    return NULL;
}

static void draw(Screen *screen, Canvas *canvas)
{
    HelpCard *card = (HelpCard *)screen;
    int foot = card->first || card->next ? ROW_HEIGHT : 0;
    Box box =
        dialog_draw(canvas, screen->title, (Point){CARD_WIDTH, COUNT(lines) * LINE_HEIGHT + foot});
    Box last_line = box_cut(&box, DOWN, foot);
    if (card->first)
        card->next = draw_interactions(canvas, box, card->first);
    else
        draw_keys(canvas, box);
    if (card->next)
        paint_text(canvas, last_line, ALIGN_RIGHT, COLOUR_GOOD, "Any key: %s ▶",
                   card->first ? "more" : "what acts on what");
}

static void input(Screen *screen, const Input *input)
{
    HelpCard *card = (HelpCard *)screen;
    if (dialog_input(screen, input) || !(input_is_click(input) || input_is_new_press(input)))
        return;
    if (!card->next) {
        screen_close(screen);
        return;
    }
    card->first = card->next;
    screen->title = "What acts on what";
}

void help_card_push(Editor *editor)
{
    static const ScreenKind kind = {sizeof(HelpCard), .is_overlay = true, .input = input,
                                    .draw = draw};
    HelpCard *card = app_push(editor->screen.app, &kind);
    card->screen.title = "Using the editor";
    card->next = editor_world(editor)->schema->interactions;
}
