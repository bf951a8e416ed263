/* Guardians, arrows and ropes. An Actor is what the level says of one, and never changes; its Pose
 * is where it has got to, and is part of the state. */
#pragma once

#include "jsw/kinds.h"
#include "jsw/mask.h"

typedef enum ActorKind { ACTOR_HORIZONTAL, ACTOR_VERTICAL, ACTOR_ARROW, ACTOR_ROPE } ActorKind;

typedef struct Pose {
    int16_t place;   /* a guardian's pixel along its beat, an arrow's column, a rope's phase */
    int16_t heading; /* 1 for right or down, -1 for left or up */
} Pose;

typedef struct Actor {
    ActorKind kind;
    Pose first;
    Point home;    /* the top-left pixel of its cell */
    int low, high; /* a guardian's beat, in pixels */
    int speed;
    int length; /* a rope's last dot */
    const Outline *sprite;
    Rgb tint;
    Box opening; /* where it can kill in the first moments after it restarts */
} Actor;

/* `sprite` is a guardian's, and otherwise NULL. */
Actor actor_of(const World *world, const Thing *thing, const Outline *sprite);
/* One step. */
void actor_move(const Actor *actor, Pose *pose);

/* A guardian's or an arrow's pixels. An arrow is mostly far to the right of the screen. */
Box actor_box(const Actor *actor, Pose pose);
int actor_frame(const Actor *actor, Pose pose);
bool actor_is_mirrored(const Actor *actor, Pose pose);
bool actor_kills(const Actor *actor, Pose pose, const Mask *victim, Box box);
/* Whether it is an arrow that has just come close enough to be heard. */
bool actor_warns(const Actor *actor, Pose pose);
