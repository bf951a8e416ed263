/* The launcher's picture: the logo, a tab for each game, its levels, and the selected one running.
 */
#include "app/overlay.h"
#include "app/scale.h"
#include "ui/launcher.h"
#include "ui/sky.h"

enum {
    HEADER_HEIGHT = 48,
    LOGO_WIDTH = 160,
    TAB_HEIGHT = 20,
    TAB_STRIPE = 2,
    FOOTER_HEIGHT = 16,
    LEVEL_ROW_HEIGHT = THUMBNAIL_HEIGHT + 6,
    LIST_PERCENT = 46,
    WIDEST_LIST = 320,
};

static void draw_header(const Launcher *launcher, Canvas *canvas, Box box)
{
    box_cut(&box, LEFT, PADDING);
    box_cut(&box, RIGHT, PADDING);
    paint_art(canvas, "ui/logo", box_cut(&box, LEFT, LOGO_WIDTH));
    Box row = box_around(box_centre(box), (Point){box.w, BUTTON_HEIGHT});
    button_in_row(canvas, &row, RIGHT, LAUNCHER_HELP, "Help", false);
    button_in_row(canvas, &row, RIGHT, LAUNCHER_SETTINGS, "Settings", false);
    if (launcher->screen.app->new_level)
        button_in_row(canvas, &row, RIGHT, LAUNCHER_NEW, "New level", false);
    if (row.w >= button_width("Folder") + WIDGET_GAP + button_width("Continue"))
        button_in_row(canvas, &row, RIGHT, LAUNCHER_FOLDER, "Folder", false);
    if (launcher->last)
        button_in_row(canvas, &row, RIGHT, LAUNCHER_CONTINUE, "Continue", true);
}

/* Where the tabs do not fit, long titles keep their first word, the longest title first. */
static const char *fitting_title(const Shelves *shelves, int shelf, int space, Arena *arena)
{
    const char *title = shelves->items[shelf].title;
    int needed = 0;
    for (int i = 0; i < shelves->count; i++) {
        const char *other = shelves->items[i].title;
        if (text_width(other) > text_width(title))
            other = arena_string(arena, other, strcspn(other, " '"));
        needed += text_width(other) + 2 * PADDING + TAB_STRIPE;
    }
    return needed <= space ? title : arena_string(arena, title, strcspn(title, " '"));
}

static void draw_tabs(const Shelves *shelves, Canvas *canvas, Box row)
{
    box_cut(&row, LEFT, PADDING);
    int space = row.w;
    for (int i = 0; i < shelves->count; i++) {
        const char *title = fitting_title(shelves, i, space, canvas->arena);
        Box tab = box_cut(&row, LEFT, text_width(title) + 2 * PADDING);
        bool is_hovered = canvas_hotspot(canvas, tab, (Target){LAUNCHER_TAB, i});
        bool is_open = i == shelves->open;
        paint_fill(canvas, tab,
                   is_open ? COLOUR_BACK : rgb_mix(SKY_BOTTOM, COLOUR_BACK, MIX_WHOLE / 3));
        paint_fill(canvas, box_cut(&tab, UP, TAB_STRIPE), is_open ? COLOUR_ACCENT : SKY_BOTTOM);
        Rgb colour = is_hovered ? WHITE : COLOUR_FAINT;
        paint_text(canvas, tab, ALIGN_CENTRE, is_open ? COLOUR_ACCENT : colour, "%s", title);
        box_cut(&row, LEFT, TAB_STRIPE);
    }
}

static void draw_rows(Launcher *launcher, Shelf *shelf, Canvas *canvas, Box box)
{
    list_draw(&shelf->list, canvas, box, LEVEL_ROW_HEIGHT);
    for (int i = shelf->list.top; i < shelf->list.end; i++)
        row_draw(launcher, canvas, &shelf->rows[i], list_row(&shelf->list, i));
}

static void draw_footer(Launcher *launcher, const Shelf *shelf, Canvas *canvas, Box box)
{
    paint_fill(canvas, box, COLOUR_PANEL);
    paint_text(canvas, box, ALIGN_LEFT, COLOUR_FAINT, " ←→ game  ↑↓ level  %s",
               launcher->screen.app->on_pad ? "(X) more  Start menu" : "Tab more  Esc menu");
    const char *cleared = shelf->levels == 1 && shelf->won == 0
                              ? cleared_text(launcher, shelf->rows->level, canvas->arena)
                              : NULL;
    if (cleared)
        paint_text(canvas, box, ALIGN_RIGHT, COLOUR_ACCENT, "%s ", cleared);
    else if (shelf->levels > 0)
        paint_text(canvas, box, ALIGN_RIGHT, shelf->won > 0 ? COLOUR_GOOD : COLOUR_FAINT,
                   "%d of %d won ", shelf->won, shelf->levels);
}

void launcher_draw(Screen *screen, Canvas *canvas)
{
    Launcher *launcher = (Launcher *)screen;
    Shelf *shelf = &launcher->shelves.items[launcher->shelves.open];
    screen->title = launcher->library ? shelf->title : NULL;
    Box box = canvas->whole;
    Box top = box_cut(&box, UP, HEADER_HEIGHT + TAB_HEIGHT);
    overlay_reserve(canvas, top);
    sky_draw(canvas, top, HEADER_HEIGHT);
    draw_header(launcher, canvas, box_cut(&top, UP, HEADER_HEIGHT));
    draw_tabs(&launcher->shelves, canvas, top);
    draw_footer(launcher, shelf, canvas, box_cut(&box, DOWN, FOOTER_HEIGHT));
    paint_fill(canvas, box, COLOUR_BACK);

    box = box_inset(box, PADDING);
    const Row *row = shelves_selected(&launcher->shelves);
    if (row) {
        int list_width = min_int(box.w * LIST_PERCENT / 100, WIDEST_LIST);
        draw_rows(launcher, shelf, canvas, box_cut(&box, LEFT, list_width));
        box_cut(&box, LEFT, PADDING);
        row_draw_details(launcher, canvas, row, box);
    } else if (launcher->library) {
        paint_text(canvas, box, ALIGN_CENTRE, COLOUR_FAINT,
                   "No levels yet. Drop one on this window.");
    }
}
