/* Where things go on an atlas's picture. */
#pragma once

#include "wuplay/view.h"

typedef struct Atlas {
    const World *world;
    const Box *boxes;
    int64_t shrunk, whole; /* the scale, as a fraction */
    Point corner;          /* of the rooms, on the picture */
    View *overlay;         /* the marks that lie over the rooms; its size is the picture's */
} Atlas;

Point atlas_point(const Atlas *atlas, int room, Point pixel);
Box atlas_box(const Atlas *atlas, int room);
Point atlas_middle_of_side(const Atlas *atlas, int room, Direction side);

/* Without the spaces that centre it in its game. */
const char *atlas_title_of(const Room *room);
