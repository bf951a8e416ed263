/* The art of a level: its textures/N.png and enemy/N.png, and the palette that they make together
 * with the built-in textures. All of it lives in the world's arena. */
#pragma once

#include "scene/layout.h"
#include "wuplay/pack.h"

extern const char *const scene_picture_folders[];

typedef struct Pictures Pictures;

/* Starts the world's palette, which then grows as scenes use more numbers. */
Pictures *scene_pictures_new(World *world, Pack *pack, Diagnostics *diagnostics);
/* Turns to a level, and makes assets of its files unless that was done before. `lender` is the name
 * of a level whose scenes are borrowed, or "" for the world's own, which must come first. */
void scene_pictures_use(Pictures *pictures, const char *folder, const char *lender);
/* Gives a scene of that level its tiles and its backdrop. */
void scene_pictures_fill_room(Pictures *pictures, Room *room, const Layout *layout);
