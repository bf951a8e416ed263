/* What Joe looks like. */
#include "joe/state.h"
#include "rules/carry.h"

enum { IDLE_PACE = 6, STRIDE_PACE = 2, SHIMMER_PACE = 4, DEATH_PACE = 3, DEATH_FRAMES = 4 };
enum { PANEL_COLOUR = 0x14101C, PANEL_TEXT = 0xC8BEDC, PANEL_EDGE = 0x3C3450 };
enum { IDENTITY_MARKER = IDENTITY_HERO + ACTORS };

static const char *const hero_art[][MANNER_SLIDE + 1] = {
    [JOE] = {"joe-idle", "joe-walk", "joe-push", "joe-jump", "joe-fall", "joe-slide"},
    [JASPER] = {"jasper-idle", "jasper-walk", "jasper-push", "jasper-jump", "jasper-fall",
                "jasper-slide"},
};

/* What stands on a slope is drawn on its surface, half a cell lower. */
static Point drawn_at(const Joe *joe, Point cell, bool is_tile)
{
    bool sinks = !is_tile && downhill(joe->grid, point_step(cell, DOWN));
    return (Point){cell.x * CELL, cell.y * CELL + (sinks ? CELL / 2 : 0)};
}

static Box glided_box(const Joe *joe, Point cell, Glide glide, bool is_tile)
{
    Point at = drawn_at(joe, cell, is_tile);
    int age = joe->state->won ? 0 : grid_glide_age(joe->grid, &glide);
    if (age > 0) {
        Point from = drawn_at(joe, point_sub(cell, (Point){glide.dx, glide.dy}), is_tile);
        at = (Point){from.x + (at.x - from.x) * age / glide.ticks,
                     from.y + (at.y - from.y) * age / glide.ticks};
    }
    return box_at(at, (Point){CELL, CELL});
}

static int button_tile(const World *world, int side)
{
    for (int id = 0; id < world->palette_size; id++) {
        const TileKind *kind = &world->palette[id];
        if (kind->role == ROLE_SOLID_SWITCH && kind->direction == left_or_right(side))
            return id;
    }
    return 0;
}

static void show_tile(const Joe *joe, View *view, Point cell)
{
    const TileKind *kind = grid_fixed(joe->grid, cell);
    int side = kind->role == ROLE_SWITCH ? joe->button_sides[kind->variant - 1] : 0;
    int id = side ? button_tile(view->world, side) : grid_at(joe->grid, cell).fixed;
    ViewTile *tile = view_set_tile(view, cell, id);
    if (id == 0)
        return;
    if (kind->role == ROLE_SWITCH)
        tile->frame = joe->state->pieces[kind->variant - 1].step > 0;

    Glide glide = joe->grid->glides[grid_index(joe->grid, cell)];
    bool is_covered = grid_loose(joe->grid, cell)->name;
    if (is_covered)
        view_tile_as_sprite(view, cell);
    else if (grid_glide_age(joe->grid, &glide) && kind->role != ROLE_RAFT)
        view_tile_as_sprite(view, cell)->box = glided_box(joe, cell, glide, true);
}

static void show_loose(const Joe *joe, View *view, Point cell)
{
    enum { ROLL_PIXELS = 4 };
    Box box = glided_box(joe, cell, joe->grid->glides[grid_index(joe->grid, cell)], false);
    ViewTile *tile = view_set_tile(view, cell, grid_at(joe->grid, cell).loose);
    bool rolls = grid_loose(joe->grid, cell)->traits & TRAIT_COASTS;
    tile->frame = (uint8_t)(rolls ? box.x / ROLL_PIXELS + box.x / CELL
                                  : cell.x - loose_box(joe->grid, cell).x);
    view_tile_as_sprite(view, cell)->box = box;
}

/* The view starts as the level was written, and most cells are still so. */
static void show_cells(const Joe *joe, View *view)
{
    const State *state = joe->state;
    const ViewTile *written = view->tiles;
    for (Point cell = {0, 0}; cell.y < HEIGHT; cell.y++) {
        for (cell.x = 0; cell.x < WIDTH; cell.x++, written++) {
            Content content = grid_at(joe->grid, cell);
            if (content.loose || state->moving_pieces || written->id != content.fixed ||
                view->world->palette[written->id].role == ROLE_SWITCH)
                show_tile(joe, view, cell);
            if (content.loose)
                show_loose(joe, view, cell);
        }
    }
}

static void show_ways_out(const Joe *joe, View *view)
{
    const Teleports *teleports = &joe->teleports;
    for (int i = 0; i < teleports->count; i++)
        view_sprite(view, "gate", box_of_cell(teleports->ends[i].cell, CELL))->frame =
            view->tick / SHIMMER_PACE;
    if (!(grid_traits(joe->grid, joe->exit) & TRAIT_SOLID))
        view_sprite(view, "exit", box_of_cell(joe->exit, CELL))->frame = view->tick / SHIMMER_PACE;
}

static Mark *show_actor(const Joe *joe, View *view, int who, const char *art)
{
    const Actor *actor = &joe->state->actors[who];
    Mark *sprite = view_sprite(
        view, art, glided_box(joe, cell_of(actor), joe->grid->occupants[who].glide, false));
    sprite->identity = IDENTITY_HERO + who;
    sprite->style = facing_style(actor->jumper.facing);
    return sprite;
}

/* For --dump, an actor is in the cell that it has taken, wherever it is drawn. */
static void name_actor(const Joe *joe, View *view, int who)
{
    static const char *const names[ACTORS] = {[JOE] = "joe", [JASPER] = "jasper", [IGOR] = "igor"};
    view_sprite(view, NULL, box_of_cell(cell_of(&joe->state->actors[who]), CELL))->name =
        names[who];
}

static void show_hero(const Joe *joe, View *view, int who)
{
    static const char *const dying_art[] = {[JOE] = "joe-die", [JASPER] = "jasper-die"};
    const State *state = joe->state;
    Manner manner = grid_manner_of(joe->grid, who);

    Mark *sprite = show_actor(joe, view, who, hero_art[who][manner]);
    sprite->frame = view->tick / (manner == MANNER_CARRIED ? IDLE_PACE : STRIDE_PACE);
    if (state->dying && state->victim == who) {
        sprite->art = dying_art[who];
        sprite->frame = min_int((DEATH_TICKS - state->dying) / DEATH_PACE, DEATH_FRAMES - 1);
    }
    Box over_head = box_moved(sprite->box, (Point){0, -CELL});
    if (who != state->active)
        name_actor(joe, view, who);
    else if (has_two_heroes(state))
        view_sprite(view, "marker", over_head)->identity = IDENTITY_MARKER;
    if (state->actors[who].poisoned)
        view_sprite(view, "dizzy", over_head)->frame = view->tick / SHIMMER_PACE;
}

static void show_panel(const Joe *joe, View *view)
{
    enum { TOP = HEIGHT * CELL, TEXT_TOP = TOP + 3, MARGIN = 8, COUNTER_WIDTH = 56 };
    enum { TITLE_WIDTH = 48 * GLYPH_WIDTH };
    static const char *const key_art[KEY_COLOURS] = {"key", "blue-key"};
    view_panel(view, (Box){0, TOP, PICTURE_WIDTH, PANEL_HEIGHT}, PANEL_COLOUR);
    view_panel(view, (Box){0, TOP, PICTURE_WIDTH, 1}, PANEL_EDGE);
    for (int colour = 0; colour < KEY_COLOURS; colour++)
        view_counter(view, key_art[colour],
                     (Box){MARGIN + colour * COUNTER_WIDTH, TOP + 1, CELL, CELL},
                     joe->state->keys[colour]);
    const char *title = view->room->title ? view->room->title : view->world->title;
    if (title) {
        Mark *text = view_text(view, (Point){0, TEXT_TOP}, PANEL_TEXT, "%s", title);
        mark_cut_text(text, TITLE_WIDTH);
        view_centre_text(view, text);
    }
    view_clock(view, (Point){PICTURE_WIDTH - COUNTER_WIDTH, TEXT_TOP}, PANEL_TEXT);
}

void joe_view(Run *run, View *view)
{
    const Joe *joe = joe_of(run);
    view_room(view, run->world, 0);
    show_cells(joe, view);
    show_ways_out(joe, view);
    if (joe->state->actors[IGOR].present) {
        show_actor(joe, view, IGOR, "igor")->frame = view->tick / STRIDE_PACE;
        name_actor(joe, view, IGOR);
    }
    for (int hero = JOE; hero <= JASPER; hero++) {
        if (joe->state->actors[hero].present)
            show_hero(joe, view, hero);
    }
    show_panel(joe, view);
}
