/* Pictures that a room may bring with it: graphics for its tiles, sprites for its things, and
 * layers behind them. They are part of the World, and live in its arena. */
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

enum { SPRITE_SIDE = 16, SPRITE_FRAMES = 8, SPRITE_NAME_SIZE = 24, MAX_SPRITES = 32 };

/* How much of a thing's colour a pixel has. */
typedef enum Shade { SHADE_CLEAR, SHADE_DARK, SHADE_MIDDLE, SHADE_FULL } Shade;

/* The frames of a thing. Every pixel that is not clear collides. */
typedef struct Sprite {
    char name[SPRITE_NAME_SIZE]; /* letters, digits, '-' and '_' */
    int frame_count;
    uint8_t shades[SPRITE_FRAMES][SPRITE_SIDE][SPRITE_SIDE]; /* by frame, and then by row */
} Sprite;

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
