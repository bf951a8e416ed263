/* A rope under the rules of 1984. Its dots follow the screen's curve, and it catches Willy by the
 * first of them that lands on any pixel. */
#pragma once

#include "jsw/entity.h"
#include "jsw/willy.h"

/* One of a rope's dots, from 0 at its top. Its pixel may be outside the screen. */
typedef struct Dot {
    int number;
    Point pixel;
} Dot;

static inline Dot spectrum_rope_top(const Entity *rope)
{
    return (Dot){0, {rope->column * CELL, rope->y}};
}

static inline Dot spectrum_rope_next(Dot dot, const Curve *curve, Pose pose)
{
    unsigned at = (unsigned)(dot.number + pose.place) % CURVE_LENGTH;
    int across = pose.place < CURVE_LENGTH ? curve->across[at] : -curve->across[at];
    return (Dot){dot.number + 1, {dot.pixel.x + across, dot.pixel.y + curve->down[at]}};
}

/* Where memory puts it on the screen. False if it is below. */
bool spectrum_rope_pixel(Dot dot, Point *pixel);

/* What a rope does once Willy is drawn: it catches him, carries him and lets him climb. */
void spectrum_rope_carry(const Entity *rope, Pose *pose, const Curve *curve, const Canvas *canvas,
                         Willy *willy, const Ground *grounds);
void spectrum_rope_draw(const Entity *rope, Pose pose, const Curve *curve, Canvas *canvas);
/* What Willy does with his step while he is ON_ROPE. */
void spectrum_rope_heed(Willy *willy, Buttons buttons);
