/* The tiles that a level defines, at the end of its palette. */
#pragma once

#include "wuplay/world.h"

/* The id of the one with the same name and traits, or -1. */
int find_own_tile(const World *world, const TileKind *kind);
/* Whether any is drawn from the picture of that name, in any letter case. */
bool is_art_of_own_tile(const World *world, const char *name);
/* Gives its id. The palette must be a list in the world's arena. */
int add_own_tile(World *world, const TileKind *kind);
