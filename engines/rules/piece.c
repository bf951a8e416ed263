#include "rules/piece.h"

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

Point piece_cell(const Piece *piece, const Course *course)
{
    return cell_at(course, piece->step);
}

bool piece_set_off(Piece *piece, const Course *course)
{
    if (piece->heading != 0 || course->steps == 0)
        return false;
    piece->heading = piece->step == 0 ? 1 : -1;
    return true;
}

void piece_follow(Piece *piece, const Course *course, Signal signal)
{
    if (piece->wait == 0)
        piece->heading = (int8_t)sign((signal == SIGNAL_LIVE ? course->steps : 0) - piece->step);
}

bool piece_tick(Piece *piece, const Course *course, int ticks_a_step)
{
    if (piece->heading == 0)
        return false;
    bool steps = piece->wait == 0;
    if (steps) {
        piece->step = (uint8_t)(piece->step + piece->heading);
        piece->wait = (uint8_t)ticks_a_step;
    }
    if (--piece->wait == 0 && (piece->step == 0 || piece->step == course->steps))
        piece->heading = 0;
    return steps;
}
