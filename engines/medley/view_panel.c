/* The strip below the room: who is in control, what is left to do, and where this is. */
#include "medley/view.h"

enum { TOP = PICTURE_HEIGHT - PANEL_HEIGHT, RIM = 4, HEIGHT = PANEL_HEIGHT - RIM };
enum { TEXT_TOP = TOP + RIM + (HEIGHT - GLYPH_HEIGHT) / 2, MARGIN = 8, GAP = 12 };
enum { NIGHT = 0x111122, BRASS = 0xE8A93A, RUST = 0x5F3724, LIT = 0xFFE680, DIM = 0x707898 };

/* Each of these starts at `x`, and gives where the next may start. */

static int show_heroes(const Medley *medley, View *view, int x)
{
    static const char *const faces[HERO_KINDS] = {"joe-face", "george-face", "runner-face"};
    enum { WIDTH = 30, EDGE = 2 };
    const Plan *plan = medley->plan;
    for (int who = 0; who < plan->hero_count; who++, x += WIDTH) {
        bool is_active = who == medley->state->active;
        Box box = {x, TOP + RIM + 1, WIDTH, HEIGHT - EDGE};
        if (is_active && plan->hero_count > 1) {
            view_panel(view, box, LIT);
            view_panel(view, box_inset(box, EDGE), RUST);
        }
        view_icon(view, faces[plan->heroes[who]], box)->colour = is_active ? WHITE : DIM;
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
    const Mark *number = &view->marks[view->mark_count - 1];
    return x + WIDTH + mark_text_width(number) + GAP;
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
        right = number->box.x = CLOCK - GAP - mark_text_width(number);
    }

    Mark *name =
        view_text(view, (Point){0, TEXT_TOP}, LIT, "%s", room->title ? room->title : room->name);
    mark_cut_text(name, right - GAP - x);
    name->box.x = right - GAP - mark_text_width(name);
}

void medley_show_panel(const Medley *medley, View *view)
{
    static const char *const keys[MEDLEY_KEY_COLOURS] = {"key-gold", "key-red", "key-green",
                                                         "key-blue"};
    const State *state = medley->state;
    view_panel(view, (Box){0, TOP, PICTURE_WIDTH, PANEL_HEIGHT}, NIGHT);
    view_panel(view, (Box){0, TOP, PICTURE_WIDTH, RIM}, RUST);
    view_panel(view, (Box){0, TOP, PICTURE_WIDTH, RIM / 2}, BRASS);
    int x = show_heroes(medley, view, MARGIN);
    x = show_count(view, "diamond-icon", state->diamonds, x);
    x = show_count(view, "item-icon", state->items, x);
    for (int colour = 0; colour < MEDLEY_KEY_COLOURS; colour++)
        x = show_count(view, keys[colour], state->keys[colour], x);
    show_place(view, x);
}
