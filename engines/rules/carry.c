#include "rules/carry.h"

Box loose_box(const Grid *grid, Point cell)
{
    if (grid_loose(grid, cell)->role != ROLE_CART)
        return (Box){cell.x, cell.y, 1, 1};
    int before = 0;
    while (grid_loose(grid, (Point){cell.x - before - 1, cell.y})->role == ROLE_CART)
        before++;
    return (Box){cell.x - before % 2, cell.y, 2, 1};
}

void loose_remove(Grid *grid, Point cell)
{
    Box box = loose_box(grid, cell);
    for (cell.x = box.x; cell.x < box.x + box.w; cell.x++)
        grid_set_loose(grid, cell, 0, 0);
}

/* A floor is open from every side but the top. */
static bool has_room(const Grid *grid, Point cell, Point by)
{
    if (grid_is_vacant(grid, cell))
        return true;
    return by.y <= 0 && (grid_traits(grid, cell) & (TRAIT_FLOOR | TRAIT_SOLID)) == TRAIT_FLOOR &&
           !grid_at(grid, cell).loose && !(grid_taken(grid, cell.y) & column_bit(cell.x));
}

static bool loose_fits(const Grid *grid, Box box, Point by)
{
    for (int x = box.x; x < box.x + box.w; x++) {
        Point cell = point_add((Point){x, box.y}, by);
        if (!box_contains(box, cell) && !has_room(grid, cell, by))
            return false;
    }
    return true;
}

/* The cells of a row are taken from the leading one, so that each makes room for the next. */
static Point nth_from_front(Box row, Point by, int nth)
{
    return (Point){by.x > 0 ? row.x + row.w - 1 - nth : row.x + nth, row.y};
}

static void move_loose(Grid *grid, Box box, Point by, int ticks, Manner manner)
{
    for (int i = 0; i < box.w; i++)
        grid_move_loose(grid, nth_from_front(box, by, i), by, ticks, manner);
}

static Box on_top_of(Box box)
{
    return box_moved(box, (Point){0, -1});
}

bool can_push(const Grid *grid, Point cell, Direction way)
{
    unsigned traits = grid_loose(grid, cell)->traits;
    return traits & TRAIT_PUSHABLE && (way == LEFT || way == RIGHT || !(traits & TRAIT_FALLS)) &&
           loose_fits(grid, loose_box(grid, cell), step_of(way));
}

/* What hangs in the air, like a cart, takes its load along. What falls goes from under its load. */
void push(Grid *grid, Point cell, Direction way, int ticks)
{
    Box box = loose_box(grid, cell);
    bool bears = !(grid_loose(grid, cell)->traits & TRAIT_FALLS) && (way == LEFT || way == RIGHT);
    move_loose(grid, box, step_of(way), ticks, MANNER_PUSH);
    if (bears)
        carry(grid, on_top_of(box), step_of(way), ticks, LEAVE_NOTHING);
    grid_emit(grid, EVENT_PUSH, cell);
}

/* What carries may skip cells, but its rider goes only as far as the way is clear. */
static Point clear_part(const Grid *grid, int who, Box box, Point by)
{
    int length = max_int(abs(by.x), abs(by.y));
    Point clear = {0, 0};
    for (int i = 1; i <= length; i++) {
        Point part = {by.x * i / length, by.y * i / length};
        if (who == NOBODY ? !loose_fits(grid, box, part)
                          : !grid_can_enter(grid, who, point_add(box_corner(box), part)))
            break;
        clear = part;
    }
    return clear;
}

/* Moves an occupant, or with NOBODY what is loose in the cell. Going up, the top of a pile moves
 * first; otherwise the bottom does. Nothing rides on a creature. */
static void move_with_pile(Grid *grid, int who, Point cell, Point by, int ticks)
{
    Box box = loose_box(grid, cell);
    bool bears = who == NOBODY || grid->occupants[who].kind == OCCUPANT_HERO;
    if (bears && by.y < 0)
        carry(grid, on_top_of(box), by, ticks, LEAVE_NOTHING);
    Point moved = clear_part(grid, who, box, by);
    if (moved.x == 0 && moved.y == 0)
        return;
    if (who == NOBODY)
        move_loose(grid, box, moved, ticks, MANNER_CARRIED);
    else
        grid_move(grid, who, point_add(cell, moved), ticks, MANNER_CARRIED);
    if (bears && by.y >= 0)
        carry(grid, on_top_of(box), moved, ticks, LEAVE_NOTHING);
}

void carry(Grid *grid, Box riders, Point by, int ticks, unsigned leave)
{
    for (int i = 0; i < riders.w; i++) {
        Point cell = nth_from_front(riders, by, i);
        int who = grid_occupant_at(grid, cell);
        if (who != NOBODY && ((leave & LEAVE_BODIES && grid->occupants[who].is_body) ||
                              !grid->table->rides(grid->game, who)))
            who = NOBODY;
        bool is_left = leave & LEAVE_WHAT_FALLS && grid_has(grid, PLANE_FALLS, cell);
        if (who != NOBODY || (grid_has(grid, PLANE_LOOSE, cell) && !is_left))
            move_with_pile(grid, who, cell, by, ticks);
    }
}

/* A body is crushed by the pixel, as it rides. */
static void kill_all_in(Grid *grid, Point cell)
{
    for (int who = 0; who < grid->occupant_count; who++) {
        const Occupant *occupant = &grid->occupants[who];
        if (box_contains(occupant->cells, cell) && occupant->kind != OCCUPANT_PLATFORM &&
            !occupant->is_body)
            grid->table->kill(grid->game, who);
    }
}

void crush(Grid *grid, Point cell)
{
    if (grid_front(grid, cell)->name)
        grid_emit(grid, EVENT_THUD, cell);
    loose_remove(grid, cell);
    grid_set_fixed(grid, cell, 0);
    kill_all_in(grid, cell);
}

bool carry_on_platform(Grid *grid, int platform, bool one_way, Point by, int ticks)
{
    Point from = grid->occupants[platform].cell;
    Point to = point_add(from, by);
    int who = grid_occupant_at(grid, to);
    bool spares = one_way && who != NOBODY && grid->occupants[who].kind == OCCUPANT_HERO;
    if (who == NOBODY ? grid_at(grid, to).loose
                      : !grid->occupants[who].is_body && (!spares || by.y < 0))
        move_with_pile(grid, who, to, by, ticks);
    if (grid_at(grid, to).loose)
        return false;
    if (!spares && grid_occupant_at(grid, to) != NOBODY)
        kill_all_in(grid, to);
    grid_place(grid, platform, OCCUPANT_PLATFORM, to);
    if (by.y >= 0)
        carry(grid, (Box){from.x, from.y - 1, 1, 1}, by, ticks,
              LEAVE_BODIES | (by.x ? LEAVE_WHAT_FALLS : 0));
    return true;
}
