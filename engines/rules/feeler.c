#include "rules/feeler.h"

static inline bool is_open(const Grid *grid, Point cell)
{
    if (!grid_contains(grid, cell))
        return false;
    const RowBits *row = grid->rows[cell.y];
    if ((row[PLANE_LOOSE] | row[PLANE_CREATURE] | row[PLANE_PLATFORM]) & column_bit(cell.x))
        return false;
    const TileKind *kind = grid_fixed(grid, cell);
    return !(row[PLANE_FIRM] & column_bit(cell.x)) || kind->traits & TRAIT_DIGGABLE ||
           kind->role == ROLE_CAGE;
}

/* The first open way, trying them clockwise from `first`. */
static int first_open_way(const Grid *grid, Point at, Direction first)
{
    Direction way = first;
    do {
        if (is_open(grid, point_step(at, way)))
            return way;
        way = turn_right(way);
    } while (way != first);
    return FEELER_BOXED_IN;
}

/* It turns left only round a corner that it can feel, so one whose wall has gone goes straight. */
static int choose_heading(const Grid *grid, Point at, int heading)
{
    if (heading == FEELER_BOXED_IN)
        return first_open_way(grid, at, UP);
    Direction ahead = (Direction)heading;
    Point left = point_step(at, turn_left(ahead));
    if (is_open(grid, left) && !is_open(grid, point_step(left, turn_back(ahead))))
        return turn_left(ahead);
    return first_open_way(grid, at, ahead);
}

bool feeler_move(Feeler *feeler, const Grid *grid)
{
    feeler->heading = (uint8_t)choose_heading(grid, feeler_cell(feeler), feeler->heading);
    if (feeler->heading == FEELER_BOXED_IN)
        return false;
    Point next = point_step(feeler_cell(feeler), (Direction)feeler->heading);
    feeler->x = (uint8_t)next.x;
    feeler->y = (uint8_t)next.y;
    return grid_front(grid, next)->role == ROLE_CAGE;
}

void feeler_fill_cage(const Feeler *feeler, Grid *grid)
{
    int diamond = 0;
    for (int id = min_int(grid->run->world->palette_size, GRID_KINDS) - 1; id > 0; id--)
        diamond = grid->palette[id].role == ROLE_ITEM ? id : diamond;
    grid_set(grid, feeler_cell(feeler), (Content){.loose = (uint8_t)diamond});
    grid_emit(grid, EVENT_CATCH, feeler_cell(feeler));
}
