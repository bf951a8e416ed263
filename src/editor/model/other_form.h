/* A game may keep a level as one packed file in a folder, or as text. People keep the two side by
 * side, and saving one leaves the other behind. */
#pragma once

#include "levels/level.h"

/* The name of the file that seems to be this level in its other form, or NULL. */
const char *other_form_of(Arena *arena, const Level *level);
