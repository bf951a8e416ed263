/* Two shortcuts give the same result as visiting every cell. A row is skipped unless it or the row
 * below has changed. And a row is decided all at once: a roll needs a column that is vacant in both
 * rows, and no drop or roll leaves a new one, so the only contest is between two tiles that would
 * roll into the same hole. The scan meets the right one first. */
#include "rules/boulder.h"

/* The tiles that leave a row, by the cells that they leave. */
typedef struct Departures {
    RowBits down, left, right;
} Departures;

static Departures decide(const CaveRow *row, const CaveRow *below)
{
    RowBits loose = row->planes[CAVE_FALLS];
    RowBits holes = row->vacant & below->vacant;
    Departures going = {.down = loose & below->vacant};
    going.left = loose & below->planes[CAVE_ROUND_LEFT] & holes << 1;
    holes &= ~(going.left >> 1);
    going.right = loose & ~going.left & below->planes[CAVE_ROUND_RIGHT] & holes >> 1;
    return going;
}

/* Where those of `bits` that are going will be, in the row below. */
static RowBits destinations(Departures going, RowBits bits)
{
    return (bits & going.down) | (bits & going.left) >> 1 | (bits & going.right) << 1;
}

static void move_cells(Cave *cave, int y, RowBits columns, int sideways)
{
    uint8_t *from = &cave->cells[y * cave->size.x];
    uint8_t *to = from + cave->size.x + sideways;
    for (; columns; columns &= columns - 1) {
        int x = first_column(columns);
        to[x] = from[x];
        from[x] = 0;
    }
}

static void move_row(Cave *cave, int y, Departures going)
{
    move_cells(cave, y, going.down, 0);
    move_cells(cave, y, going.left, -1);
    move_cells(cave, y, going.right, 1);

    CaveRow *row = &cave->rows[y];
    CaveRow *below = row + 1;
    RowBits gone = going.down | going.left | going.right;
    row->vacant |= gone;
    below->vacant &= ~destinations(going, gone);
    for (CavePlane plane = 0; plane < CAVE_PLANES; plane++) {
        below->planes[plane] |= destinations(going, row->planes[plane]);
        row->planes[plane] &= ~gone;
    }
    cave_disturb(cave, y);
    cave_disturb(cave, y + 1);
}

static void note_arrivals(Falls *falls, const Cave *cave, int y, Departures going)
{
    RowBits arrived = destinations(going, ~(RowBits)0);
    RowBits gives_way = cave->rows[y + 1].vacant;
    if (falls->rows >> (y + 1) & 1)
        gives_way |= falls->into[y + 1].airborne;

    falls->rows |= 1U << y;
    falls->into[y] = (Arrivals){going.down, going.left >> 1, going.right << 1, arrived & gives_way};
    if (arrived & ~gives_way) {
        falls->has_landing = true;
        falls->landing = (Point){first_column(arrived & ~gives_way), y};
    }
}

/* The lowest restless row above row `limit`, or -1. */
static int next_restless_row(const Cave *cave, int limit)
{
    uint32_t rows = cave->restless & ((1U << limit) - 1);
    return rows ? 31 - __builtin_clz(rows) : -1;
}

void boulder_scan(Cave *cave, Falls *falls)
{
    falls->rows = 0;
    falls->has_landing = false;
    for (int y = next_restless_row(cave, cave->size.y); y >= 0; y = next_restless_row(cave, y)) {
        cave->restless &= ~(1U << y);
        Departures going = decide(&cave->rows[y], &cave->rows[y + 1]);
        if (going.down | going.left | going.right) {
            move_row(cave, y, going);
            note_arrivals(falls, cave, y + 1, going);
        }
    }
}

Point boulder_step_into(const Falls *falls, Point cell)
{
    if ((unsigned)cell.x >= CAVE_MAX_WIDTH || (unsigned)cell.y >= CAVE_MAX_HEIGHT ||
        !(falls->rows >> cell.y & 1))
        return (Point){0, 0};
    const Arrivals *row = &falls->into[cell.y];
    RowBits bit = column_bit(cell.x);
    if (row->rolled_left & bit)
        return (Point){-1, 1};
    if (row->rolled_right & bit)
        return (Point){1, 1};
    return (Point){0, row->dropped & bit ? 1 : 0};
}

bool boulder_can_push(const Cave *cave, Point cell, Direction way)
{
    return (way == LEFT || way == RIGHT) && cave_kind(cave, cell)->traits & TRAIT_PUSHABLE &&
           cave_is_vacant(cave, point_step(cell, way));
}

void boulder_push(Cave *cave, Point cell, Direction way)
{
    cave_set(cave, point_step(cell, way), cave_id(cave, cell));
    cave_set(cave, cell, 0);
}
