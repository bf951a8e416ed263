/* Two shortcuts give the same result as visiting every cell. A row is skipped unless it or the row
 * below has changed. And a row is decided all at once: a roll needs a column that is vacant in both
 * rows, and no drop or roll leaves a new one, so the only contest is between two things that would
 * roll into the same hole. The scan meets the right one first. */
#include "rules/boulder.h"

/* The things that leave a row, by the cells that they leave. */
typedef struct Departures {
    RowBits down, left, right;
} Departures;

static Departures decide(const Grid *grid, int y)
{
    RowBits loose = grid->rows[y][PLANE_FALLS];
    const RowBits *below = grid->rows[y + 1];
    RowBits holes = grid_vacancies(grid, y) & grid_vacancies(grid, y + 1);
    Departures going = {.down = loose & grid_vacancies(grid, y + 1)};
    going.left = loose & ~going.down & below[PLANE_ROUND_LEFT] & holes << 1;
    holes &= ~(going.left >> 1);
    going.right = loose & ~going.down & ~going.left & below[PLANE_ROUND_RIGHT] & holes >> 1;
    return going;
}

/* The lowest of these rows that is restless, or -1. */
static int next_restless_row(const Grid *grid, RowBits rows)
{
    return grid->restless & rows ? last_bit(grid->restless & rows) : -1;
}

/* One thud is heard: that of the last thing to come down on something that is not falling too. */
bool boulder_scan(Grid *grid)
{
    Point landing = {-1, -1};
    int last_row = -1;
    RowBits airborne = 0; /* those that have just left `last_row`, and have further to fall */
    for (int y = next_restless_row(grid, ~(RowBits)0); y >= 0;
         y = next_restless_row(grid, column_bit(y) - 1)) {
        grid->restless &= ~column_bit(y);
        Departures going = grid->rows[y][PLANE_FALLS] ? decide(grid, y) : (Departures){0};
        RowBits arrived = going.down | going.left >> 1 | going.right << 1;
        if (!arrived)
            continue;
        if (going.down)
            grid_drop_row(grid, y, going.down, 0, BEAT_TICKS);
        if (going.left)
            grid_drop_row(grid, y, going.left, -1, BEAT_TICKS);
        if (going.right)
            grid_drop_row(grid, y, going.right, 1, BEAT_TICKS);
        airborne = arrived & (grid_vacancies(grid, y + 2) | (last_row == y + 1 ? airborne : 0));
        last_row = y;
        if (arrived & ~airborne)
            landing = (Point){first_bit(arrived & ~airborne), y + 1};
    }
    if (landing.y >= 0)
        grid_emit(grid, EVENT_THUD, landing);
    return last_row >= 0;
}

Point boulder_step_into(const Grid *grid, Point cell)
{
    if (!grid_has(grid, PLANE_LOOSE, cell))
        return (Point){0, 0};
    const Glide *glide = &grid->glides[grid_index(grid, cell)];
    bool has_fallen = glide->manner == MANNER_FALL && grid_glide_age(grid, glide) > 0;
    return has_fallen ? (Point){glide->dx, glide->dy} : (Point){0, 0};
}

bool boulder_has_struck(const Grid *grid, int who)
{
    Box cells = grid->occupants[who].cells;
    for (int x = cells.x; x < cells.x + cells.w; x++) {
        if (boulder_step_into(grid, (Point){x, cells.y - 1}).y > 0)
            return true;
    }
    return false;
}
