#include "rules/ice.h"

#include "rules/carry.h"

/* A sliding thing's impetus is the ticks until its next step, plus GOES_LEFT if it does. */
enum { SLIDE_TICKS = 2, GOES_LEFT = 1 << 4 };

static void slide_on(Grid *grid, Point cell)
{
    int impetus = grid_at(grid, cell).impetus;
    if (impetus == 0 || grid_fresh_glide(grid, cell))
        return;
    bool is_due = impetus % GOES_LEFT == 1;
    grid_set_impetus(grid, cell, is_due ? 0 : impetus - 1);
    if (is_due && is_on_ice(grid, cell))
        carry(grid, box_at(cell, (Point){1, 1}), step_of(impetus & GOES_LEFT ? LEFT : RIGHT),
              SLIDE_TICKS, LEAVE_NOTHING);
}

static void set_off(Grid *grid, Point cell)
{
    const Glide *glide = grid_fresh_glide(grid, cell);
    if (!glide)
        return;
    bool slides = glide->dx != 0 && is_on_ice(grid, cell);
    grid_set_impetus(grid, cell, slides ? SLIDE_TICKS + (glide->dx < 0 ? GOES_LEFT : 0) : 0);
}

static void for_all_that_falls(Grid *grid, void (*act)(Grid *grid, Point cell))
{
    for (int y = 0; y < grid->size.y; y++) {
        for (RowBits rest = grid->rows[y][PLANE_FALLS]; rest; rest &= rest - 1)
            act(grid, (Point){first_bit(rest), y});
    }
}

void ice_slide(Grid *grid)
{
    for_all_that_falls(grid, slide_on);
    for_all_that_falls(grid, set_off);
}
