/* Points, boxes and directions. x grows to the right and y downwards, from 0 at the top left. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct Point {
    int x, y;
} Point;

typedef struct Box {
    int x, y, w, h;
} Box;

/* Clockwise, so that turning is arithmetic. */
typedef enum Direction { UP, RIGHT, DOWN, LEFT, DIRECTION_COUNT } Direction;

/* A set of sides has the bit 1 << Direction for each. */
enum { EVERY_SIDE = (1 << DIRECTION_COUNT) - 1 };

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline int sign(int value)
{
    return (value > 0) - (value < 0);
}

/* The remainder that is never negative. */
static inline int wrap(int value, int period)
{
    int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

/* Division that rounds down also below zero: from pixels to cells. */
static inline int floor_div(int value, int divisor)
{
    return (value - wrap(value, divisor)) / divisor;
}

static inline Direction turn_right(Direction direction)
{
    return (Direction)((direction + 1U) % DIRECTION_COUNT);
}

static inline Direction turn_back(Direction direction)
{
    return (Direction)((direction + 2U) % DIRECTION_COUNT);
}

static inline Direction turn_left(Direction direction)
{
    return (Direction)((direction + 3U) % DIRECTION_COUNT);
}

/* LEFT for a facing or a speed below 0, and otherwise RIGHT. */
static inline Direction left_or_right(int facing)
{
    return facing < 0 ? LEFT : RIGHT;
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_scale(Point point, int factor)
{
    return (Point){point.x * factor, point.y * factor};
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

/* Across and down, added together. */
static inline int point_distance(Point a, Point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* The neighbour of a cell. */
static inline Point point_step(Point at, Direction direction)
{
    return (Point){at.x + (direction == RIGHT) - (direction == LEFT),
                   at.y + (direction == DOWN) - (direction == UP)};
}

/* One step that way from 0,0. */
static inline Point step_of(Direction direction)
{
    return point_step((Point){0, 0}, direction);
}

/* The cell that holds a pixel. */
static inline Point point_cell(Point pixel, int tile_size)
{
    return (Point){floor_div(pixel.x, tile_size), floor_div(pixel.y, tile_size)};
}

static inline Box box_at(Point corner, Point size)
{
    return (Box){corner.x, corner.y, size.x, size.y};
}

static inline Box box_around(Point centre, Point size)
{
    return (Box){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

/* With the middle of its bottom edge at `feet`. */
static inline Box box_standing(Point feet, Point size)
{
    return (Box){feet.x - size.x / 2, feet.y - size.y, size.x, size.y};
}

/* The pixels of a cell. */
static inline Box box_of_cell(Point cell, int tile_size)
{
    return (Box){cell.x * tile_size, cell.y * tile_size, tile_size, tile_size};
}

static inline Box box_moved(Box box, Point by)
{
    return (Box){box.x + by.x, box.y + by.y, box.w, box.h};
}

/* Its top left. */
static inline Point box_corner(Box box)
{
    return (Point){box.x, box.y};
}

static inline Point box_centre(Box box)
{
    return (Point){box.x + box.w / 2, box.y + box.h / 2};
}

/* The middle of its bottom edge. */
static inline Point box_feet(Box box)
{
    return (Point){box.x + box.w / 2, box.y + box.h};
}

static inline Point cell_centre(Point cell, int tile_size)
{
    return box_centre(box_of_cell(cell, tile_size));
}

/* In the middle of a cell's floor. */
static inline Box box_standing_in(Point cell, int tile_size, Point size)
{
    return box_standing(box_feet(box_of_cell(cell, tile_size)), size);
}

/* The cells that a box of pixels touches. */
static inline Box box_cells(Box box, int tile_size)
{
    Point first = point_cell(box_corner(box), tile_size);
    Point last = point_cell((Point){box.x + box.w - 1, box.y + box.h - 1}, tile_size);
    return (Box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static inline bool box_contains(Box box, Point point)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
           point.y < box.y + box.h;
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline Box box_grown(Box box, int by)
{
    return (Box){box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}

static inline Box box_inset(Box box, int by)
{
    return box_grown(box, -by);
}

/* The strip of that depth that lies against one of its sides. */
static inline Box box_beyond(Box box, Direction side, int depth)
{
    if (side == UP || side == DOWN)
        return (Box){box.x, side == UP ? box.y - depth : box.y + box.h, box.w, depth};
    return (Box){side == LEFT ? box.x - depth : box.x + box.w, box.y, depth, box.h};
}

/* From a side of one box to the facing side of another; below 0 if that is behind it. */
static inline int box_gap(Box from, Direction side, Box to)
{
    if (side == UP || side == DOWN)
        return side == UP ? from.y - to.y - to.h : to.y - from.y - from.h;
    return side == LEFT ? from.x - to.x - to.w : to.x - from.x - from.w;
}

/* The pixel of a box that is closest to a point. */
static inline Point box_nearest(Box box, Point point)
{
    return (Point){clamp(point.x, box.x, box.x + box.w - 1),
                   clamp(point.y, box.y, box.y + box.h - 1)};
}

/* Moved as little as it takes to lie between 0,0 and `size`. */
static inline Box box_kept_within(Box box, Point size)
{
    return (Box){clamp(box.x, 0, size.x - box.w), clamp(box.y, 0, size.y - box.h), box.w, box.h};
}

/* The smallest box that holds both. */
static inline Box box_union(Box a, Box b)
{
    Point first = {min_int(a.x, b.x), min_int(a.y, b.y)};
    Point end = {max_int(a.x + a.w, b.x + b.w), max_int(a.y + a.h, b.y + b.h)};
    return box_at(first, point_sub(end, first));
}

/* What both cover; all 0 if that is nothing. */
static inline Box box_shared(Box a, Box b)
{
    Point first = {max_int(a.x, b.x), max_int(a.y, b.y)};
    Point end = {min_int(a.x + a.w, b.x + b.w), min_int(a.y + a.h, b.y + b.h)};
    return end.x > first.x && end.y > first.y ? box_at(first, point_sub(end, first)) : (Box){0};
}
