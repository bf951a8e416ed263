/* What makes a poster of the atlas of a level whose rooms are joined by their sides: a heading, a
 * caption under each room, and an arrow for each exit that can be taken. No line crosses a room. */
#pragma once

#include "render/atlas_scale.h"

enum { POSTER_PAPER = 0xF4EFE2, POSTER_HEADING = 72 /* pixels above the rooms */ };

void poster_draw(const Atlas *atlas, const char *title);
