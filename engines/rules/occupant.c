/* Which cells of the grid the occupants take. */
#include "rules/grid.h"

void grid_hold(Grid *grid, Point cell, OccupantKind kind, int change)
{
    if (!grid_contains(grid, cell))
        return;
    uint8_t *count = &grid->crowding[kind][grid_index(grid, cell)];
    *count = (uint8_t)(*count + change);
    RowBits *row = &grid->rows[cell.y][kind];
    *row = *count ? *row | column_bit(cell.x) : *row & ~column_bit(cell.x);
    if (change < 0)
        grid_disturb(grid, cell.y);
}

static inline void hold_all(Grid *grid, const Occupant *occupant, int change)
{
    Box cells = occupant->cells;
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++)
            grid_hold(grid, (Point){x, y}, occupant->kind, change);
    }
}

static inline Occupant *take_cells(Grid *grid, int who, OccupantKind kind, Box cells)
{
    Occupant *occupant = &grid->occupants[who];
    grid->occupant_count = max_int(grid->occupant_count, who + 1);
    const Box *held = &occupant->cells;
    if (kind != occupant->kind || cells.x != held->x || cells.y != held->y || cells.w != held->w ||
        cells.h != held->h) {
        hold_all(grid, occupant, -1);
        occupant->kind = kind;
        occupant->cells = cells;
        hold_all(grid, occupant, 1);
    }
    return occupant;
}

void grid_place(Grid *grid, int who, OccupantKind kind, Point cell)
{
    int side = kind != OCCUPANT_NONE;
    Occupant *occupant = take_cells(grid, who, kind, box_at(cell, (Point){side, side}));
    occupant->cell = cell;
    occupant->box = side ? box_of_cell(cell, grid->tile_size) : (Box){0};
    occupant->is_body = false;
}

void grid_place_body(Grid *grid, int who, OccupantKind kind, Box box)
{
    Occupant *occupant = take_cells(grid, who, kind, terrain_cells_of(grid->terrain, box));
    occupant->cell = terrain_cell_at(grid->terrain, box_centre(box));
    occupant->box = box;
    occupant->is_body = true;
}

int grid_occupant_at(const Grid *grid, Point cell)
{
    if (!grid_has(grid, PLANE_HERO, cell) && !grid_has(grid, PLANE_CREATURE, cell))
        return NOBODY;
    for (int who = grid->occupant_count - 1; who >= 0; who--) {
        const Occupant *occupant = &grid->occupants[who];
        if (point_equal(occupant->cell, cell) &&
            (occupant->kind == OCCUPANT_HERO || occupant->kind == OCCUPANT_CREATURE))
            return who;
    }
    return NOBODY;
}
