#include "editor/screen/popup.h"

enum { ITEMS = 1, BESIDE };
enum { BORDER = 2, SAMPLE_WIDTH = 48 };

static void input(Screen *screen, const Input *input)
{
    Popup *popup = (Popup *)screen;
    if ((popup->input && popup->input(popup, input)) || dialog_input(screen, input))
        return;
    if (input->kind == INPUT_MOUSE_DOWN && input->target.id == BESIDE) {
        screen_close(screen);
    } else if (list_input(&popup->list, input) == LIST_CHOSEN) {
        screen_close(screen);
        popup->action(popup, popup->items[popup->list.selected].id);
    }
}

static int width_of(const PopupItem *item)
{
    return text_width(item->label) + (item->note ? text_width(item->note) + 2 * PADDING : 0) +
           (item->colour ? SAMPLE_WIDTH + PADDING : 0) + 3 * PADDING;
}

/* Under its anchor, as far as the window allows. */
static Box box_of(const Popup *popup, Box whole)
{
    Box box = {.w = popup->anchor.w};
    for (int i = 0; i < popup->list.count; i++)
        box.w = max_int(box.w, width_of(&popup->items[i]));
    box.w = min_int(box.w, whole.w);
    box.h = min_int(popup->list.count, whole.h / ROW_HEIGHT - 2) * ROW_HEIGHT + 2 * BORDER;
    box.x = min_int(popup->anchor.x, whole.w - box.w);
    box.y = min_int(popup->anchor.y + popup->anchor.h, whole.h - box.h);
    return box;
}

static void draw_item(const Popup *popup, Canvas *canvas, int index)
{
    const PopupItem *item = &popup->items[index];
    Box row = list_row(&popup->list, index);
    if (item->starts_group)
        paint_fill(canvas, (Box){row.x, row.y, row.w, 1}, COLOUR_RAISED);
    box_cut(&row, LEFT, PADDING);
    box_cut(&row, RIGHT, PADDING);
    if (item->colour)
        paint_fill(canvas, box_inset(box_cut(&row, RIGHT, SAMPLE_WIDTH), 1), *item->colour);
    if (item->note)
        paint_text(canvas, row, ALIGN_RIGHT,
                   index == popup->list.selected ? COLOUR_TEXT : COLOUR_FAINT, "%s", item->note);
    paint_text(canvas, row, ALIGN_LEFT, COLOUR_TEXT, "%s", item->label);
}

static void draw(Screen *screen, Canvas *canvas)
{
    Popup *popup = (Popup *)screen;
    Box box = box_of(popup, canvas->whole);
    canvas_hotspot(canvas, canvas->whole, (Target){BESIDE});
    paint_outline(canvas, popup->anchor, COLOUR_ACCENT);
    paint_panel(canvas, box);
    list_draw(&popup->list, canvas, box_inset(box, BORDER), ROW_HEIGHT);
    for (int i = popup->list.top; i < popup->list.end; i++)
        draw_item(popup, canvas, i);
}

Popup *popup_push(App *app, Box anchor, PopupAction *action, void *context)
{
    static const ScreenKind kind = {sizeof(Popup), .is_overlay = true, .input = input,
                                    .draw = draw};
    Popup *popup = app_push(app, &kind);
    popup->anchor = anchor;
    popup->action = action;
    popup->context = context;
    popup->list = (List){.id = ITEMS, .follows_mouse = true};
    return popup;
}

void popup_add(Popup *popup, PopupItem item)
{
    *ARENA_PUSH(popup->screen.arena, popup->items, popup->list.count) = item;
}
