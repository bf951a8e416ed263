/* A box that moves through a Terrain, in fixed point. At any speed it neither ends inside a solid
 * nor passes through one. Gravity, friction and jumping are its engine's. A Body is plain data
 * without padding, fit for a state. */
#pragma once

#include "rules/terrain.h"

enum {
    SUBPIXEL_BITS = 8,
    PIXEL = 1 << SUBPIXEL_BITS, /* in subpixels */
    BODY_STEP = 2,              /* pixels of ledge that a body slips round as it moves sideways */
};

typedef struct Body {
    Point at;       /* its top left, in subpixels */
    Point velocity; /* subpixels a tick */
    Point size;     /* in pixels */
} Body;

/* What a move ran into. */
typedef struct Contact {
    bool ground, ceiling, wall;
    Point normal; /* of the ground: 0,-1 on the flat, and -1,-2 on a shallow rise to the right */
} Contact;

/* Moves by its velocity, and keeps only the part of that which runs along whatever it met. A body
 * that rises does so before it goes sideways, and one that falls after, so both favour a ledge. */
Contact body_move(Body *body, const Terrain *terrain);
/* Drops onto ground that is at most `reach` pixels below, if there is any, at the same velocity. */
Contact body_settle(Body *body, const Terrain *terrain, int reach);
/* Moves by so many subpixels, or as far as it can, at the same velocity. */
void body_shove(Body *body, const Terrain *terrain, Point by);
/* After the platforms have moved: lets them carry and push the body. False if they crush it. */
bool body_ride(Body *body, const Terrain *terrain);

/* At rest. */
static inline Body body_of_box(Box box)
{
    return (Body){{box.x * PIXEL, box.y * PIXEL}, {0, 0}, {box.w, box.h}};
}

static inline Box body_box(const Body *body)
{
    return (Box){body->at.x >> SUBPIXEL_BITS, body->at.y >> SUBPIXEL_BITS, body->size.x,
                 body->size.y};
}
