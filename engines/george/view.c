/* The picture. The rules put everything in its new cell at once; here it is drawn on its way. */
#include "george/state.h"

enum {
    LOOK_SPEED = 12,  /* pixels a tick */
    ROLL_PIXELS = 8,  /* that a boulder moves sideways for each frame */
    DYING_PACE = 3,   /* ticks a frame */
    DYING_FRAMES = 8, /* of which the last stays */
    IDLE_PACE = 6,    /* likewise, standing or reading */
    FEELER_PACE = 2,  /* likewise */
    INK = 0x120E1C,
};

/* What lags behind its cell by `ticks` of a step that takes `duration`. */
static Box lagging(Box box, Point step, int ticks, int duration)
{
    return box_moved(box, point_scale(step, -CELL * ticks / duration));
}

/* The ticks that remain of something that recurs with this period. */
static int ticks_left(const State *state, int period)
{
    return wrap(-state->clock, period);
}

static const Glide *george_glide(const Run *run)
{
    return &cache_of(run)->grid->occupants[GEORGE].glide;
}

static Box george_box(const Run *run)
{
    return box_moved(box_of_cell(george_cell(run->state), CELL),
                     grid_glide_offset(cache_of(run)->grid, george_glide(run)));
}

/* The nearest place to `centre` from which the camera sees nothing beyond the map. */
static Point within_map(const Grid *grid, Point centre)
{
    Box camera = box_around(centre, (Point){PICTURE_WIDTH, PICTURE_HEIGHT});
    return box_centre(box_kept_within(camera, point_scale(grid->size, CELL)));
}

void george_look(Run *run, Buttons buttons)
{
    Cache *cache = run->cache;
    Point *look = &cache->motion.look;
    if (!(buttons & BUTTON_A)) {
        *look = (Point){look->x / 2, look->y / 2};
        return;
    }
    for (Direction way = UP; way < DIRECTION_COUNT; way++) {
        if (buttons & button_for[way])
            *look = point_add(*look, point_scale(step_of(way), LOOK_SPEED));
    }
    Point home = within_map(cache->grid, box_centre(george_box(run)));
    *look = point_sub(within_map(cache->grid, point_add(home, *look)), home);
}

/* Earth has a frame for each set of sides that crumble, with bit 1 << Direction for each. */
static int crumbling_sides(const Grid *grid, Point cell)
{
    int sides = 0;
    for (Direction side = UP; side < DIRECTION_COUNT; side++) {
        const TileKind *next = grid_front(grid, point_step(cell, side));
        if (!(next->traits & TRAIT_DIGGABLE) && !kind_is_wall(next))
            sides |= 1 << side;
    }
    return sides;
}

/* Where it is drawn now, or with `ticks_ago` 1 where it was on the tick before. */
static Box drawn_box(const Run *run, Point cell, int ticks_ago)
{
    const Grid *grid = cache_of(run)->grid;
    Box box = lagging(box_of_cell(cell, CELL), boulder_step_into(grid, cell),
                      ticks_left(run->state, BEAT_TICKS) + ticks_ago, BEAT_TICKS);
    if (grid_manner_of(grid, GEORGE) != MANNER_PUSH ||
        !point_equal(cache_of(run)->motion.pushed, cell))
        return box;
    const Glide *push = george_glide(run);
    int lag = MOVE_TICKS - grid_glide_age(grid, push) + ticks_ago;
    /* One that goes over an edge shoots ahead of his hands, so as to clear it. */
    if (cell.y > george_cell(run->state).y && lag < MOVE_TICKS)
        lag /= MOVE_TICKS - 1;
    return lagging(box, (Point){push->dx, push->dy}, lag, MOVE_TICKS);
}

static void show_loose_tile(const Run *run, View *view, Point cell, ViewTile *tile)
{
    const TileKind *kind = &view->world->palette[tile->id];
    Box box = drawn_box(run, cell, 0);
    Point stride = point_sub(box_corner(box), box_corner(drawn_box(run, cell, 1)));

    /* Boulders turn as they go, and diamonds sparkle one after another. */
    tile->frame += (uint8_t)(kind->pace > 0 ? cell.x * 5 + cell.y * 3 : box.x / ROLL_PIXELS);
    if (!stride.x && !stride.y && point_equal(box_corner(box), point_scale(cell, CELL)))
        return;
    Mark *sprite = view_tile_as_sprite(view, cell);
    sprite->box = box;
    sprite->stride = stride;
}

/* A teleporter is dark until it opens. Those of the main level bear their maps' numbers. */
static void show_teleporter(const Run *run, View *view, Point cell, ViewTile *tile)
{
    if (!george_exit_is_open(run)) {
        tile->hidden = true;
        view_sprite(view, "exit-shut", box_of_cell(cell, CELL));
    } else if (george_on_main_level(run)) {
        int number = george_teleporter_at(run, cell) + 1;
        Point size = {GLYPH_WIDTH * (number < 10 ? 1 : 2), GLYPH_HEIGHT};
        Box label = box_around(cell_centre(cell, CELL), size);
        view_text(view, (Point){label.x + 1, label.y + 1}, INK, "%d", number)->on_screen = false;
        view_text(view, (Point){label.x, label.y}, WHITE, "%d", number)->on_screen = false;
    }
}

static void show_cells(const Run *run, View *view)
{
    const Grid *grid = cache_of(run)->grid;
    for (int i = 0; i < room_area(view->room); i++) {
        Point cell = room_cell(view->room, i);
        const TileKind *kind = grid_front(grid, cell);
        ViewTile *tile = view_set_tile(view, cell, (int)(kind - grid->palette));
        if (kind->traits & TRAIT_DIGGABLE)
            tile->frame = (uint8_t)crumbling_sides(grid, cell);
        else if (kind->traits & TRAIT_FALLS)
            show_loose_tile(run, view, cell, tile);
        else if (kind->role == ROLE_EXIT)
            show_teleporter(run, view, cell, tile);
    }
}

/* Each is an unseen mark in the cell that it has taken, for --dump, and a sprite on its way. */
static void show_feelers(const Run *run, View *view)
{
    static const char *const art[] = {"feeler-up", "feeler-right", "feeler-down",
                                      "feeler-left", [FEELER_BOXED_IN] = "feeler-boxed"};
    const State *state = run->state;
    const Motion *motion = &cache_of(run)->motion;
    for (int i = 0; i < state->cast.feeler_count; i++) {
        const Feeler *feeler = &state->cast.feelers[i];
        Box box = box_of_cell(feeler_cell(feeler), CELL);
        view_sprite(view, NULL, box)->name = "feeler";

        bool boxed_in = feeler->heading == FEELER_BOXED_IN;
        if (motion->feelers_moved && !boxed_in)
            box = lagging(box, step_of((Direction)feeler->heading), ticks_left(state, MOVE_TICKS),
                          MOVE_TICKS);
        Mark *sprite = view_sprite(view, art[feeler->heading], box);
        sprite->identity = IDENTITY_OTHERS + i;
        sprite->frame = view->tick / FEELER_PACE + i;
    }
}

static const char *moving_art(const Glide *glide)
{
    if (glide->manner == MANNER_PUSH)
        return "hero-push";
    return glide->dy == 0 ? "hero-walk" : glide->dy < 0 ? "hero-up" : "hero-down";
}

static void show_george(const Run *run, View *view)
{
    const State *state = run->state;
    const Glide *glide = george_glide(run);
    Mark *hero = view_sprite(view, state->held & BUTTON_A ? "hero-map" : "hero", george_box(run));
    hero->identity = IDENTITY_HERO;
    hero->frame = view->tick / IDLE_PACE;
    if (state->doing == DYING) {
        hero->art = "hero-die";
        hero->frame = clamp((DYING_TICKS - state->pause) / DYING_PACE, 0, DYING_FRAMES - 1);
    } else if (grid_glide_age(cache_of(run)->grid, glide) > 0) {
        hero->art = moving_art(glide);
        hero->frame = view->tick / BEAT_TICKS;
        hero->style = facing_style(glide->dx);
    }
}

/* With no diamonds left, the main level counts its teleporters instead. */
static void show_counters(const Run *run, View *view)
{
    static const Box panel = {0, 0, 42, 34};
    static const Box heart = {2, 1, 16, 16};
    static const Box diamond = {2, 16, 16, 16};
    const State *state = run->state;
    view_icon(view, "panel", panel);
    view_counter(view, "icon-life", heart, state->lives);
    if (state->cast.diamonds > 0)
        view_counter(view, "icon-diamond", diamond, state->cast.diamonds);
    else if (george_on_main_level(run))
        view_counter(view, "icon-exit", diamond, __builtin_popcountll(george_maps_to_clear(run)));
    else
        view_counter(view, "icon-exit", diamond, 0);
}

void george_view(Run *run, View *view)
{
    if (run->stale)
        george_catch_up(run);
    const State *state = run->state;
    const Cache *cache = run->cache;
    view_room(view, run->world, state->room);
    Point home = within_map(cache->grid, box_centre(george_box(run)));
    view_follow(view, point_add(home, cache->motion.look), (Point){PICTURE_WIDTH, PICTURE_HEIGHT});
    show_cells(run, view);
    show_george(run, view);
    show_feelers(run, view);
    show_counters(run, view);
}
