#include "rules/feeler.h"

static inline bool is_open(const Cave *cave, Point cell)
{
    const TileKind *kind = cave_kind(cave, cell);
    return !kind->name || kind->traits & TRAIT_DIGGABLE || kind->role == ROLE_CAGE;
}

/* The first open way, trying them clockwise from `first`. */
static int first_open_way(const Cave *cave, Point at, Direction first)
{
    Direction way = first;
    do {
        if (is_open(cave, point_step(at, way)))
            return way;
        way = turn_right(way);
    } while (way != first);
    return FEELER_BOXED_IN;
}

/* It turns left only round a corner that it can feel, so one whose wall has gone goes straight. */
static int choose_heading(const Cave *cave, Point at, int heading)
{
    if (heading == FEELER_BOXED_IN)
        return first_open_way(cave, at, UP);
    Direction ahead = (Direction)heading;
    Point left = point_step(at, turn_left(ahead));
    if (is_open(cave, left) && !is_open(cave, point_step(left, turn_back(ahead))))
        return turn_left(ahead);
    return first_open_way(cave, at, ahead);
}

bool feeler_move(Feeler *feeler, const Cave *cave)
{
    feeler->heading = (uint8_t)choose_heading(cave, feeler_cell(feeler), feeler->heading);
    if (feeler->heading == FEELER_BOXED_IN)
        return false;
    Point next = point_step(feeler_cell(feeler), (Direction)feeler->heading);
    feeler->x = (uint8_t)next.x;
    feeler->y = (uint8_t)next.y;
    return cave_kind(cave, next)->role == ROLE_CAGE;
}
