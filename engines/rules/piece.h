/* A switch sends a piece out along a straight course, and the next firing brings it back. This only
 * says where the piece is: carry.h has what it does to its riders and to what is in its way. */
#pragma once

#include "rules/numbers.h"
#include "rules/signal.h"
#include "wuplay/world.h"

/* What the level says. */
typedef struct Course {
    Point origin, stride;
    Point last_cell; /* of the room */
    int steps;
} Course;

/* Part of the state. All zero is a piece at rest at its origin. */
typedef struct Piece {
    uint8_t step;
    int8_t heading; /* 1 out, -1 back, 0 at rest */
    uint8_t wait;   /* ticks until the present step is over */
} Piece;

/* A course that would leave the room ends at its edge. */
Course course_new(const Room *room, Point origin, Point stride, int steps);
Point piece_cell(const Piece *piece, const Course *course);

/* Returns false, and does nothing, while the piece moves or if it has nowhere to go. */
bool piece_set_off(Piece *piece, const Course *course);
/* Sends it out or back as a signal says, turning round at the end of any step. */
void piece_follow(Piece *piece, const Course *course, Signal signal);
/* Returns whether the piece took a step on this tick. */
bool piece_tick(Piece *piece, const Course *course, int ticks_a_step);
