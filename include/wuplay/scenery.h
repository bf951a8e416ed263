/* Pictures that a room may bring with it: graphics for its tiles, and layers behind them. No rule
 * depends on them. They are part of the World, and live in its arena. */
#pragma once

#include "wuplay/geometry.h"

#include <stdint.h>

typedef uint32_t Rgb; /* 0xRRGGBB */

enum { GRAPHIC_SIZE = 8, GRAPHIC_COLOURS = 4 };

/* The picture of a tile. */
typedef struct Graphic {
    bool flashing;
    uint8_t colours[GRAPHIC_COLOURS];           /* in the schema's colours */
    uint8_t pixels[GRAPHIC_SIZE][GRAPHIC_SIZE]; /* in `colours`, by row */
} Graphic;

typedef enum FigureType {
    FIGURE_RECTANGLE,
    FIGURE_ELLIPSE,
    FIGURE_TRIANGLE_UP,
    FIGURE_TRIANGLE_DOWN,
    FIGURE_TRIANGLE_LEFT,
    FIGURE_TRIANGLE_RIGHT,
    FIGURE_DIAMOND,
    FIGURE_RING,
} FigureType;

enum { MAX_FIGURE_INK = 7, MAX_FIGURE_PLACE = 1023, MAX_FIGURE_SIDE = 256 };

/* A shape drawn on a layer. */
typedef struct Figure {
    uint8_t type;
    uint8_t red, green, blue; /* up to MAX_FIGURE_INK */
    uint16_t x, y, w, h;      /* in pixels */
} Figure;

enum { MAX_LAYERS = 31, MAX_LAYER_SIDE = 16, MAX_PARALLAX = 7, MAX_FIGURES = 255 };
enum { MIN_DRIFT = -32, MAX_DRIFT = 30, DRIFT_STEP = 2 };

/* A picture that repeats behind a room. */
typedef struct Layer {
    Point drift;    /* pixels a tick, in multiples of DRIFT_STEP */
    Point parallax; /* sevenths of the camera's motion */
    Point size;     /* in tiles */
    Figure *figures;
    int figure_count;
} Layer;
