/* Logs and balls, which fall and coast each in its own time. */
#include "joe/state.h"

/* A cell's impetus: the ticks for which the thing is busy, and the way in which it coasts. */
enum { BUSY_BITS = 7, COASTS_LEFT = 8, COASTS_RIGHT = 16 };

static void set_impetus(Grid *grid, Point cell, int busy, int way)
{
    int coasts = way < 0 ? COASTS_LEFT : COASTS_RIGHT;
    grid_set_impetus(grid, cell, busy | (way ? coasts : 0));
}

/* The extra tick is used up by its own turn, which comes later on this one. */
void joe_set_going(Joe *joe, Point cell, int ticks, int direction)
{
    unsigned traits = grid_loose(joe->grid, cell)->traits;
    if (traits & TRAIT_FALLS)
        set_impetus(joe->grid, cell, ticks + 1, traits & TRAIT_COASTS ? direction : 0);
}

/* In water a log floats for good and a ball sinks. A ball and a mine destroy each other. */
void joe_meet_tile(void *game, Point cell)
{
    Joe *joe = game;
    Grid *grid = joe->grid;
    unsigned tile_traits = grid_fixed(grid, cell)->traits;
    unsigned traits = grid_loose(grid, cell)->traits;
    if (tile_traits & TRAIT_LIQUID && traits & TRAIT_FALLS) {
        grid_set(grid, cell,
                 (Content){traits & TRAIT_COASTS ? grid_at(grid, cell).fixed : joe->raft});
        grid_emit(grid, EVENT_SPLASH, point_step(cell, UP));
    } else if (tile_traits & TRAIT_DEADLY && traits & TRAIT_COASTS) {
        grid_set(grid, cell, (Content){0});
        grid_emit(grid, EVENT_EXPLODE, cell);
    }
}

/* The way in which a ball can run down the slope that it is on, or 0. */
static int way_downhill(const Grid *grid, Point cell)
{
    int way =
        grid_loose(grid, cell)->traits & TRAIT_COASTS ? downhill(grid, point_step(cell, DOWN)) : 0;
    Point beside = {cell.x + way, cell.y};
    return grid_is_vacant(grid, beside) && grid_is_vacant(grid, point_step(beside, DOWN)) ? way : 0;
}

/* Returns whether it went to the right. */
static bool tick_one(Grid *grid, Point cell)
{
    int impetus = grid_at(grid, cell).impetus;
    int way = (impetus & COASTS_RIGHT ? 1 : 0) - (impetus & COASTS_LEFT ? 1 : 0);
    if ((impetus & BUSY_BITS) > 1) {
        set_impetus(grid, cell, (impetus & BUSY_BITS) - 1, way);
        return false;
    }
    Point by = {0, 1};
    if (!grid_is_vacant(grid, point_step(cell, DOWN))) {
        way = way_downhill(grid, cell) ? way_downhill(grid, cell) : way;
        by = (Point){way, 0};
    }
    if (grid_is_vacant(grid, point_add(cell, by))) {
        set_impetus(grid, cell, STEP_TICKS, way);
        grid_move_loose(grid, cell, by, STEP_TICKS, MANNER_FALL);
        return by.x > 0;
    }
    if (way)
        grid_emit(grid, EVENT_THUD, cell);
    if (impetus)
        set_impetus(grid, cell, 0, 0);
    return false;
}

/* From the bottom up, so that a pile falls together. */
void joe_tick_loose(Joe *joe)
{
    Grid *grid = joe->grid;
    for (RowBits above = ~(RowBits)0; grid->restless & above;) {
        int y = last_bit(grid->restless & above);
        above = column_bit(y) - 1;
        grid->restless &= ~column_bit(y);
        for (RowBits ahead = ~(RowBits)0; grid->rows[y][PLANE_FALLS] & ahead;) {
            int x = first_bit(grid->rows[y][PLANE_FALLS] & ahead);
            /* One that has just gone to the right has had its turn. */
            ahead = ~(RowBits)1 << (x + tick_one(grid, (Point){x, y}));
        }
    }
}

bool joe_loose_is_still(const Joe *joe)
{
    const Grid *grid = joe->grid;
    for (RowBits rows = grid->restless; rows; rows &= rows - 1) {
        int y = first_bit(rows);
        for (RowBits things = grid->rows[y][PLANE_FALLS]; things; things &= things - 1) {
            Point cell = {first_bit(things), y};
            if (grid_at(grid, cell).impetus || grid_is_vacant(grid, point_step(cell, DOWN)) ||
                way_downhill(grid, cell))
                return false;
        }
    }
    return true;
}
