#include "jsw/actor.h"

#include "jsw/rope.h"
#include "jsw/willy.h"

enum { STEPS_PER_FRAME = 2 };

static const Mask arrow_shaft = {.rows[CELL / 2] = 0xFF};

/* A patrol is stretched to take in the guardian's start, whichever way round it was written. */
static void plan_patrol(Actor *actor, const World *world, const Thing *thing)
{
    bool vertical = thing_kind(world, thing)->variant == PATROL_VERTICAL;
    int start = vertical ? actor->home.y : actor->home.x;
    int from = (thing->values[GUARDIAN_FROM] - 1) * CELL;
    int to = (thing->values[GUARDIAN_TO] - 1) * CELL;
    actor->kind = vertical ? ACTOR_VERTICAL : ACTOR_HORIZONTAL;
    actor->first.place = (int16_t)start;
    actor->low = min_int(start, min_int(from, to));
    actor->high = max_int(start, max_int(from, to));
    actor->speed = vertical ? thing->values[GUARDIAN_SPEED] : STRIDE;
}

static Box opening_of(const Actor *actor)
{
    Pose pose = actor->first;
    Box opening = actor_box(actor, pose);
    for (int step = 0; step < OPENING_STEPS; step++) {
        actor_move(actor, &pose);
        opening = box_union(opening, actor_box(actor, pose));
    }
    return opening;
}

Actor actor_of(const World *world, const Thing *thing, const Outline *outline)
{
    const ThingKind *kind = thing_kind(world, thing);
    Actor actor = {.home = point_scale(thing->at, CELL), .outline = outline};
    if (kind->role == ROLE_ROPE) {
        actor.kind = ACTOR_ROPE;
        actor.length = thing->values[ROPE_LENGTH];
        return actor;
    }
    bool onwards = thing->values[GUARDIAN_DIRECTION];
    actor.first.heading = onwards ? 1 : -1;
    actor.tint = kind->tint_of(thing);
    if (kind->role == ROLE_ARROW) {
        actor.kind = ACTOR_ARROW;
        actor.first.place = (int16_t)((onwards ? RIGHTWARD_START : LEFTWARD_START) + thing->at.x);
    } else {
        plan_patrol(&actor, world, thing);
    }
    actor.opening = opening_of(&actor);
    return actor;
}

/* It spends a step on turning. */
static void walk(const Actor *actor, Pose *pose)
{
    if (pose->place == (pose->heading > 0 ? actor->high : actor->low))
        pose->heading = (int8_t)-pose->heading;
    else
        pose->place += pose->heading * STRIDE;
}

/* It may overshoot the bottom of its patrol, but not the top. */
static void bob(const Actor *actor, Pose *pose)
{
    pose->place += pose->heading * actor->speed;
    if (pose->place <= actor->low)
        *pose = (Pose){(int16_t)actor->low, 1};
    else if (pose->place >= actor->high)
        pose->heading = -1;
}

void actor_move(const Actor *actor, Pose *pose)
{
    if (actor->kind == ACTOR_HORIZONTAL)
        walk(actor, pose);
    else if (actor->kind == ACTOR_VERTICAL)
        bob(actor, pose);
    else if (actor->kind == ACTOR_ARROW)
        pose->place = (int16_t)wrap(pose->place + pose->heading, ARROW_LOOP);
    else
        pose->place = (int16_t)((pose->place + 1) % ROPE_SWING_STEPS);
}

Box actor_box(const Actor *actor, Pose pose)
{
    if (actor->kind == ACTOR_ARROW)
        return (Box){pose.place * CELL, actor->home.y, CELL, CELL};
    if (actor->kind == ACTOR_VERTICAL)
        return (Box){actor->home.x, pose.place, MASK_SIDE, MASK_SIDE};
    return (Box){pose.place, actor->home.y, MASK_SIDE, MASK_SIDE};
}

/* It follows from the distance gone, so the state needs no counter for it. */
int actor_frame(const Actor *actor, Pose pose)
{
    if (!actor->outline)
        return 0;
    int pace = max_int(actor->speed, 1) * STEPS_PER_FRAME;
    return wrap(floor_div(pose.place * pose.heading, pace), actor->outline->frame_count);
}

bool actor_is_mirrored(const Actor *actor, Pose pose)
{
    return actor->kind != ACTOR_VERTICAL && pose.heading < 0;
}

bool actor_kills(const Actor *actor, Pose pose, const Mask *victim, Box box)
{
    Box own = actor_box(actor, pose);
    if (actor->kind == ACTOR_ROPE || !box_overlaps(own, box))
        return false;
    const Mask *mask = &arrow_shaft;
    if (actor->kind != ACTOR_ARROW)
        mask = &actor->outline->masks[actor_frame(actor, pose)][actor_is_mirrored(actor, pose)];
    return masks_touch(mask, box_corner(own), victim, box_corner(box));
}
