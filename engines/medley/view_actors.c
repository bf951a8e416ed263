/* All that moves. The rules put it in its new cell at once; here it is drawn on its way. */
#include "medley/view.h"

enum { STRIDE_PACE = 2, PACE = 4, DEATH_PACE = 3, RESTING = 0xB8BCD8 };

/* How far from its cell the mover is that bears the pile in a cell. False if there is none. */
static bool find_mover_under(const Medley *medley, Point cell, Point *offset)
{
    const Grid *grid = medley->grid;
    Point base = cell;
    while (grid_has(grid, PLANE_LOOSE, point_step(base, DOWN)) ||
           grid_has(grid, PLANE_HERO, point_step(base, DOWN)))
        base.y++;
    Point below = point_step(base, DOWN);
    for (int i = 0; grid_has(grid, PLANE_PLATFORM, below) && i < medley->plan->lift_count; i++) {
        const Occupant *lift = &grid->occupants[first_lift(medley->plan) + i];
        if (!medley->plan->lifts[i].is_piece && point_equal(lift->cell, below)) {
            *offset = point_sub(box_corner(lift->box), point_scale(below, MEDLEY_CELL));
            offset->x = grid_has(grid, PLANE_FALLS, base) ? 0 : offset->x;
            return true;
        }
    }
    return false;
}

static Box drawn_box(const Medley *medley, Point cell, const Glide *glide)
{
    Point ride = {0, 0};
    bool rides = find_mover_under(medley, cell, &ride);
    if (!rides || glide->manner != MANNER_CARRIED)
        ride = point_add(ride, grid_glide_offset(medley->grid, glide));
    return box_moved(box_of_cell(cell, MEDLEY_CELL), ride);
}

Box medley_drawn_box(const Medley *medley, int who)
{
    const Occupant *occupant = &medley->grid->occupants[who];
    if (occupant->is_body || occupant->kind != OCCUPANT_HERO)
        return box_moved(occupant->box, grid_glide_offset(medley->grid, &occupant->glide));
    return drawn_box(medley, occupant->cell, &occupant->glide);
}

void medley_name_occupant(const Medley *medley, View *view, int who, const char *name)
{
    Box cell = box_of_cell(medley->grid->occupants[who].cell, MEDLEY_CELL);
    view_sprite(view, NULL, cell)->name = name;
}

/* For --dump a cell holds its loose thing, so the tile behind that becomes a sprite. */
static void show_loose_thing(const Medley *medley, View *view, Point cell)
{
    enum { PIXELS_A_TURN = 12 };
    const Grid *grid = medley->grid;
    int index = grid_index(grid, cell);
    const Glide *glide = &grid->glides[index];
    bool has_backing = view->tiles[index].id != 0;
    if (has_backing && !view->tiles[index].hidden)
        view_tile_as_sprite(view, cell);

    Box box = drawn_box(medley, cell, glide);
    ViewTile *tile = view_set_tile(view, cell, grid->loose[index]);
    if (grid_loose(grid, cell)->pace == 0)
        tile->frame = (uint8_t)(box.x / PIXELS_A_TURN);
    bool glides = grid_glide_age(grid, glide) > 0;
    if (!has_backing && !glides && box.x % MEDLEY_CELL == 0 && box.y % MEDLEY_CELL == 0)
        return;
    Mark *sprite = view_tile_as_sprite(view, cell);
    sprite->box = box;
    if (glides && glide->manner != MANNER_TELEPORT)
        sprite->stride = point_scale((Point){glide->dx, glide->dy}, MEDLEY_CELL / glide->ticks);
}

static void show_feeler(const Medley *medley, View *view, int index)
{
    static const char *const art[] = {"feeler-up", "feeler-right", "feeler-down",
                                      "feeler-left", [FEELER_BOXED_IN] = "feeler-down"};
    int who = first_feeler(medley->plan) + index;
    Mark *sprite =
        view_sprite(view, art[medley->feelers[index].heading], medley_drawn_box(medley, who));
    sprite->frame = view->tick / PACE + index;
    sprite->identity = IDENTITY_OTHERS + who;
    medley_name_occupant(medley, view, who, "feeler");
}

typedef enum Pose { STANDING, WALKING, PUSHING, RISING, FALLING, DIGGING, DYING, POSES } Pose;

static const char *const hero_art[HERO_KINDS][POSES] = {
    {"joe", "joe-walk", "joe-push", "joe-jump", "joe-fall", NULL, "joe-die"},
    {"george", "george-walk", "george-push", "george-climb", "george-climb", "george-dig",
     "george-die"},
    {"runner", "runner-walk", "runner-push", "runner-jump", "runner-fall", NULL, "runner-die"},
};

static Pose pose_of(const Medley *medley, int who)
{
    const State *state = medley->state;
    const Glide *glide = &medley->grid->occupants[who].glide;
    Manner manner = grid_manner_of(medley->grid, who);
    const Runner *runner = &state->heroes[who].runner;
    if (state->dying && state->victim == who)
        return DYING;
    if (runner->airborne)
        return runner->body.velocity.y < 0 ? RISING : FALLING;
    if (manner == MANNER_PUSH || manner == MANNER_SLIDE)
        return PUSHING;
    if (manner == MANNER_DIG)
        return DIGGING;
    if (manner == MANNER_CARRIED || manner == MANNER_TELEPORT)
        return runner->body.velocity.x != 0 ? WALKING : STANDING;
    if (glide->dy > 0)
        return FALLING;
    return glide->dy < 0 || manner == MANNER_JUMP ? RISING : WALKING;
}

static bool faces_left(const Medley *medley, int who)
{
    const Hero *hero = &medley->state->heroes[who];
    return medley->plan->heroes[who] == HERO_GEORGE
               ? medley->went_left[who]
               : hero->runner.faces_left || hero->jumper.facing < 0;
}

/* Of several heroes, the one in control has an arrow over his head, and the others doze. */
static void show_hero(const Medley *medley, View *view, int who)
{
    const State *state = medley->state;
    const char *const *art = hero_art[medley->plan->heroes[who]];
    bool is_active = who == state->active;
    Pose pose = pose_of(medley, who);
    Box box = medley_drawn_box(medley, who);
    Mark *sprite = view_sprite(view, art[pose], box);
    sprite->identity = is_active ? IDENTITY_HERO : IDENTITY_OTHERS + who;
    sprite->style = STYLE_STANDING | (faces_left(medley, who) ? STYLE_FLIP_X : 0);
    sprite->frame = view->tick / (pose == STANDING ? PACE : STRIDE_PACE);
    if (pose == DYING) {
        sprite->frame = (DEATH_TICKS - state->dying) / DEATH_PACE;
        sprite->style |= STYLE_ONCE;
    } else if (!is_active) {
        sprite->colour = RESTING;
    }
    if (!is_active)
        medley_name_occupant(medley, view, who, art[STANDING]);
    if (medley->plan->hero_count == 1 || state->dying)
        return;

    enum { ABOVE = MEDLEY_CELL + 6, ASIDE = 14 };
    Point at = point_add(box_feet(box), (Point){is_active ? 0 : ASIDE, -ABOVE});
    Mark *sign =
        view_sprite(view, is_active ? "hero-arrow" : "hero-asleep", box_at(at, (Point){0, 0}));
    sign->frame = view->tick / (is_active ? PACE : 2 * PACE);
    sign->identity = IDENTITY_OTHERS + medley->grid->occupant_count + who;
}

void medley_show_actors(const Medley *medley, View *view)
{
    const Grid *grid = medley->grid;
    const Plan *plan = medley->plan;
    for (int y = grid->size.y - 1; y >= 0; y--) {
        for (RowBits things = grid->rows[y][PLANE_LOOSE]; things; things &= things - 1)
            show_loose_thing(medley, view, (Point){first_bit(things), y});
    }
    for (int i = 0; i < plan->feeler_count; i++) {
        if (medley->feelers[i].heading != FEELER_GONE)
            show_feeler(medley, view, i);
    }
    for (int i = 1; i <= plan->hero_count; i++)
        show_hero(medley, view, (medley->state->active + i) % plan->hero_count);
}
