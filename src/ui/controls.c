#include "ui/controls.h"

#include "app/overlay.h"
#include "app/theme.h"

enum { COLUMN_GAP = 12 };

void key_table_add(KeyTable *table, const char *keys, const char *does)
{
    *ARENA_PUSH(table->arena, table->lines, table->count) =
        (KeyLine){arena_copy_string(table->arena, keys), does};
}

void key_table_add_action(KeyTable *table, const App *app, Action action, const char *does)
{
    key_table_add(table, app_key_label(app, action), does);
}

void key_table_add_game(KeyTable *table, const App *app, const Game *game)
{
    for (const Control *control = game->engine->controls; control->does; control++) {
        Buffer keys = {.arena = table->arena};
        for (Action action = 0; action < ACTION_REWIND; action++) {
            if (control->buttons & (1U << action))
                buffer_printf(&keys, "%s%s", keys.size ? " " : "", app_key_label(app, action));
        }
        for (const char *letter = control->extra_keys; letter && *letter && !app->on_pad; letter++)
            buffer_printf(&keys, " %c", SDL_toupper(*letter));
        key_table_add(table, buffer_bytes(&keys).data, control->does);
    }
}

typedef struct Widths {
    int keys, does;
} Widths;

static Widths column_widths(const KeyTable *table)
{
    Widths widths = {0, 0};
    for (int i = 0; i < table->count; i++) {
        widths.keys = max_int(widths.keys, text_width(table->lines[i].keys));
        widths.does = max_int(widths.does, text_width(table->lines[i].does));
    }
    return widths;
}

void key_table_draw(const KeyTable *table, Canvas *canvas, Box *box)
{
    int keys_width = column_widths(table).keys;
    for (int i = 0; i < table->count && box->h >= LINE_HEIGHT; i++) {
        Box row = box_cut(box, UP, LINE_HEIGHT);
        paint_text(canvas, box_cut(&row, LEFT, keys_width), ALIGN_RIGHT, COLOUR_ACCENT, "%s",
                   table->lines[i].keys);
        box_cut(&row, LEFT, COLUMN_GAP);
        paint_text(canvas, row, ALIGN_LEFT, COLOUR_TEXT, "%s", table->lines[i].does);
    }
}

Card card_of(Arena *arena, const Game *game, const App *app)
{
    KeyTable table = {.arena = arena};
    key_table_add_game(&table, app, game);
    key_table_add_action(&table, app, ACTION_REWIND, "hold to rewind");
    key_table_add_action(&table, app, ACTION_HINT, "hint");
    key_table_add_action(&table, app, ACTION_PAUSE, "menu and guide");

    Widths widths = column_widths(&table);
    Point size = {widths.keys + COLUMN_GAP + widths.does + 2 * BANNER_MARGIN,
                  table.count * LINE_HEIGHT + 2 * BANNER_MARGIN};
    return (Card){table, size, app->on_pad};
}

bool card_draw(const Card *card, Canvas *canvas)
{
    Box box;
    if (!overlay_place(canvas, card->size, RIGHT, &box))
        return false;
    paint_rounded(canvas, box, CLEAR / 4);
    box = box_inset(box, BANNER_MARGIN);
    key_table_draw(&card->table, canvas, &box);
    return true;
}
