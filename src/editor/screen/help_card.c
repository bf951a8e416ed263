/* What the menus cannot show: the mouse, the cursor and the tools' keys. */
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
    {", and .", "Previous and next tile"},
    {"Tab, Enter", "Next tab; change its properties"},
    {"Ctrl+Z Ctrl+Y", "Undo and redo anything"},
    {"PgUp PgDn M", "Other rooms, and the map"},
    {"F5", "Play from the cursor; Esc returns"},
    {"F6", "Ask the solver, and see its route"},
    {"F7", "List the problems"},
    {"Ctrl+S", "Save"},
    {"F10", "The menus, which have all the rest"},
};

static void draw(Screen *screen, Canvas *canvas)
{
    KeyTable table = {.arena = canvas->arena};
    for (int i = 0; i < COUNT(lines); i++)
        key_table_add(&table, lines[i].keys, lines[i].does);
    Box box = dialog_draw(canvas, screen->title, (Point){CARD_WIDTH, COUNT(lines) * LINE_HEIGHT});
    key_table_draw(&table, canvas, &box);
}

static void input(Screen *screen, const Input *input)
{
    if (!dialog_input(screen, input) &&
        (input_is_click(input) || (input->kind == INPUT_PRESS && !input->repeat)))
        screen_close(screen);
}

void help_card_push(Editor *editor)
{
    static const ScreenKind kind = {sizeof(Screen), .is_overlay = true, .input = input,
                                    .draw = draw};
    Screen *screen = app_push(editor->screen.app, &kind);
    screen->title = "Using the editor";
}
