#include "rules/switch.h"

static Point unbounded(const Course *course, int step)
{
    return point_add(course->origin, point_scale(course->stride, step));
}

static Point place_at(const Course *course, int step)
{
    Point place = unbounded(course, step);
    return (Point){clamp(place.x, 0, course->last_cell.x), clamp(place.y, 0, course->last_cell.y)};
}

static bool is_heading_out(int at, int stride, int last)
{
    return (stride < 0 && at == 0) || (stride > 0 && at == last);
}

Course course_new(const Room *room, Point origin, Point stride, int steps)
{
    Course course = {
        .origin = origin,
        .stride = stride,
        .last_cell = point_sub(room->size, (Point){1, 1}),
    };
    for (; course.steps < min_int(steps, UINT8_MAX) && (stride.x || stride.y); course.steps++) {
        Point at = place_at(&course, course.steps);
        if (is_heading_out(at.x, stride.x, course.last_cell.x) ||
            is_heading_out(at.y, stride.y, course.last_cell.y))
            break;
    }
    return course;
}

Point switch_piece(const Switch *lever, const Course *course)
{
    return place_at(course, lever->step);
}

bool switch_fire(Switch *lever, const Course *course)
{
    if (lever->heading != 0 || course->steps == 0)
        return false;
    lever->heading = lever->step == 0 ? 1 : -1;
    return true;
}

bool switch_tick(Switch *lever, const Course *course, int ticks_a_step)
{
    if (lever->heading == 0)
        return false;
    bool steps = lever->wait == 0;
    if (steps) {
        lever->step = (uint8_t)(lever->step + lever->heading);
        lever->wait = (uint8_t)ticks_a_step;
    }
    if (--lever->wait == 0 && (lever->step == 0 || lever->step == course->steps))
        lever->heading = 0;
    return steps;
}
