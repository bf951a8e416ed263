#include "ui/controls.h"

#include "app/scale.h"
#include "app/theme.h"

enum { COLUMN_GAP = 12, CARD_MARGIN = 5 };

void key_table_add(KeyTable *table, const char *keys, const char *does)
{
    *ARENA_PUSH(table->arena, table->lines, table->count) =
        (KeyLine){arena_copy_string(table->arena, keys), does};
}

void key_table_add_action(KeyTable *table, const App *app, Action action, const char *does)
{
    key_table_add(table, bindings_label(&app->bindings, action, app->on_pad), does);
}

void key_table_add_game(KeyTable *table, const App *app, const Game *game)
{
    for (const Control *control = game->engine->controls; control->does; control++) {
        Buffer keys = {.arena = table->arena};
        for (Action action = 0; action < ACTION_REWIND; action++) {
            if (control->buttons & (1U << action))
                buffer_printf(&keys, "%s%s", keys.size ? " " : "",
                              bindings_label(&app->bindings, action, app->on_pad));
        }
        for (const char *letter = control->extra_keys; letter && *letter && !app->on_pad; letter++)
            buffer_printf(&keys, " %c", SDL_toupper(*letter));
        key_table_add(table, buffer_bytes(&keys).data, control->does);
    }
}

/* Of the keys in x, and of what they do in y. */
static Point column_widths(const KeyTable *table)
{
    Point widths = {0, 0};
    for (int i = 0; i < table->count; i++) {
        widths.x = max_int(widths.x, text_width(table->lines[i].keys));
        widths.y = max_int(widths.y, text_width(table->lines[i].does));
    }
    return widths;
}

void key_table_draw(const KeyTable *table, Canvas *canvas, Box *box)
{
    int keys_width = column_widths(table).x;
    for (int i = 0; i < table->count && box->h >= LINE_HEIGHT; i++) {
        Box row = box_cut(box, UP, LINE_HEIGHT);
        paint_text(canvas, box_cut(&row, LEFT, keys_width), ALIGN_RIGHT, COLOUR_ACCENT, "%s",
                   table->lines[i].keys);
        box_cut(&row, LEFT, COLUMN_GAP);
        paint_text(canvas, row, ALIGN_LEFT, COLOUR_TEXT, "%s", table->lines[i].does);
    }
}

/* How much of what the player needs to see lies under a box: the hero above all, and the game's
 * own texts. */
static int hidden_by(const Canvas *canvas, Box box)
{
    enum { HERO_WEIGHT = 1000, HERO_ROOM = 24 };
    const View *view = canvas->picture;
    Box place = scale_fit(view->size, canvas->area);
    int hidden = 0;
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        Box seen = mark->box;
        if (mark->kind == MARK_TEXT)
            seen = (Box){seen.x, seen.y, text_width(mark->text) * mark->scale, GLYPH_HEIGHT};
        else if (mark->identity == IDENTITY_HERO)
            seen =
                box_inset(box_moved(seen, (Point){-view->camera.x, -view->camera.y}), -HERO_ROOM);
        else
            continue;
        int width = box_shared(scale_part(view->size, place, seen), box).w;
        hidden += mark->kind == MARK_TEXT ? width : width * HERO_WEIGHT;
    }
    return hidden;
}

static Box freest_corner(const Canvas *canvas, Point size)
{
    static const Direction corners[][2] = {{UP, RIGHT}, {UP, LEFT}, {DOWN, RIGHT}, {DOWN, LEFT}};
    Box best = {0};
    for (int i = 0; i < COUNT(corners); i++) {
        Box free = box_inset(canvas->whole, PADDING + CARD_MARGIN);
        Box strip = box_cut(&free, corners[i][0], size.y);
        Box box = box_cut(&strip, corners[i][1], min_int(strip.w, size.x));
        if (i == 0 || hidden_by(canvas, box) < hidden_by(canvas, best))
            best = box;
    }
    return best;
}

static void lay_out(const Card *card, const App *app, Canvas *canvas)
{
    KeyTable table = {.arena = canvas->arena};
    key_table_add_game(&table, app, card->game);
    key_table_add_action(&table, app, ACTION_REWIND, "hold to rewind");
    key_table_add_action(&table, app, ACTION_HINT, "hint");
    key_table_add_action(&table, app, ACTION_PAUSE, "menu");

    Point widths = column_widths(&table);
    Point size = {widths.x + COLUMN_GAP + widths.y, table.count * LINE_HEIGHT};
    Box box = freest_corner(canvas, size);
    paint_rounded(canvas, box_inset(box, -CARD_MARGIN), CLEAR / 4);
    key_table_draw(&table, canvas, &box);
}

void card_draw(Card *card, const App *app, Canvas *canvas)
{
    View *ui = canvas->ui;
    if (!point_equal(card->laid_out_for, ui->size) || card->on_pad != app->on_pad) {
        view_blank(card->marks);
        canvas->ui = card->marks;
        lay_out(card, app, canvas);
        canvas->ui = ui;
        card->laid_out_for = ui->size;
        card->on_pad = app->on_pad;
    }
    for (int i = 0; i < card->marks->mark_count; i++)
        view_copy_mark(ui, &card->marks->marks[i]);
}
