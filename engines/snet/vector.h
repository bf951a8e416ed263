/* Lengths and angles in whole numbers, so that every machine agrees. */
#pragma once

#include "wuplay/geometry.h"

enum { FULL_TURN = 32 };

int snet_length(Point vector);
/* The same direction at another length; 0,0 stays so. */
Point snet_resized(Point vector, int length);
/* Clockwise, by `angle` / FULL_TURN of a circle. */
Point snet_turned(Point vector, int angle);

/* A value moved towards a goal by at most `step`. */
static inline int approach(int value, int goal, int step)
{
    return clamp(goal, value - step, value + step);
}

static inline bool is_within(Point a, Point b, int radius)
{
    Point apart = point_sub(a, b);
    return apart.x * apart.x + apart.y * apart.y <= radius * radius;
}

static inline Box box_grown(Box box, int by)
{
    return (Box){box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}

/* The pixel of a box that is closest to a point. */
static inline Point box_nearest(Box box, Point point)
{
    return (Point){clamp(point.x, box.x, box.x + box.w - 1),
                   clamp(point.y, box.y, box.y + box.h - 1)};
}
