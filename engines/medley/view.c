/* The picture, from the back: tiles, machines, all that moves, and the panel. */
#include "medley/view.h"

#include "rules/conveyor.h"

enum { BEYOND = 0x0C0C18, MOVER_TRACK = 0xE8A93A, MOVER_PACE = 2 };

/* The same for all switches, pieces and teleports of one number. */
static Rgb colour_of_number(int number)
{
    static const Rgb colours[] = {0xD0D8E8, 0x58D8FF, 0xFF80C8, 0x98F058,
                                  0xFFA040, 0xB098FF, 0x48F0C0, 0xFF6860};
    return colours[number % COUNT(colours)];
}

/* Its digits, in the middle of a box that has just come by `stride`. */
static void show_number(View *view, int number, Box box, Point stride)
{
    enum { DIGIT_WIDTH = 8 };
    box.x += number > 9 ? DIGIT_WIDTH / 2 : 0;
    box = box_moved(box, (Point){-1, -1}); /* onto the art's own pixels */
    do {
        Mark *digit = view_sprite(view, "small-digit", box);
        digit->frame = number % 10;
        digit->stride = stride;
        box.x -= DIGIT_WIDTH;
        number /= 10;
    } while (number > 0);
}

/* Belts, teleports, switches and exits, as they stand now. */
static void show_fixture(const Medley *medley, View *view, Point cell)
{
    enum { BELT_FRAMES_A_TICK = 2 };
    ViewTile *tile = &view->tiles[room_index(view->room, cell)];
    const TileKind *kind = &view->world->palette[tile->id];
    if (kind->traits & TRAIT_CONVEYS) {
        if (conveyor_way(medley->grid, medley->circuit, cell) != conveyor_pull(kind))
            tile->id = (uint16_t)world_find_tile(view->world, kind->mirror_code);
        tile->frame = (uint8_t)(view->tick * (view->calm ? 1 : BELT_FRAMES_A_TICK));
    } else if (kind->role == ROLE_EXIT && medley->state->diamonds > 0) {
        view_tile_as_sprite(view, cell)->art = "exit-shut";
    } else if (kind->role == ROLE_TELEPORT || kind->role == ROLE_SWITCH) {
        int number = number_at(view->room, cell);
        Mark *sprite = view_tile_as_sprite(view, cell);
        sprite->colour = colour_of_number(number);
        const Teleport *end = teleport_at(&medley->plan->teleports, cell);
        if (kind->role == ROLE_TELEPORT && !(end && teleport_is_on(end, medley->circuit)))
            sprite->art = "teleport-off";
        show_number(view, number, sprite->box, (Point){0, 0});
    }
}

static Box cells_in(const View *view, Box box)
{
    return box_shared(box_cells(box, MEDLEY_CELL), box_at((Point){0, 0}, view->room->size));
}

static void show_fixtures(const Medley *medley, View *view)
{
    Box cells = cells_in(view, view->camera);
    for (Point cell = box_corner(cells); cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++)
            show_fixture(medley, view, cell);
    }
}

/* A faint line with a bracket at each end. */
static void show_way(View *view, const Lift *lift)
{
    const Track *track = &lift->mover.track;
    Point stride = lift->is_piece ? lift->course.stride : step_of(track->direction);
    Point first = point_add(lift->home, point_scale(stride, -track->start));
    Point last =
        point_add(first, point_scale(stride, lift->is_piece ? lift->course.steps : track->length));
    Rgb colour = lift->is_piece ? colour_of_number(number_at(view->room, lift->home)) : MOVER_TRACK;
    Mark *line =
        view_line(view, cell_centre(first, MEDLEY_CELL), cell_centre(last, MEDLEY_CELL), colour);
    line->style = STYLE_GHOST;
    line->scale = 2;
    view_sprite(view, "track-end", box_of_cell(first, MEDLEY_CELL))->colour = colour;
    view_sprite(view, "track-end", box_of_cell(last, MEDLEY_CELL))->colour = colour;
}

static void show_lift(const Medley *medley, View *view, int index)
{
    const Lift *lift = &medley->plan->lifts[index];
    const Platform *platform = &medley->platforms[index];
    int who = first_lift(medley->plan) + index;
    const char *name = lift->is_piece ? "piece" : "mover";
    medley_name_occupant(medley, view, who, name);
    if (!box_overlaps(platform->box, view->camera))
        return;
    Mark *sprite = view_sprite(view, platform->one_way ? "mover-oneway" : name, platform->box);
    sprite->stride = platform->motion;
    sprite->frame = (int)(medley->journeys[index].clock / MOVER_PACE);
    if (lift->is_piece) {
        sprite->colour = colour_of_number(number_at(view->room, lift->home));
        show_number(view, number_at(view->room, lift->home), platform->box, platform->motion);
    }

    /* It slides behind what is solid. */
    Box cells = cells_in(view, platform->box);
    for (Point cell = box_corner(cells); cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++) {
            if (grid_fixed(medley->grid, cell)->traits & TRAIT_SOLID)
                view_tile_as_sprite(view, cell);
        }
    }
}

/* A room that is smaller than the picture lies in its middle. */
static void point_camera(View *view, Box watched)
{
    Point size = {PICTURE_WIDTH, PICTURE_HEIGHT - PANEL_HEIGHT};
    Point spare = point_sub(size, point_scale(view->room->size, MEDLEY_CELL));
    view_follow(view, box_centre(watched), size);
    view->camera.x = spare.x > 0 ? -spare.x / 2 : view->camera.x;
    view->camera.y = spare.y > 0 ? -spare.y / 2 : view->camera.y;
}

/* Around a room that is smaller than the picture. */
static void show_beyond(View *view)
{
    Box all = view->camera;
    Point room = point_scale(view->room->size, MEDLEY_CELL);
    const Box sides[] = {
        {all.x, all.y, all.w, -all.y},
        {all.x, room.y, all.w, all.y + all.h - room.y},
        {all.x, 0, -all.x, room.y},
        {room.x, 0, all.x + all.w - room.x, room.y},
    };
    for (int i = 0; i < COUNT(sides); i++) {
        if (sides[i].w > 0 && sides[i].h > 0)
            view_fill(view, sides[i], BEYOND);
    }
}

void medley_view(Run *run, View *view)
{
    const Medley *medley = medley_of(run);
    const State *state = medley->state;
    view_room(view, run->world, state->room);
    point_camera(view, medley_drawn_box(medley, state->dying ? state->victim : state->active));
    grid_view(medley->grid, view);
    circuit_view(medley->circuit, view);
    for (int i = 0; i < medley->plan->lift_count; i++)
        show_way(view, &medley->plan->lifts[i]);
    show_fixtures(medley, view);
    for (int i = 0; i < medley->plan->lift_count; i++)
        show_lift(medley, view, i);
    show_beyond(view);
    medley_show_actors(medley, view);
    medley_show_panel(medley, view);
}
