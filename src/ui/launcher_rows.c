/* A level or a pack in the launcher: its row in the list, and the panel beside that. */
#include "app/scale.h"
#include "base/text.h"
#include "ui/launcher.h"
#include "ui/medals.h"
#include "ui/stage.h"

enum { PACK_INDENT = 8, BAR_HEIGHT = 3, STACK_STEP = 3, MOST_WARNING_LINES = 3 };

typedef struct RowStatus {
    const char *text;
    Rgb colour;
    int done, total; /* for a bar, if there is a total */
} RowStatus;

static const Record *record_of(const Launcher *launcher, const Listed *level)
{
    return saves_find(launcher->screen.app->saves, level->path);
}

static const Thumbnail *thumbnail_of(Launcher *launcher, const Listed *level)
{
    return level->error ? NULL : previews_thumbnail(launcher->previews, level->path);
}

const char *cleared_text(Launcher *launcher, const Listed *level, Arena *arena)
{
    const Thumbnail *thumbnail = thumbnail_of(launcher, level);
    if (!thumbnail || thumbnail->goals < 2)
        return NULL;
    return arena_printf(arena, "%d of %d %ss cleared", thumbnail->cleared, thumbnail->goals,
                        thumbnail->room_word);
}

static RowStatus status_of_level(Launcher *launcher, const Listed *level, Arena *arena)
{
    const Record *record = record_of(launcher, level);
    const Win *best = record_best(record);
    const Thumbnail *thumbnail = thumbnail_of(launcher, level);
    if (level->error)
        return level->is_remark ? (RowStatus){"is not used", COLOUR_FAINT}
                                : (RowStatus){"does not load", COLOUR_BAD};
    if (best)
        return (RowStatus){arena_printf(arena, "★ %s", time_text(arena, best->ticks)), COLOUR_GOOD};
    if (record->win_count > 0)
        return (RowStatus){"✓ won", COLOUR_GOOD};
    if (thumbnail && thumbnail->goals > 1)
        return (RowStatus){arena_printf(arena, "▶ %d of %d %ss", thumbnail->cleared,
                                        thumbnail->goals, thumbnail->room_word),
                           COLOUR_ACCENT, thumbnail->cleared, thumbnail->goals};
    if (record->bookmark.fields.count > 0)
        return (RowStatus){"▶ under way", COLOUR_ACCENT};
    if (level->author && !level->pack)
        return (RowStatus){arena_printf(arena, "by %s", level->author), COLOUR_FAINT};
    return (RowStatus){"not won yet", COLOUR_FAINT};
}

static RowStatus status_of_pack(Launcher *launcher, const Row *row, Arena *arena)
{
    Totals totals = totals_of(launcher->screen.app->saves, row->level, row->pack_size);
    const char *author = row->level->pack->words.author;
    RowStatus status = {arena_printf(arena, "%d/%d", totals.won, totals.levels),
                        totals.won > 0 ? COLOUR_GOOD : COLOUR_FAINT, totals.won, totals.levels};
    RowStatus only = status_of_level(launcher, totals.next, arena);
    if (totals.levels == 1 && only.total > 0)
        status = (RowStatus){arena_printf(arena, "%d/%d", only.done, only.total), only.colour,
                             only.done, only.total};
    if (author)
        status.text = arena_printf(arena, "%s  by %s", status.text, author);
    return status;
}

static void draw_thumbnail(Launcher *launcher, Canvas *canvas, const Listed *level, Box box)
{
    const Thumbnail *thumbnail = thumbnail_of(launcher, level);
    if (thumbnail) {
        view_picture(canvas->ui, thumbnail->pixels, box)->frame = thumbnail->serial;
        return;
    }
    paint_fill(canvas, box, COLOUR_PANEL);
    paint_text(canvas, box, ALIGN_CENTRE, level->is_remark ? COLOUR_FAINT : COLOUR_BAD, "%s",
               level->error ? "!" : "");
}

/* A pack looks like a stack of its levels. */
static void draw_stack(Canvas *canvas, Box picture)
{
    for (int i = 2; i > 0; i--)
        paint_fill(canvas,
                   (Box){picture.x + picture.w + (i - 1) * STACK_STEP + 1, picture.y + 2 * i,
                         STACK_STEP - 1, picture.h - 4 * i},
                   i == 1 ? COLOUR_ACCENT : rgb_mix(COLOUR_ACCENT, COLOUR_BACK, MIX_WHOLE / 2));
}

void row_draw(Launcher *launcher, Canvas *canvas, const Row *row, Box box)
{
    const Listed *level = row->level;
    bool is_pack = row->pack_size > 0;
    if (row->is_in_pack)
        paint_fill(canvas, (Box){box.x + PACK_INDENT / 2 + 1, box.y, 1, box.h}, COLOUR_EDGE);
    box = box_inset(box, (box.h - THUMBNAIL_HEIGHT) / 2);
    box_cut(&box, LEFT, row->is_in_pack ? PACK_INDENT : 0);
    Box picture = box_cut(&box, LEFT, THUMBNAIL_WIDTH);
    draw_thumbnail(launcher, canvas, level, picture);
    if (is_pack)
        draw_stack(canvas, picture);
    box_cut(&box, LEFT, PADDING - 2 + (is_pack ? PACK_INDENT : 0));

    RowStatus status = is_pack ? status_of_pack(launcher, row, canvas->arena)
                               : status_of_level(launcher, level, canvas->arena);
    if (status.total > 0)
        progress_bar_draw(canvas, box_cut(&box, DOWN, BAR_HEIGHT), status.done, status.total);
    paint_text(canvas, box_cut(&box, UP, box.h / 2), ALIGN_LEFT,
               is_pack ? COLOUR_ACCENT : COLOUR_TEXT, "%s",
               is_pack ? level->pack->words.title : level->title);
    unsigned medals = is_pack ? 0 : record_of(launcher, level)->medals;
    if (medals)
        pins_draw(canvas, &box, medals);
    paint_text(canvas, box, ALIGN_LEFT, status.colour, "%s", status.text);
}

static void draw_preview(Launcher *launcher, Canvas *canvas, const Listed *level, Box box)
{
    static const Motion no_motion;
    if (level->error) {
        paint_paragraph(canvas, box, level->is_remark ? COLOUR_FAINT : COLOUR_BAD, level->error);
        return;
    }
    picture_frame_draw(canvas, level->game->engine->picture_size, box, LAUNCHER_PLAY);
    Play *play = previews_running(launcher->previews, level->path);
    if (play)
        stage_draw(canvas, play, &no_motion, false);
}

static const char *progress_text(Launcher *launcher, const Listed *level, Arena *arena)
{
    const Record *record = record_of(launcher, level);
    const Win *best = record_best(record);
    const char *cleared = cleared_text(launcher, level, arena);
    Buffer text = {.arena = arena};
    if (record->win_count > 0)
        buffer_printf(&text, record->win_count == 1 ? "Won once" : "Won %d times",
                      record->win_count);
    else if (cleared)
        buffer_printf(&text, "%s", cleared);
    else if (record->bookmark.fields.count > 0)
        buffer_printf(&text, "Saved after %s", time_text(arena, record->bookmark.ticks));
    if (best)
        buffer_printf(&text, ", best %s", time_text(arena, best->ticks));
    return text.data;
}

/* A diagnostic from its file's name on. */
static const char *without_folders(const char *diagnostic)
{
    const char *name = strstr(diagnostic, ": warning: ");
    while (name && name > diagnostic && name[-1] != '/')
        name--;
    return name ? name : diagnostic;
}

/* This and the next take their lines off the bottom of the box. */
static void draw_warning(Canvas *canvas, const Listed *level, Box *box)
{
    if (!level->warning || level->error)
        return;
    const char *warning = without_folders(level->warning);
    int height = min_int(paragraph_size(warning, box->w).y, MOST_WARNING_LINES * LINE_HEIGHT);
    paint_paragraph(canvas, box_cut(box, DOWN, height), COLOUR_ACCENT, warning);
}

static void draw_caption(Launcher *launcher, Canvas *canvas, const Listed *level, Box *box)
{
    const char *progress = progress_text(launcher, level, canvas->arena);
    draw_warning(canvas, level, box);
    if (progress)
        paint_text(canvas, box_cut(box, DOWN, LINE_HEIGHT), ALIGN_CENTRE, COLOUR_GOOD, "%s",
                   progress);
    if (level->author)
        paint_text(canvas, box_cut(box, DOWN, LINE_HEIGHT), ALIGN_CENTRE, COLOUR_FAINT, "by %s",
                   level->author);
    paint_text(canvas, box_cut(box, DOWN, ROW_HEIGHT), ALIGN_CENTRE, WHITE, "%s", level->title);
}

/* `play` and `unfold` may be NULL. */
static void draw_buttons(Canvas *canvas, const char *play, const char *unfold, Box *box)
{
    static const char more[] = "More…";
    Box row = box_cut(box, DOWN, BUTTON_HEIGHT);
    box_cut(box, DOWN, WIDGET_GAP);
    int width = button_width(more) + (play ? button_width(play) + WIDGET_GAP : 0) +
                (unfold ? button_width(unfold) + WIDGET_GAP : 0);
    box_cut(&row, LEFT, (row.w - width) / 2);
    if (play)
        button_in_row(canvas, &row, LEFT, LAUNCHER_PLAY, play, true);
    if (unfold)
        button_in_row(canvas, &row, LEFT, LAUNCHER_UNFOLD, unfold, false);
    button_in_row(canvas, &row, LEFT, LAUNCHER_MORE, more, false);
}

static void draw_contents(Launcher *launcher, Canvas *canvas, const Row *row, const Listed *next,
                          Box box)
{
    int fitting = box.h / LINE_HEIGHT;
    int first = clamp((int)(next - row->level) - fitting / 2, 0, row->pack_size - fitting);
    for (int i = first; i < row->pack_size && i < first + fitting; i++) {
        const Listed *level = &row->level[i];
        Box line = box_cut(&box, UP, LINE_HEIGHT);
        if (level->game)
            pins_draw(canvas, &line, record_of(launcher, level)->medals);
        Rgb colour = level == next ? COLOUR_TEXT : COLOUR_FAINT;
        paint_text(canvas, line, ALIGN_LEFT, level->error ? COLOUR_BAD : colour, "%s %s",
                   level == next ? "▶" : " ", level->title);
    }
}

static void draw_pack(Launcher *launcher, Canvas *canvas, const Row *row, Box box)
{
    const Words *words = &row->level->pack->words;
    Totals totals = totals_of(launcher->screen.app->saves, row->level, row->pack_size);
    bool continues = totals.is_begun && totals.won < totals.levels;
    draw_buttons(canvas, continues ? "▶ Continue" : "▶ Play", row->is_unfolded ? "Fold" : "Levels",
                 &box);
    paint_text(canvas, box_cut(&box, UP, ROW_HEIGHT), ALIGN_CENTRE, COLOUR_ACCENT, "%s",
               words->title);
    if (words->author)
        paint_text(canvas, box_cut(&box, UP, LINE_HEIGHT), ALIGN_CENTRE, COLOUR_FAINT, "by %s",
                   words->author);
    box_cut(&box, UP, WIDGET_GAP);
    if (words->about)
        box_cut(&box, UP,
                WIDGET_GAP + paint_paragraph(canvas, (Box){box.x, box.y, box.w, box.h / 2},
                                             COLOUR_TEXT, words->about));
    const Listed *warned = row->level;
    while (!warned->warning && warned < row->level + row->pack_size - 1)
        warned++;
    draw_warning(canvas, warned, &box);
    const char *cleared = continues ? cleared_text(launcher, totals.next, canvas->arena) : NULL;
    if (cleared)
        paint_text(canvas, box_cut(&box, DOWN, ROW_HEIGHT), ALIGN_CENTRE, COLOUR_ACCENT, "%s: %s",
                   totals.next->title, cleared);
    if (!cleared || totals.levels > 1)
        paint_text(canvas, box_cut(&box, DOWN, ROW_HEIGHT), ALIGN_CENTRE,
                   totals.won > 0 ? COLOUR_GOOD : COLOUR_FAINT, "%d of %d won, %d medal%s",
                   totals.won, totals.levels, totals.medals, plural(totals.medals));
    draw_contents(launcher, canvas, row, totals.next, box);
}

void row_draw_details(Launcher *launcher, Canvas *canvas, const Row *row, Box box)
{
    paint_rounded(canvas, box, COLOUR_PANEL);
    box = box_inset(box, PADDING - 2);
    if (row->pack_size > 0) {
        draw_pack(launcher, canvas, row, box);
        return;
    }
    const Listed *level = row->level;
    const char *play =
        record_of(launcher, level)->bookmark.fields.count > 0 ? "▶ Continue" : "▶ Play";
    draw_buttons(canvas, level->error ? NULL : play, NULL, &box);
    draw_caption(launcher, canvas, level, &box);
    box_cut(&box, DOWN, WIDGET_GAP);
    draw_preview(launcher, canvas, level, box);
}
