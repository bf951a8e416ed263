/* Drawing on an atlas's picture. */
#pragma once

#include "render/picture.h"
#include "wuplay/view.h"

typedef struct Atlas {
    const World *world;
    const Box *boxes;
    int64_t shrunk, whole; /* the scale, as a fraction */
    Point corner;          /* of the rooms, on the picture */
    SDL_Surface *picture;
    View *pen; /* holds one mark at a time */
} Atlas;

Point atlas_point(const Atlas *atlas, int room, Point pixel);
Box atlas_box(const Atlas *atlas, int room);
Point atlas_middle_of_side(const Atlas *atlas, int room, Direction side);
/* Paints a mark that was added to the pen. */
void atlas_put(const Atlas *atlas, Mark *mark);
