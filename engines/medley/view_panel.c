#include "medley/view_panel.h"

#include "base/text.h"

#include <string.h>

enum { TOP = PICTURE_HEIGHT - PANEL_HEIGHT, RIM = 4, HEIGHT = PANEL_HEIGHT - RIM };
enum { TEXT_TOP = TOP + RIM + (HEIGHT - GLYPH_HEIGHT) / 2, MARGIN = 8, GAP = 12 };
enum { NIGHT = 0x111122, BRASS = 0xE8A93A, RUST = 0x5F3724, LIT = 0xFFE680, DIM = 0x707898 };

/* Each of these starts at `x`, and gives where the next may start. */

static int show_heroes(View *view, const Panel *panel, int x)
{
    static const char *const faces[HERO_KINDS] = {"joe-face", "george-face", "runner-face"};
    enum { WIDTH = 30, EDGE = 2 };
    for (int i = 0; i < panel->hero_count; i++, x += WIDTH) {
        Box box = {x, TOP + RIM + 1, WIDTH, HEIGHT - EDGE};
        if (i == panel->active && panel->hero_count > 1) {
            view_panel(view, box, LIT);
            view_panel(view, (Box){x + EDGE, box.y + EDGE, box.w - 2 * EDGE, box.h - 2 * EDGE},
                       RUST);
        }
        view_icon(view, faces[panel->heroes[i]], box)->colour = i == panel->active ? WHITE : DIM;
    }
    return x + GAP;
}

/* Nothing for a count of 0. */
static int show_count(View *view, const char *icon, int count, int x)
{
    enum { WIDTH = 26 };
    if (count == 0)
        return x;
    view_counter(view, icon, (Box){x, TOP + RIM, WIDTH, HEIGHT}, count);
    const char *number = view->marks[view->mark_count - 1].text;
    return x + WIDTH + text_length(bytes_of(number)) * GLYPH_WIDTH + GAP;
}

/* The room's name and number end at the clock, and give way to the counts. */
static void show_place(View *view, int x)
{
    enum { CLOCK = PICTURE_WIDTH - MARGIN - 5 * GLYPH_WIDTH };
    view_clock(view, (Point){CLOCK, TEXT_TOP}, DIM);
    const Room *room = view->room;
    int right = CLOCK;
    if (view->world->room_count > 1) {
        Mark *number = view_text(view, (Point){0, TEXT_TOP}, DIM, "%d/%d",
                                 (int)(room - view->world->rooms) + 1, view->world->room_count);
        right = number->box.x = CLOCK - GAP - text_length(bytes_of(number->text)) * GLYPH_WIDTH;
    }

    const char *name = room->title ? room->title : room->name;
    Bytes whole = {name, strnlen(name, MARK_TEXT_SIZE)};
    const char *end = text_skip(name, name + whole.size, max_int(right - GAP - x, 0) / GLYPH_WIDTH);
    Mark *text = view_text(view, (Point){0, TEXT_TOP}, LIT, "%.*s", (int)(end - name), name);
    text->box.x = right - GAP - text_length(bytes_of(text->text)) * GLYPH_WIDTH;
}

void medley_show_panel(View *view, const Panel *panel)
{
    static const char *const keys[MEDLEY_KEY_COLOURS] = {"key-gold", "key-red", "key-green",
                                                         "key-blue"};
    view_panel(view, (Box){0, TOP, PICTURE_WIDTH, PANEL_HEIGHT}, NIGHT);
    view_panel(view, (Box){0, TOP, PICTURE_WIDTH, RIM}, RUST);
    view_panel(view, (Box){0, TOP, PICTURE_WIDTH, RIM / 2}, BRASS);
    int x = show_heroes(view, panel, MARGIN);
    x = show_count(view, "diamond-icon", panel->diamonds, x);
    x = show_count(view, "cage-icon", panel->cages, x);
    x = show_count(view, "item-icon", panel->items, x);
    for (int colour = 0; colour < MEDLEY_KEY_COLOURS; colour++)
        x = show_count(view, keys[colour], panel->keys[colour], x);
    show_place(view, x);
}
