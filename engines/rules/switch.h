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

/* What must be remembered. All zero is a piece at rest at its origin. */
typedef struct Switch {
    uint8_t step;
    int8_t heading; /* 1 out, -1 back, 0 at rest */
    uint8_t wait;   /* ticks until the present step is over */
} Switch;

/* A course that would leave the room ends at its edge. */
Course course_new(const Room *room, Point origin, Point stride, int steps);
Point switch_piece(const Switch *control, const Course *course);

/* Returns false, and does nothing, while the piece moves or if it has nowhere to go. */
bool switch_fire(Switch *control, const Course *course);
/* Sends it out or back as a signal says, turning round at the end of any step. */
void switch_follow(Switch *control, const Course *course, Signal signal);
/* Returns whether the piece took a step on this tick. */
bool switch_tick(Switch *control, const Course *course, int ticks_a_step);
