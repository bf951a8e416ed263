/* What is seen: the screen, who is on it, and the panel below. */
#include "base/text.h"
#include "jsw/state.h"
#include "rules/conveyor.h"

#include <string.h>

enum {
    ROPE_LIGHT = 0xF0D090,
    ROPE_DARK = 0xB07838,
    GLINT_PACE = 3,
    GLINT_PERIOD = 12, /* frames, of which the art has only the first few */

    PANEL_TOP = 128,
    TITLE_HEIGHT = 16,
    TITLE_CHARACTERS = 32,
    COUNTS_Y = 149,
    BAR_Y = 163,
    BAR_HEIGHT = 3,
    LIVES_Y = 171,
    LIFE_SPACING = 14,
    LIFE_PACE = 6,
    MARGIN = 8,
    TITLE_BAND = 0x1C1C48,
    RULE = 0x5555AA,
    GOLD = 0xFFFF55,
    CYAN = 0x55FFFF,
};

/* Items glint in turn, so that they can be told from the furniture whatever their graphic is. */
static void show_items(const Run *run, View *view)
{
    const Mansion *mansion = run->cache;
    const Screen *screen = current_screen(run);
    for (int item = screen->first_item; item < screen->first_item + screen->item_count; item++) {
        Point cell = mansion->items[item].cell;
        if (is_collected(run, item)) {
            view_set_tile(view, cell, 0);
        } else if (!view->calm) {
            Mark *glint = view_sprite(view, "glint", box_of_cell(cell, CELL));
            glint->frame = (view->tick / GLINT_PACE + item * 5) % GLINT_PERIOD;
            glint->style = STYLE_ONCE;
        }
    }
}

/* For --dump it is one thing, at its middle. */
static void show_rope(View *view, const Actor *rope, Pose pose)
{
    for (int dot = 0; dot < rope->length; dot++) {
        Mark *piece = view_line(view, rope_dot(rope, pose, dot), rope_dot(rope, pose, dot + 1),
                                dot % 2 ? ROPE_DARK : ROPE_LIGHT);
        piece->name = dot == rope->length / 2 ? "rope" : NULL;
    }
    Point tip = rope_dot(rope, pose, rope->length);
    view_fill(view, box_around(tip, (Point){3, 3}), ROPE_LIGHT);
}

static void show_actor(View *view, const Actor *actor, Pose pose, int identity)
{
    Box box = actor_box(actor, pose);
    if (!box_overlaps(box, view->camera))
        return;
    bool is_arrow = actor->kind == ACTOR_ARROW;
    Mark *mark = view_sprite(view, is_arrow ? "arrow" : actor->sprite->art, box);
    mark->name = is_arrow ? "arrow" : "guardian";
    mark->identity = identity;
    mark->colour = actor->tint;
    mark->frame = actor_frame(actor, pose);
    mark->style = actor_is_mirrored(actor, pose) ? STYLE_FLIP_X : 0;
}

static void show_willy(const Run *run, View *view)
{
    const State *state = run->state;
    const Willy *willy = &state->willy;
    Mark *mark =
        view_sprite(view, state->dying ? "willy-dying" : "willy", willy_box(willy, run->world));
    mark->identity = state->dying ? IDENTITY_NONE : IDENTITY_HERO;
    mark->frame = state->dying ? (DYING_STEPS - state->dying) * MASK_FRAMES / DYING_STEPS
                               : willy_frame(willy);
    mark->style = facing_style(willy->facing);
}

static void show_title(View *view)
{
    view_panel(view, (Box){0, PANEL_TOP, view->size.x, TITLE_HEIGHT}, TITLE_BAND);
    view_panel(view, (Box){0, PANEL_TOP + TITLE_HEIGHT, view->size.x, 1}, RULE);
    const char *title = view->room->title ? view->room->title : "";
    const char *end = text_skip(title, title + strlen(title), TITLE_CHARACTERS);
    Point at = {0, PANEL_TOP + (TITLE_HEIGHT - GLYPH_HEIGHT) / 2};
    view_text(view, at, GOLD, "%.*s", (int)(end - title), title);
}

static void show_counts(View *view, int collected, int total)
{
    Box bar = {MARGIN, BAR_Y, view->size.x - 2 * MARGIN, BAR_HEIGHT};
    if (total > 0) {
        view_text(view, (Point){MARGIN, COUNTS_Y}, WHITE, "Items %d of %d", collected, total);
        view_panel(view, bar, TITLE_BAND);
        view_panel(view, (Box){bar.x, bar.y, bar.w * collected / total, bar.h}, GOLD);
    }
    Mark *clock = view_clock(view, (Point){0, COUNTS_Y}, CYAN);
    clock->box.x = bar.x + bar.w - (int)strlen(clock->text) * GLYPH_WIDTH;
}

static void show_lives(View *view, int lives)
{
    for (int i = 0; i < lives; i++) {
        Box box = {MARGIN + i * LIFE_SPACING, LIVES_Y, WILLY_WIDTH, WILLY_HEIGHT};
        view_icon(view, "willy", box)->frame =
            view->calm ? 0 : view->tick / LIFE_PACE % MASK_FRAMES;
    }
}

void jsw_view(Run *run, View *view)
{
    const State *state = run->state;
    const Mansion *mansion = run->cache;
    const Screen *screen = current_screen(run);
    view_room(view, run->world, state->willy.room);
    conveyor_animate(view);
    show_items(run, view);
    for (int i = 0; i < screen->actor_count; i++) {
        if (screen->actors[i].kind == ACTOR_ROPE)
            show_rope(view, &screen->actors[i], state->poses[i]);
        else
            show_actor(view, &screen->actors[i], state->poses[i], IDENTITY_OTHERS + i);
    }
    show_willy(run, view);

    view_panel(view, (Box){0, PANEL_TOP, view->size.x, view->size.y - PANEL_TOP}, 0);
    show_title(view);
    show_counts(view, state->collected, mansion->item_count);
    show_lives(view, state->lives);
}
