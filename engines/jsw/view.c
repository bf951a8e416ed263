/* What is seen: the screen, who is on it, and the panel below. */
#include "jsw/belts.h"
#include "jsw/spectrum_view.h"
#include "jsw/state.h"

enum {
    ROPE_LIGHT = 0xF0D090,
    ROPE_DARK = 0xB07838,
    GLINT_PACE = 3,
    GLINT_PERIOD = 12, /* frames, of which the art has only the first few */
    GLINT_STAGGER = 5, /* frames from one item to the next */

    PANEL_TOP = SCREEN_HEIGHT * CELL,
    TITLE_HEIGHT = 16,
    COUNTS_Y = 149,
    BAR_Y = 163,
    BAR_HEIGHT = 3,
    LIVES_Y = 171,
    LIFE_SPACING = 14,
    LIFE_PACE = 6,
    MOST_LIVES_SHOWN = 17,
    DYING_FRAMES = 4,
    FADED = 0x5F0000, /* a Willy who has no frames for dying turns from white to this */
    FADED_STEP = 0x141F1F,
    MARGIN = 8,
    TITLE_BAND = 0x1C1C48,
    RULE = 0x5555AA,
    GOLD = 0xFFFF55,
    CYAN = 0x55FFFF,
};

/* Items glint in turn, so that they can be told from the furniture whatever their graphic is. */
static void show_items(const Run *run, View *view)
{
    const Collection *items = &cache_of(run)->items;
    const Screen *screen = current_screen(run);
    int room = state_of(run)->willy.room;
    for (int item = items->first[room]; item < items->first[room + 1]; item++) {
        Point cell = items->places[item].cell;
        if (collection_has(items, item)) {
            if (room_kind_at(run->world, view->room, cell)->role == ROLE_ITEM)
                view_set_tile(view, cell, 0);
        } else if (screen->spectrum) {
            spectrum_show_item(view, cell, item);
        } else if (!view->calm) {
            Mark *glint = view_sprite(view, "glint", box_of_cell(cell, CELL));
            glint->frame = (view->tick / GLINT_PACE + item * GLINT_STAGGER) % GLINT_PERIOD;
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
    Mark *mark = is_arrow ? view_sprite(view, "arrow", box)
                          : outline_show(view, actor->outline, actor_frame(actor, pose), box);
    mark->name = is_arrow ? "arrow" : "guardian";
    mark->identity = identity;
    mark->colour = actor->tint;
    mark->style = actor_is_mirrored(actor, pose) ? STYLE_FLIP_X : 0;
}

/* `box` is his own, and his frame follows from `willy`. */
static Mark *show_walking(View *view, const Screen *screen, const Willy *willy, Box box)
{
    int shift = willy->x % CELL;
    Mark *mark = screen->spectrum
                     ? spectrum_show_costume(view, screen->spectrum->willy, willy_slot(willy),
                                             (Point){box.x - shift, box.y}, shift)
                     : outline_show(view, screen->willy, willy_frame(willy, screen->willy), box);
    mark->style = screen->spectrum ? mark->style : facing_style(willy->facing);
    mark->box.w = box.w;
    return mark;
}

static void show_willy(const Run *run, View *view, Box box)
{
    const State *state = run->state;
    if (!state->dying) {
        show_walking(view, current_screen(run), &state->willy, box)->identity = IDENTITY_HERO;
        return;
    }
    if (current_screen(run)->willy->own) {
        show_walking(view, current_screen(run), &state->willy, box)->colour =
            FADED_STEP * state->dying + FADED;
        return;
    }
    Mark *mark = view_sprite(view, "willy-dying", box);
    mark->frame = (DYING_STEPS - state->dying) * DYING_FRAMES / DYING_STEPS;
    mark->style = facing_style(state->willy.facing);
}

static void show_title(View *view)
{
    view_panel(view, (Box){0, PANEL_TOP, view->size.x, TITLE_HEIGHT}, TITLE_BAND);
    const SpectrumRules *rules = view->room->spectrum;
    view_panel(view, (Box){0, PANEL_TOP + TITLE_HEIGHT, view->size.x, 1},
               rules ? room_colours(view->world, view->room)[rules->border] : RULE);
    const char *title = view->room->title ? view->room->title : "";
    Point at = {0, PANEL_TOP + (TITLE_HEIGHT - GLYPH_HEIGHT) / 2};
    mark_cut_text(view_text(view, at, GOLD, "%s", title), PICTURE_WIDTH);
}

static void show_counts(View *view, int collected, int total, bool has_bed)
{
    Box bar = {MARGIN, BAR_Y, view->size.x - 2 * MARGIN, BAR_HEIGHT};
    if (has_bed && collected == total)
        view_text(view, (Point){MARGIN, COUNTS_Y}, GOLD, "All found. Now to bed!");
    else if (total > 0)
        view_text(view, (Point){MARGIN, COUNTS_Y}, WHITE, "Items %d of %d", collected, total);
    if (total > 0) {
        view_panel(view, bar, TITLE_BAND);
        view_panel(view, (Box){bar.x, bar.y, bar.w * collected / total, bar.h}, GOLD);
    }
    Mark *clock = view_clock(view, (Point){0, COUNTS_Y}, CYAN);
    clock->box.x = bar.x + bar.w - mark_text_width(clock);
}

static void show_lives(View *view, const Screen *screen, int lives)
{
    int steps = view->calm ? 0 : view->tick / LIFE_PACE % STEPS_PER_CELL;
    Willy marching = {.x = (int16_t)(steps * STRIDE), .facing = 1};
    for (int i = 0; i < min_int(lives, MOST_LIVES_SHOWN); i++) {
        Box box = {MARGIN + i * LIFE_SPACING, LIVES_Y, WILLY_WIDTH, WILLY_HEIGHT};
        show_walking(view, screen, &marching, box)->on_screen = true;
    }
}

void jsw_view(Run *run, View *view)
{
    const State *state = run->state;
    const Cache *cache = run->cache;
    const Screen *screen = current_screen(run);
    view_room(view, run->world, state->willy.room);
    Box willy = willy_box(&state->willy, cache->grounds);
    if (screen->spectrum)
        spectrum_show_belts(view);
    else
        belts_animate(view);
    show_items(run, view);
    if (screen->spectrum)
        spectrum_show_entities(view, screen->spectrum, cache->poses, willy, has_all_items(run));
    for (int i = 0; i < screen->actor_count; i++) {
        if (screen->actors[i].kind == ACTOR_ROPE)
            show_rope(view, &screen->actors[i], cache->poses[i]);
        else
            show_actor(view, &screen->actors[i], cache->poses[i], IDENTITY_OTHERS + i);
    }
    show_willy(run, view, willy);

    view_panel(view, (Box){0, PANEL_TOP, view->size.x, view->size.y - PANEL_TOP}, 0);
    show_title(view);
    show_counts(view, state->collected, cache->items.count, cache->bed.room != NO_ROOM);
    show_lives(view, screen, state->lives);
}
