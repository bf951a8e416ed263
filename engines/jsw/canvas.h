/* A screen as the Spectrum's memory holds it: a bit for each pixel, and an ink for each cell. In
 * 1984 things collide by being drawn, so each step draws them all, and the next wipes them off.
 *
 * A byte is 8 pixels, with the leftmost in bit 0. Bytes lie column by column, which makes a sprite
 * a few machine words. */
#pragma once

#include "jsw/kinds.h"
#include "jsw/mask.h"

enum {
    CANVAS_HEIGHT = SCREEN_HEIGHT * CELL,
    /* In memory, the screen is followed by a copy of its tiles. */
    CANVAS_COLUMN = CANVAS_HEIGHT + MASK_SIDE,
    CANVAS_CELLS = (SCREEN_HEIGHT + 4) * SCREEN_WIDTH,
    STAMP_COLUMNS = 3,
    BELT_LOWER_ROW = 2, /* of a belt's pixels, this row and the top one turn */
    MOST_SMUDGES = 64,
};

typedef struct Picture {
    uint8_t bytes[SCREEN_WIDTH * CANVAS_COLUMN + MASK_SIDE];
    bool is_white[CANVAS_CELLS]; /* by rows */
} Picture;

typedef struct Canvas {
    Picture empty, drawn;
    uint16_t smudges[MOST_SMUDGES]; /* where runs of MASK_SIDE bytes may differ */
    int smudge_count;
} Canvas;

/* A frame, ready to be drawn at a cell's left edge. */
typedef struct Stamp {
    uint8_t columns[STAMP_COLUMNS][MASK_SIDE];
    int width; /* in columns */
} Stamp;

Stamp stamp_of(const Mask *mask, int shift);

/* Fills a zeroed canvas with a room's tiles. */
void canvas_lay(Canvas *canvas, const World *world, const Room *room);
/* Leaves only the tiles. */
void canvas_wipe(Canvas *canvas);
/* Draws it, and tells whether it met a pixel that was there. */
bool canvas_stamp(Canvas *canvas, const Stamp *stamp, int column, int y);
/* Turns a belt's two rows by so many pixels: the top one to the right, and the other to the left.
 */
void canvas_turn_belt(Canvas *canvas, Point cell, int pixels);

/* The column and the pixel row that memory makes of these. A column past the last is in a later row
 * of cells, within the same half of the screen. */
static inline Point canvas_fold(int column, int y)
{
    enum { HALF = CANVAS_HEIGHT / 2 };
    unsigned row = (unsigned)y + (unsigned)column / SCREEN_WIDTH * CELL;
    return (Point){(int)((unsigned)column % SCREEN_WIDTH), (int)((y & HALF) + row % HALF)};
}

/* Empty space and items have the colours of air, and none of its pixels. */
static inline bool kind_is_bare(const TileKind *kind)
{
    return kind->graphic == 0 || kind->role == ROLE_ITEM;
}

static inline int canvas_offset(Point byte)
{
    return byte.x * CANVAS_COLUMN + byte.y;
}

/* A drawn byte, to be changed along with those below it until the next wipe. */
static inline uint8_t *canvas_smudge(Canvas *canvas, Point byte)
{
    if (canvas->smudge_count < MOST_SMUDGES)
        canvas->smudges[canvas->smudge_count++] = (uint16_t)canvas_offset(byte);
    return &canvas->drawn.bytes[canvas_offset(byte)];
}

/* Whether a cell's ink is white, which is all that the rules ask of it. */
static inline bool *canvas_ink(Canvas *canvas, Point cell)
{
    return &canvas->drawn.is_white[cell.y * SCREEN_WIDTH + cell.x];
}
