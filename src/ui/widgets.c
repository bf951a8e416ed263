#include "ui/widgets.h"

#include "app/overlay.h"
#include "app/scale.h"

enum { SCROLL_BAR_WIDTH = 6, SHORTEST_THUMB = 8, WHEEL_ROWS = 2, HEADING_HEIGHT = 22 };
enum { SCROLL_BAR = -1 };    /* as a list's Target.index */
enum { BESIDE_DIALOG = -1 }; /* as a Target.id */
enum { HOVER_SHARE = 36, SHADOW_SHARE = 110 };

int button_width(const char *label)
{
    return text_width(label) + 3 * WIDGET_GAP;
}

void button_draw(Canvas *canvas, Box box, int id, const char *label, bool is_lit)
{
    Rgb face = is_lit ? COLOUR_ACCENT : COLOUR_RAISED;
    if (canvas_hotspot(canvas, box, (Target){id}))
        face = rgb_mix(face, WHITE, HOVER_SHARE);
    paint_rounded(canvas, box, rgb_mix(face, COLOUR_BACK, SHADOW_SHARE));
    box_cut(&box, DOWN, 2);
    paint_rounded(canvas, box, face);
    paint_text(canvas, box, ALIGN_CENTRE, is_lit ? COLOUR_BACK : COLOUR_TEXT, "%s", label);
}

void button_in_row(Canvas *canvas, Box *row, Direction end, int id, const char *label, bool is_lit)
{
    button_draw(canvas, box_cut(row, end, button_width(label)), id, label, is_lit);
    box_cut(row, end, WIDGET_GAP);
}

void arrows_draw(Canvas *canvas, Box *box, int width, Target less, Rgb colour)
{
    for (int is_more = 0; is_more <= 1; is_more++) {
        Box arrow = box_cut(box, is_more ? RIGHT : LEFT, width);
        bool is_hovered = canvas_hotspot(canvas, arrow, (Target){less.id + is_more, less.index});
        paint_text(canvas, arrow, ALIGN_CENTRE, is_hovered ? WHITE : colour, is_more ? "▶" : "◀");
    }
}

void picture_frame_draw(Canvas *canvas, Point size, Box box, int id)
{
    canvas->area = scale_fit(size, box_inset(box, 1));
    canvas->stretched = true;
    canvas_hotspot(canvas, canvas->area, (Target){id});
    paint_rounded(canvas, box_grown(canvas->area, 1), COLOUR_EDGE);
    paint_fill(canvas, canvas->area, CLEAR);
}

int clicked(const Input *input)
{
    return input_is_click(input) ? input->target.id : 0;
}

static int page_of(const List *list)
{
    return list->row_height > 0 ? max_int(1, list->box.h / list->row_height) : 1;
}

void list_scroll_to(List *list, int top)
{
    list->top = clamp(top, 0, list->count - page_of(list));
    list->end = min_int(list->count, list->top + page_of(list));
}

static void draw_scroll_bar(const List *list, Canvas *canvas, Box box)
{
    canvas_hotspot(canvas, box, (Target){list->id, SCROLL_BAR});
    Box bar = box_cut(&box, RIGHT, SCROLL_BAR_WIDTH - 2);
    paint_rounded(canvas, bar, COLOUR_RAISED);
    int length = max_int(SHORTEST_THUMB, bar.h * page_of(list) / list->count);
    bar.y += (bar.h - length) * list->top / (list->count - page_of(list));
    bar.h = length;
    paint_rounded(canvas, bar, COLOUR_FAINT);
}

void list_draw(List *list, Canvas *canvas, Box box, int row_height)
{
    bool has_shrunk = box.h < list->box.h;
    list->box = box;
    list->row_height = row_height;
    list->selected = clamp(list->selected, 0, list->count - 1);
    if (!list->only_scrolls && (list->selected != list->revealed || has_shrunk))
        list->top = clamp(list->top, list->selected - page_of(list) + 1, list->selected);
    list->revealed = list->selected;
    list_scroll_to(list, list->top);

    if (list->count > page_of(list))
        draw_scroll_bar(list, canvas, box_cut(&list->box, RIGHT, SCROLL_BAR_WIDTH));
    for (int i = list->top; i < list->end; i++) {
        bool is_hovered = canvas_hotspot(canvas, list_row(list, i), (Target){list->id, i});
        if (list->only_scrolls)
            continue;
        if (i == list->selected)
            paint_rounded(canvas, list_row(list, i), COLOUR_SELECTED);
        else if (is_hovered && !list->follows_mouse)
            paint_rounded(canvas, list_row(list, i), COLOUR_RAISED);
    }
}

Box list_row(const List *list, int index)
{
    return (Box){list->box.x, list->box.y + (index - list->top) * list->row_height, list->box.w,
                 list->row_height};
}

static ListEvent select_row(List *list, int index)
{
    int before = list->selected;
    list->selected = clamp(index, 0, list->count - 1);
    return list->selected != before ? LIST_MOVED : LIST_IGNORED;
}

/* A step goes round the ends, but a held key stops there. */
static ListEvent step(List *list, int by, bool is_held)
{
    return select_row(list, is_held ? list->selected + by : wrap(list->selected + by, list->count));
}

static ListEvent navigate(List *list, const Input *input)
{
    switch (input->nav) {
    case NAV_UP:
        return step(list, -1, input->repeat);
    case NAV_DOWN:
        return step(list, 1, input->repeat);
    case NAV_PAGE_UP:
        return select_row(list, list->selected - page_of(list));
    case NAV_PAGE_DOWN:
        return select_row(list, list->selected + page_of(list));
    case NAV_FIRST:
        return select_row(list, 0);
    case NAV_LAST:
        return select_row(list, list->count - 1);
    case NAV_CHOOSE:
        return LIST_CHOSEN;
    default:
        return LIST_IGNORED;
    }
}

static ListEvent point_at(List *list, const Input *input)
{
    int index = input->target.index;
    bool is_move = input->kind == INPUT_MOUSE_MOVE;
    if (input->kind == INPUT_WHEEL) {
        list_scroll_to(list, list->top - input->wheel.y * WHEEL_ROWS);
        return LIST_SCROLLED;
    }
    if (index == SCROLL_BAR && input->button == SDL_BUTTON_LEFT) {
        list_scroll_to(list,
                       (input->at.y - list->box.y) * list->count / list->box.h - page_of(list) / 2);
        return LIST_SCROLLED;
    }
    if (list->only_scrolls || index == SCROLL_BAR ||
        !(input_is_click(input) || (is_move && list->follows_mouse)))
        return LIST_IGNORED;
    ListEvent event = select_row(list, index);
    return !is_move && (list->follows_mouse || event == LIST_IGNORED) ? LIST_CHOSEN : event;
}

ListEvent list_input(List *list, const Input *input)
{
    if (list->count == 0)
        return LIST_IGNORED;
    if (input->kind == INPUT_PRESS)
        return list->only_scrolls ? LIST_IGNORED : navigate(list, input);
    return input->target.id == list->id ? point_at(list, input) : LIST_IGNORED;
}

void dialog_panel_draw(Canvas *canvas, Box box)
{
    paint_panel(canvas, box);
    overlay_reserve(canvas, box);
    canvas_hotspot(canvas, canvas->whole, (Target){BESIDE_DIALOG});
    canvas_hotspot(canvas, box, (Target){0});
}

Box dialog_draw(Canvas *canvas, const char *heading, Point size)
{
    Box space = box_inset(canvas->whole, WIDGET_GAP);
    size.x = min_int(max_int(size.x, text_width(heading)) + 2 * PADDING, space.w);
    size.y = min_int(size.y + 2 * PADDING + HEADING_HEIGHT, space.h);
    Box box = box_around(box_centre(space), size);
    paint_shade(canvas, canvas->whole);
    dialog_panel_draw(canvas, box);

    Box top = box_inset(box_cut(&box, UP, HEADING_HEIGHT), 1);
    paint_rounded(canvas, top, COLOUR_RAISED);
    paint_text(canvas, top, ALIGN_CENTRE, COLOUR_ACCENT, "%s", heading);
    return box_inset(box, PADDING);
}

bool dialog_input(Screen *screen, const Input *input)
{
    if (input->kind == INPUT_DROP) {
        screen_pass_on(screen);
    } else if (input->nav == NAV_BACK ||
               (input->kind == INPUT_MOUSE_DOWN && input->target.id == BESIDE_DIALOG)) {
        audio_play_ui(screen->app->audio, "back");
        screen_close(screen);
    }
    return screen->is_closed;
}

void progress_bar_draw(Canvas *canvas, Box box, int done, int total)
{
    paint_fill(canvas, box, COLOUR_EDGE);
    box.w = total > 0 ? (int)((int64_t)box.w * done / total) : 0;
    paint_fill(canvas, box, done == total ? COLOUR_GOOD : COLOUR_ACCENT);
}

const char *time_text(Arena *arena, int ticks)
{
    int seconds = ticks / TICKS_PER_SECOND;
    return arena_printf(arena, "%d:%02d.%02d", seconds / 60, seconds % 60,
                        ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
}
