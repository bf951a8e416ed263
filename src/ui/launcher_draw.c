/* The launcher's picture: the logo, a tab for each game, its levels, and the selected one running.
 */
#include "app/scale.h"
#include "base/hash.h"
#include "ui/launcher.h"
#include "ui/stage.h"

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

enum { SKY_TOP = 0x141634, SKY_BOTTOM = 0x4A2C6B, SKY_BAND = 4, STAR_SPACING = 9 };

static void draw_sky(Canvas *canvas, Box box)
{
    for (int y = 0; y < box.h; y += SKY_BAND)
        paint_fill(canvas, (Box){box.x, box.y + y, box.w, min_int(SKY_BAND, box.h - y)},
                   rgb_mix(SKY_TOP, SKY_BOTTOM, (unsigned)(y * MIX_WHOLE / box.h)));
    uint32_t seed = 0;
    for (int x = 0; x < box.w; x += STAR_SPACING) {
        Box star = {x + random_below(&seed, STAR_SPACING), random_below(&seed, HEADER_HEIGHT), 1,
                    1};
        paint_fill(canvas, star,
                   rgb_mix(SKY_BOTTOM, WHITE, (unsigned)random_below(&seed, MIX_WHOLE)));
    }
}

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

static const char *tab_title(int shelf)
{
    return shelf < game_count ? games[shelf].title : "Other";
}

static int tab_width(const char *title)
{
    return text_width(title) + 2 * PADDING;
}

/* Where the tabs do not fit, long titles keep their first word, the longest title first. */
static const char *fitting_title(const Launcher *launcher, int shelf, int room, Arena *arena)
{
    const char *title = tab_title(shelf);
    int needed = 0;
    for (int i = 0; i < launcher_shelf_count(launcher); i++) {
        const char *other = tab_title(i);
        if (text_width(other) > text_width(title))
            other = arena_string(arena, other, strcspn(other, " '"));
        needed += tab_width(other) + TAB_STRIPE;
    }
    return needed <= room ? title : arena_string(arena, title, strcspn(title, " '"));
}

static void draw_tabs(const Launcher *launcher, Canvas *canvas, Box row)
{
    box_cut(&row, LEFT, PADDING);
    int room = row.w;
    for (int i = 0; i < launcher_shelf_count(launcher); i++) {
        const char *title = fitting_title(launcher, i, room, canvas->arena);
        Box tab = box_cut(&row, LEFT, tab_width(title));
        bool is_hovered = canvas_hotspot(canvas, tab, (Target){LAUNCHER_TAB, i});
        bool is_open = i == launcher->shelf;
        paint_fill(canvas, tab,
                   is_open ? COLOUR_BACK : rgb_mix(SKY_BOTTOM, COLOUR_BACK, MIX_WHOLE / 3));
        paint_fill(canvas, box_cut(&tab, UP, TAB_STRIPE), is_open ? COLOUR_ACCENT : SKY_BOTTOM);
        Rgb colour = is_hovered ? WHITE : COLOUR_FAINT;
        paint_text(canvas, tab, ALIGN_CENTRE, is_open ? COLOUR_ACCENT : colour, "%s", title);
        box_cut(&row, LEFT, TAB_STRIPE);
    }
}

typedef struct Standing {
    const char *text;
    Rgb colour;
} Standing;

static Standing standing_of(const Launcher *launcher, const Listed *level, Arena *arena)
{
    const Record *record = saves_find(launcher->screen.app->saves, level->path);
    const Win *best = record_best(record);
    if (level->error)
        return (Standing){"does not load", COLOUR_BAD};
    if (best)
        return (Standing){arena_printf(arena, "★ %s", time_text(arena, best->ticks)), COLOUR_GOOD};
    if (record->win_count > 0)
        return (Standing){"✓ won", COLOUR_GOOD};
    if (record->bookmark.fields.count > 0)
        return (Standing){"▶ under way", COLOUR_ACCENT};
    if (level->author)
        return (Standing){arena_printf(arena, "by %s", level->author), COLOUR_FAINT};
    return (Standing){"not won yet", COLOUR_FAINT};
}

static void draw_level_row(Launcher *launcher, Canvas *canvas, const Listed *level, Box row)
{
    row = box_inset(row, (row.h - THUMBNAIL_HEIGHT) / 2);
    Box picture = box_cut(&row, LEFT, THUMBNAIL_WIDTH);
    const Thumbnail *thumbnail =
        level->error ? NULL : previews_thumbnail(launcher->previews, level->path);
    if (thumbnail) {
        view_picture(canvas->ui, thumbnail->pixels, picture)->frame = thumbnail->serial;
    } else {
        paint_fill(canvas, picture, COLOUR_PANEL);
        paint_text(canvas, picture, ALIGN_CENTRE, COLOUR_BAD, "%s", level->error ? "!" : "");
    }
    box_cut(&row, LEFT, PADDING - 2);
    Standing standing = standing_of(launcher, level, canvas->arena);
    paint_text(canvas, box_cut(&row, UP, row.h / 2), ALIGN_LEFT, COLOUR_TEXT, "%s", level->title);
    paint_text(canvas, row, ALIGN_LEFT, standing.colour, "%s", standing.text);
}

static void draw_levels(Launcher *launcher, Canvas *canvas, Box box)
{
    Shelf *shelf = &launcher->shelves[launcher->shelf];
    list_draw(&shelf->list, canvas, box, LEVEL_ROW_HEIGHT);
    for (int i = shelf->list.top; i < shelf->list.end; i++)
        draw_level_row(launcher, canvas, &shelf->levels[i], list_row(&shelf->list, i));
}

static void draw_preview(Launcher *launcher, Canvas *canvas, const Listed *level, Box box)
{
    static const Motion no_motion;
    if (level->error) {
        paint_paragraph(canvas, box, COLOUR_BAD, level->error);
        return;
    }
    canvas->area = scale_fit(level->game->engine->picture_size, box_inset(box, 1));
    canvas->stretched = true;
    canvas_hotspot(canvas, canvas->area, (Target){LAUNCHER_PLAY});
    paint_rounded(canvas, box_grown(canvas->area, 1), COLOUR_EDGE);
    paint_fill(canvas, canvas->area, CLEAR);
    Play *play = previews_running(launcher->previews, level->path);
    if (play)
        stage_draw(canvas, play, &no_motion, false);
}

static const char *progress_text(const Record *record, Arena *arena)
{
    Buffer text = {.arena = arena};
    const Win *best = record_best(record);
    if (record->win_count > 0)
        buffer_printf(&text, record->win_count == 1 ? "Won once" : "Won %d times",
                      record->win_count);
    if (best)
        buffer_printf(&text, ", best %s", time_text(arena, best->ticks));
    if (record->win_count == 0 && record->bookmark.fields.count > 0)
        buffer_printf(&text, "Saved after %s", time_text(arena, record->bookmark.ticks));
    return text.data;
}

/* It takes its lines off the bottom of the box. */
static void draw_caption(const Record *record, Canvas *canvas, const Listed *level, Box *box)
{
    const char *progress = progress_text(record, canvas->arena);
    if (progress)
        paint_text(canvas, box_cut(box, DOWN, LINE_HEIGHT), ALIGN_CENTRE, COLOUR_GOOD, "%s",
                   progress);
    if (level->author)
        paint_text(canvas, box_cut(box, DOWN, LINE_HEIGHT), ALIGN_CENTRE, COLOUR_FAINT, "by %s",
                   level->author);
    paint_text(canvas, box_cut(box, DOWN, ROW_HEIGHT), ALIGN_CENTRE, WHITE, "%s", level->title);
}

static void draw_buttons(const Record *record, Canvas *canvas, const Listed *level, Box row)
{
    static const char more[] = "More…";
    const char *play = record->bookmark.fields.count > 0 ? "▶ Continue" : "▶ Play";
    int width = button_width(more) + (level->error ? 0 : button_width(play) + WIDGET_GAP);
    box_cut(&row, LEFT, (row.w - width) / 2);
    if (!level->error)
        button_in_row(canvas, &row, LEFT, LAUNCHER_PLAY, play, true);
    button_in_row(canvas, &row, LEFT, LAUNCHER_MORE, more, false);
}

static void draw_details(Launcher *launcher, Canvas *canvas, const Listed *level, Box box)
{
    const Record *record = saves_find(launcher->screen.app->saves, level->path);
    paint_rounded(canvas, box, COLOUR_PANEL);
    box = box_inset(box, PADDING - 2);
    draw_buttons(record, canvas, level, box_cut(&box, DOWN, BUTTON_HEIGHT));
    box_cut(&box, DOWN, WIDGET_GAP);
    draw_caption(record, canvas, level, &box);
    box_cut(&box, DOWN, WIDGET_GAP);
    draw_preview(launcher, canvas, level, box);
}

static void draw_footer(const Launcher *launcher, Canvas *canvas, Box box)
{
    const Shelf *shelf = &launcher->shelves[launcher->shelf];
    paint_fill(canvas, box, COLOUR_PANEL);
    paint_text(canvas, box, ALIGN_LEFT, COLOUR_FAINT, " ←→ game  ↑↓ level  %s",
               launcher->screen.app->on_pad ? "(X) more  Start menu" : "Tab more  Esc menu");
    if (shelf->list.count > 0)
        paint_text(canvas, box, ALIGN_RIGHT, shelf->won > 0 ? COLOUR_GOOD : COLOUR_FAINT,
                   "%d of %d won ", shelf->won, shelf->list.count);
}

void launcher_draw(Screen *screen, Canvas *canvas)
{
    Launcher *launcher = (Launcher *)screen;
    screen->title = launcher->library ? tab_title(launcher->shelf) : NULL;
    Box box = canvas->whole;
    Box top = box_cut(&box, UP, HEADER_HEIGHT + TAB_HEIGHT);
    draw_sky(canvas, top);
    draw_header(launcher, canvas, box_cut(&top, UP, HEADER_HEIGHT));
    draw_tabs(launcher, canvas, top);
    draw_footer(launcher, canvas, box_cut(&box, DOWN, FOOTER_HEIGHT));
    paint_fill(canvas, box, COLOUR_BACK);

    box = box_inset(box, PADDING);
    const Listed *level = launcher_selected(launcher);
    if (level) {
        int list_width = min_int(box.w * LIST_PERCENT / 100, WIDEST_LIST);
        draw_levels(launcher, canvas, box_cut(&box, LEFT, list_width));
        box_cut(&box, LEFT, PADDING);
        draw_details(launcher, canvas, level, box);
    } else if (launcher->library) {
        paint_text(canvas, box, ALIGN_CENTRE, COLOUR_FAINT,
                   "No levels yet. Drop one on this window.");
    }
}
