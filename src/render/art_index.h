/* A game's built-in art as files for a modder to paint over. */
#pragma once

#include "wuplay/pack.h"
#include "wuplay/world.h"

#define ART_INDEX_FILE "index.txt"
#define ART_INDEX_HEADING "wuplay art"

/* A "NAME.png" for each picture, and last an index of what each shows. `world` is any level of the
 * game, for its palette. */
Files art_sheets(Arena *arena, const World *world);
