#include "ui/menu.h"

enum { ART_ZOOM = 2, SAMPLE_WIDTH = 48, DROP_DOWN_BORDER = 2 };
enum { ITEMS = 1, LESS, MORE };
enum { NARROWEST = 176, TEXT_WIDTH = 416, HELP_WIDTH = 320, ART_SIZE = 64, VALUE_WIDTH = 80 };

static void act(Menu *menu, int step)
{
    const MenuItem *item = &menu->items[menu->list.selected];
    if (step != 0 && !item->value)
        return;
    if (!item->stays && !item->value)
        screen_close(&menu->screen);
    menu->step = step;
    if (item->action)
        item->action(menu, item->id);
    audio_play_ui(menu->screen.app->audio, step ? "move" : "choose");
}

static bool chooses_by_played_key(const App *app, const Input *input)
{
    return input->nav == NAV_CHOOSE && !key_is_pad(input->key) && input->symbol != SDLK_RETURN &&
           action_is_button(bindings_action(&app->bindings, input->key));
}

static void input(Screen *screen, const Input *input)
{
    Menu *menu = (Menu *)screen;
    if (menu->is_over_play && chooses_by_played_key(screen->app, input))
        return;
    if ((menu->input && menu->input(menu, input)) || dialog_input(screen, input) ||
        menu->list.count == 0)
        return;
    if (clicked(input) == LESS || clicked(input) == MORE)
        menu->list.selected = input->target.index;
    ListEvent event = list_input(&menu->list, input);
    if (event == LIST_CHOSEN)
        act(menu, 0);
    else if (event == LIST_MOVED)
        audio_play_ui(screen->app->audio, "move");
    else if (input->nav == NAV_LEFT || clicked(input) == LESS)
        act(menu, -1);
    else if (input->nav == NAV_RIGHT || clicked(input) == MORE)
        act(menu, 1);
}

static void tick(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    if (menu->tick)
        menu->tick(menu);
}

static int item_width(const MenuItem *item)
{
    int right = item->value ? VALUE_WIDTH : text_width(item->note ? item->note : "");
    return text_width(item->label) + right + (item->colour ? SAMPLE_WIDTH : 0) + 2 * PADDING;
}

static int width_of(const Menu *menu)
{
    int width = menu->draw_figure ? 0 : NARROWEST;
    if (menu->text)
        width = max_int(width, paragraph_size(menu->text, TEXT_WIDTH).x);
    for (int i = 0; i < menu->list.count; i++) {
        const MenuItem *item = &menu->items[i];
        width = max_int(width, item_width(item) + (menu->draw_figure ? 0 : 2 * PADDING));
        width = max_int(width, item->help ? HELP_WIDTH + (item->art ? ART_SIZE : 0) : 0);
    }
    return width;
}

/* That of the longest, so that the menu keeps its size. */
static int help_height(const Menu *menu, int width)
{
    int height = 0;
    for (int i = 0; i < menu->list.count; i++) {
        const MenuItem *item = &menu->items[i];
        int art = item->art ? ART_SIZE : 0;
        int text_space = width - art - (art ? PADDING : 0);
        if (item->help)
            height =
                max_int(height, max_int(art, paragraph_size(item->help, text_space).y) + PADDING);
    }
    return height;
}

static void draw_help(const MenuItem *item, Canvas *canvas, Box box)
{
    box_cut(&box, UP, PADDING);
    if (item->art) {
        Box frame = box_cut(&box, LEFT, ART_SIZE);
        paint_rounded(canvas, frame, COLOUR_BACK);
        paint_art(canvas, item->art, frame)->scale = ART_ZOOM;
        box_cut(&box, LEFT, PADDING);
    }
    if (item->help)
        paint_paragraph(canvas, box, COLOUR_FAINT, item->help);
}

static void draw_item(const Menu *menu, Canvas *canvas, int index)
{
    const MenuItem *item = &menu->items[index];
    Box row = list_row(&menu->list, index);
    if (item->starts_group)
        paint_fill(canvas, (Box){row.x, row.y, row.w, 1}, COLOUR_RAISED);
    box_cut(&row, LEFT, PADDING);
    if (item->colour) {
        paint_fill(canvas, box_inset(box_cut(&row, RIGHT, SAMPLE_WIDTH), 1), *item->colour);
    } else if (item->value) {
        Box box = box_cut(&row, RIGHT, VALUE_WIDTH);
        arrows_draw(canvas, &box, ROW_HEIGHT, (Target){LESS, index}, COLOUR_FAINT);
        paint_text(canvas, box, ALIGN_CENTRE, COLOUR_ACCENT, "%s",
                   item->value(menu, item->id, canvas->arena));
    } else if (item->note) {
        paint_text(canvas, box_cut(&row, RIGHT, text_width(item->note) + PADDING), ALIGN_LEFT,
                   index == menu->list.selected ? COLOUR_TEXT : COLOUR_FAINT, "%s", item->note);
    }
    paint_text(canvas, row, ALIGN_LEFT, COLOUR_TEXT, "%s", item->label);
}

static void draw_items(Menu *menu, Canvas *canvas, Box box)
{
    list_draw(&menu->list, canvas, box, ROW_HEIGHT);
    for (int i = menu->list.top; i < menu->list.end; i++)
        draw_item(menu, canvas, i);
}

/* Under its anchor, as far as the window allows. */
static void draw_drop_down(Menu *menu, Canvas *canvas)
{
    Box whole = canvas->whole;
    Box box = box_moved(menu->anchor, (Point){0, menu->anchor.h});
    for (int i = 0; i < menu->list.count; i++)
        box.w = clamp(item_width(&menu->items[i]) + 3 * PADDING, box.w, whole.w);
    box.h = min_int(menu->list.count, whole.h / ROW_HEIGHT - 2) * ROW_HEIGHT + 2 * DROP_DOWN_BORDER;
    box = box_kept_within(box, (Point){whole.w, whole.h});
    paint_outline(canvas, menu->anchor, COLOUR_ACCENT);
    dialog_panel_draw(canvas, box);
    draw_items(menu, canvas, box_inset(box, DROP_DOWN_BORDER));
}

static void draw_dialog(Menu *menu, Canvas *canvas)
{
    int width = width_of(menu);
    int text = menu->text ? paragraph_size(menu->text, width).y + PADDING : 0;
    int help = help_height(menu, width);
    int rows = menu->list.count * ROW_HEIGHT;
    Box box = dialog_draw(
        canvas, menu->heading,
        (Point){width + menu->figure_size.x, max_int(text + rows + help, menu->figure_size.y)});
    if (menu->draw_figure) {
        Box figure = box_cut(&box, RIGHT, box.w - width);
        box_cut(&figure, LEFT, PADDING);
        menu->draw_figure(menu, canvas, figure);
    }

    Box help_box = box_cut(&box, DOWN, help);
    Box text_box = box_cut(&box, UP, min_int(text, box.h - min_int(rows, box.h * 2 / 3)));
    if (menu->text)
        paint_paragraph(canvas, text_box, COLOUR_TEXT, menu->text);
    draw_items(menu, canvas, box);
    if (help > 0)
        draw_help(&menu->items[menu->list.selected], canvas, help_box);
}

static void draw(Screen *screen, Canvas *canvas)
{
    Menu *menu = (Menu *)screen;
    if (!screen_is_on_top(screen))
        return;
    if (menu->anchor.w > 0)
        draw_drop_down(menu, canvas);
    else
        draw_dialog(menu, canvas);
}

Menu *menu_push(App *app, const char *heading, void *context)
{
    static const ScreenKind kind = {sizeof(Menu), .is_overlay = true, .input = input, .tick = tick,
                                    .draw = draw};
    Menu *menu = app_push(app, &kind);
    menu->screen.title = menu->heading = printable(menu->screen.arena, heading);
    menu->context = context;
    menu->list = (List){.id = ITEMS, .follows_mouse = true};
    return menu;
}

Menu *drop_down_push(App *app, const char *heading, Box anchor, void *context)
{
    Menu *menu = menu_push(app, heading, context);
    menu->anchor = anchor;
    return menu;
}

MenuItem *menu_add(Menu *menu, const char *label, MenuAction *action, int id)
{
    Arena *arena = menu->screen.arena;
    MenuItem *item = ARENA_PUSH(arena, menu->items, menu->list.count);
    *item = (MenuItem){arena_copy_string(arena, label), action, id};
    return item;
}

void menu_set_text(Menu *menu, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(menu->screen.arena, format, arguments);
    va_end(arguments);
    menu->text = *text ? text : NULL;
}

static void quit(Menu *menu, int id)
{
    (void)id;
    app_quit(menu->screen.app);
}

void menu_add_quit(Menu *menu)
{
    menu_add(menu, "Quit", quit, 0);
}

void message_push(App *app, const char *heading, const char *text)
{
    Menu *menu = menu_push(app, heading, NULL);
    menu_set_text(menu, "%s", text);
    menu_add(menu, "OK", NULL, 0);
}

void confirm_push(App *app, const char *heading, const char *text, const char *yes,
                  MenuAction *action, void *context)
{
    Menu *menu = menu_push(app, heading, context);
    menu_set_text(menu, "%s", text);
    menu_add(menu, yes, action, 0);
    menu_add(menu, "Cancel", NULL, 0);
    menu->list.selected = 1;
}
