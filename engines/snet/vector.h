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
    return point_dot(apart, apart) <= radius * radius;
}
