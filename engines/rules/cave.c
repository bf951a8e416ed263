#include "rules/cave.h"

static const Trait plane_traits[CAVE_PLANES] = {
    [CAVE_FALLS] = TRAIT_FALLS,
    [CAVE_ROUND_LEFT] = TRAIT_ROUND_LEFT,
    [CAVE_ROUND_RIGHT] = TRAIT_ROUND_RIGHT,
};

static RowBits with_column(RowBits bits, int x, bool is_set)
{
    return (bits & ~column_bit(x)) | (RowBits)is_set << x;
}

static void index_cell(CaveRow *row, int x, const TileKind *palette, int id)
{
    row->vacant = with_column(row->vacant, x, id == 0);
    for (CavePlane plane = 0; plane < CAVE_PLANES; plane++)
        row->planes[plane] =
            with_column(row->planes[plane], x, palette[id].traits & plane_traits[plane]);
}

void cave_open(Cave *cave, const TileKind *palette, Point size, uint8_t *cells)
{
    *cave = (Cave){.palette = palette, .size = size, .cells = cells};
    for (int y = 0; y < size.y; y++) {
        CaveRow row = {0};
        for (int x = 0; x < size.x; x++)
            index_cell(&row, x, palette, cells[y * size.x + x]);
        cave->rows[y] = row;
        cave_disturb(cave, y);
    }
}

void cave_set(Cave *cave, Point cell, int id)
{
    cave->cells[cell.y * cave->size.x + cell.x] = (uint8_t)id;
    index_cell(&cave->rows[cell.y], cell.x, cave->palette, id);
    cave_disturb(cave, cell.y);
}

void cave_occupy(Cave *cave, Point cell)
{
    cave->rows[cell.y].vacant &= ~column_bit(cell.x);
}

void cave_vacate(Cave *cave, Point cell)
{
    if (cave_id(cave, cell) == 0)
        cave->rows[cell.y].vacant |= column_bit(cell.x);
    cave_disturb(cave, cell.y);
}
