#include "rules/switch.h"

static Point unbounded(const Course *course, int step)
{
    return point_add(course->origin, point_scale(course->stride, step));
}

static Point cell_at(const Course *course, int step)
{
    Point cell = unbounded(course, step);
    return (Point){clamp(cell.x, 0, course->last_cell.x), clamp(cell.y, 0, course->last_cell.y)};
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
        Point at = cell_at(&course, course.steps);
        if (is_heading_out(at.x, stride.x, course.last_cell.x) ||
            is_heading_out(at.y, stride.y, course.last_cell.y))
            break;
    }
    return course;
}

Point switch_piece(const Switch *control, const Course *course)
{
    return cell_at(course, control->step);
}

bool switch_fire(Switch *control, const Course *course)
{
    if (control->heading != 0 || course->steps == 0)
        return false;
    control->heading = control->step == 0 ? 1 : -1;
    return true;
}

void switch_follow(Switch *control, const Course *course, Signal signal)
{
    if (control->wait == 0)
        control->heading =
            (int8_t)sign((signal == SIGNAL_LIVE ? course->steps : 0) - control->step);
}

bool switch_tick(Switch *control, const Course *course, int ticks_a_step)
{
    if (control->heading == 0)
        return false;
    bool steps = control->wait == 0;
    if (steps) {
        control->step = (uint8_t)(control->step + control->heading);
        control->wait = (uint8_t)ticks_a_step;
    }
    if (--control->wait == 0 && (control->step == 0 || control->step == course->steps))
        control->heading = 0;
    return steps;
}
