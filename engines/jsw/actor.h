/* The guardians, arrows and ropes of a plain screen. An Actor is what the level says of one, and
 * never changes; its Pose is where it has got to, and is part of the state. */
#pragma once

#include "jsw/kinds.h"
#include "jsw/mask.h"

typedef enum ActorKind { ACTOR_HORIZONTAL, ACTOR_VERTICAL, ACTOR_ARROW, ACTOR_ROPE } ActorKind;

typedef struct Pose {
    int16_t place;  /* a guardian's way along its patrol, an arrow's column, a rope's swing */
    int8_t heading; /* 1 for right or down, -1 for left or up */
    uint8_t phase;  /* only in 1984: a guardian's count of frames, or whether a rope is held */
} Pose;

/* About a second, in which to see a guardian and get out of its way. */
enum { OPENING_STEPS = 12 };

typedef struct Actor {
    ActorKind kind;
    Pose first;
    Point home;    /* the top-left pixel of its cell */
    int low, high; /* a guardian's patrol, in pixels */
    int speed;
    int length; /* a rope's last dot */
    const Outline *outline;
    Rgb tint;
    Box opening; /* where it can kill in the first moments after it restarts */
} Actor;

/* `outline` is a guardian's, and otherwise NULL. */
Actor actor_of(const World *world, const Thing *thing, const Outline *outline);
/* One step. */
void actor_move(const Actor *actor, Pose *pose);

/* A guardian's or an arrow's pixels. An arrow is mostly far to the right of the screen. */
Box actor_box(const Actor *actor, Pose pose);
int actor_frame(const Actor *actor, Pose pose);
bool actor_is_mirrored(const Actor *actor, Pose pose);
bool actor_kills(const Actor *actor, Pose pose, const Mask *victim, Box box);

/* Whether an arrow has just come close enough to be heard. */
static inline bool arrow_is_heard(Pose pose)
{
    enum { RIGHTWARD_WARNING = 244, LEFTWARD_WARNING = 44 };
    return pose.place == (pose.heading > 0 ? RIGHTWARD_WARNING : LEFTWARD_WARNING);
}
