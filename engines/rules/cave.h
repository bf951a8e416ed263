/* A grid of tiles that changes in play, with a flat wall all around it. The cells belong to an
 * engine's state. The rest is an index of them, one bit a cell, and belongs in its cache. */
#pragma once

#include "wuplay/tile.h"

enum { CAVE_MAX_WIDTH = 32, CAVE_MAX_HEIGHT = 31 };

/* Some of a row's cells: bit x stands for column x. */
typedef uint32_t RowBits;

/* The traits that are indexed. */
typedef enum CavePlane { CAVE_FALLS, CAVE_ROUND_LEFT, CAVE_ROUND_RIGHT, CAVE_PLANES } CavePlane;

typedef struct CaveRow {
    RowBits vacant; /* empty, and with nobody in it */
    RowBits planes[CAVE_PLANES];
} CaveRow;

typedef struct Cave {
    const TileKind *palette;
    Point size;
    uint8_t *cells;                    /* palette ids, by rows; 0 is the only empty one */
    CaveRow rows[CAVE_MAX_HEIGHT + 1]; /* the one below the last is the wall */
    uint32_t restless; /* bit y: row y, or the one below, has changed since it was last scanned */
} Cave;

/* Indexes the cells, with nobody in any of them. */
void cave_open(Cave *cave, const TileKind *palette, Point size, uint8_t *cells);
void cave_set(Cave *cave, Point cell, int id);
/* Somebody comes into a cell or leaves it. While there, he is flat and not empty. */
void cave_occupy(Cave *cave, Point cell);
void cave_vacate(Cave *cave, Point cell);

static inline RowBits column_bit(int x)
{
    return (RowBits)1 << x;
}

/* The leftmost of some cells. */
static inline int first_column(RowBits bits)
{
    return __builtin_ctz(bits);
}

static inline bool cave_contains(const Cave *cave, Point cell)
{
    return (unsigned)cell.x < (unsigned)cave->size.x && (unsigned)cell.y < (unsigned)cave->size.y;
}

/* The palette id in a cell of the cave. */
static inline int cave_id(const Cave *cave, Point cell)
{
    return cave->cells[cell.y * cave->size.x + cell.x];
}

static inline const TileKind *cave_kind(const Cave *cave, Point cell)
{
    static const TileKind unseen_wall = {"wall", .traits = TRAIT_SOLID};
    return cave_contains(cave, cell) ? &cave->palette[cave_id(cave, cell)] : &unseen_wall;
}

static inline bool cave_is_vacant(const Cave *cave, Point cell)
{
    return cave_contains(cave, cell) && cave->rows[cell.y].vacant & column_bit(cell.x);
}

/* What changes in a row may set that row moving, or the one above. */
static inline void cave_disturb(Cave *cave, int y)
{
    cave->restless |= 1U << y | 1U << y >> 1;
}
