#include "rules/conveyor.h"

#include "rules/carry.h"

int conveyor_way(const Grid *grid, const Circuit *circuit, Point cell)
{
    int pull = conveyor_pull(grid_front(grid, cell));
    return pull && circuit_signal(circuit, cell) == SIGNAL_LIVE ? -pull : pull;
}

/* The riders are chosen before any moves, so that none goes twice. The leading one goes first. */
static void carry_row(Grid *grid, const Circuit *circuit, int y, RowBits riders)
{
    RowBits rightward = 0;
    for (RowBits rest = riders; rest; rest &= rest - 1) {
        if (conveyor_way(grid, circuit, (Point){first_bit(rest), y + 1}) > 0)
            rightward |= column_bit(first_bit(rest));
    }
    for (RowBits rest = rightward; rest; rest ^= column_bit(last_bit(rest)))
        carry(grid, (Box){last_bit(rest), y, 1, 1}, step_of(RIGHT), CONVEYOR_TICKS, LEAVE_BODIES);
    for (RowBits rest = riders & ~rightward; rest; rest &= rest - 1)
        carry(grid, (Box){first_bit(rest), y, 1, 1}, step_of(LEFT), CONVEYOR_TICKS, LEAVE_BODIES);
}

void conveyor_carry(Grid *grid, const Circuit *circuit)
{
    for (int y = 0; y < grid->size.y; y++) {
        const RowBits *row = grid->rows[y];
        RowBits riders = grid->rows[y + 1][PLANE_CONVEYS] & (row[PLANE_LOOSE] | row[PLANE_HERO]);
        if (riders)
            carry_row(grid, circuit, y, riders);
    }
}

int conveyor_way_under(const Grid *grid, const Circuit *circuit, Box box)
{
    Point feet = box_feet(box);
    const int columns[] = {feet.x, box.x, box.x + box.w - 1};
    for (int i = 0; i < COUNT(columns); i++) {
        Point cell = terrain_cell_at(grid->terrain, (Point){columns[i], feet.y});
        if (cell.y * grid->tile_size == feet.y && grid_has(grid, PLANE_FIRM, cell))
            return conveyor_way(grid, circuit, cell);
    }
    return 0;
}
