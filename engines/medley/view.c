/* The picture. The rules put everything in its new cell at once; here it is drawn on its way. */
#include "medley/state.h"
#include "medley/view_panel.h"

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

static Box occupant_box(const Medley *medley, int who)
{
    const Occupant *occupant = &medley->grid->occupants[who];
    if (occupant->is_body || occupant->kind != OCCUPANT_HERO)
        return box_moved(occupant->box, grid_glide_offset(medley->grid, &occupant->glide));
    return drawn_box(medley, occupant->cell, &occupant->glide);
}

static void show_as_sprite(View *view, ViewTile *tile, Box box)
{
    const TileKind *kind = &view->world->palette[tile->id];
    Mark *sprite = view_sprite(view, kind->art, box);
    sprite->frame = tile->frame;
    sprite->style = kind->style;
    tile->hidden = true;
}

/* For --dump a cell holds its loose thing, so the tile behind that becomes a sprite. */
static void show_loose_things(const Medley *medley, View *view)
{
    const Grid *grid = medley->grid;
    for (int y = 0; y < grid->size.y; y++) {
        for (RowBits things = grid->rows[y][PLANE_LOOSE]; things; things &= things - 1) {
            Point cell = {first_bit(things), y};
            int index = grid_index(grid, cell);
            if (view->tiles[index].id)
                show_as_sprite(view, &view->tiles[index], box_of_cell(cell, MEDLEY_CELL));
            show_as_sprite(view, view_set_tile(view, cell, grid->loose[index]),
                           drawn_box(medley, cell, &grid->glides[index]));
        }
    }
}

static void show_occupants(const Medley *medley, View *view)
{
    const Grid *grid = medley->grid;
    const Plan *plan = medley->plan;
    for (int who = grid->occupant_count - 1; who >= 0; who--) {
        if (grid->occupants[who].kind == OCCUPANT_NONE)
            continue;
        Point home = who < first_lift(plan) ? plan->starts[who]
                     : who < first_feeler(plan)
                         ? plan->lifts[who - first_lift(plan)].home
                         : feeler_cell(&plan->feelers[who - first_feeler(plan)]);
        const TileKind *kind = room_kind_at(view->world, view->room, home);
        Mark *sprite = view_sprite(view, kind->art, occupant_box(medley, who));
        sprite->identity = who == medley->state->active ? IDENTITY_HERO : IDENTITY_OTHERS + who;
        if (who != medley->state->active)
            view_sprite(view, NULL, box_of_cell(grid->occupants[who].cell, MEDLEY_CELL))->name =
                kind->name;
    }
}

static void show_panel(const Medley *medley, View *view)
{
    const State *state = medley->state;
    Panel panel = {.hero_count = medley->plan->hero_count,
                   state->active,
                   state->diamonds,
                   .items = state->items};
    for (int who = 0; who < panel.hero_count; who++)
        panel.heroes[who] = medley->plan->heroes[who];
    for (int colour = 0; colour < MEDLEY_KEY_COLOURS; colour++)
        panel.keys[colour] = state->keys[colour];
    medley_show_panel(view, &panel);
}

void medley_view(Run *run, View *view)
{
    const Medley *medley = medley_of(run);
    view_room(view, run->world, medley->state->room);
    view_follow(view, box_centre(occupant_box(medley, medley->state->active)),
                (Point){PICTURE_WIDTH, PICTURE_HEIGHT - PANEL_HEIGHT});
    grid_view(medley->grid, view);
    circuit_view(medley->circuit, view);
    show_loose_things(medley, view);
    show_occupants(medley, view);
    show_panel(medley, view);
}
