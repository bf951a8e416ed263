/* Copying and pasting. */
#pragma once

#include "editor/model/cells.h"

/* A part of a room as it was when it was copied. It is good for as long as the draft. */
typedef struct Clip {
    const TileKind *palette; /* NULL if nothing has been copied */
    Room room;
    Box cells;
} Clip;

Clip clip_of(Draft *draft, Box cells);
/* Leaves out whatever the room has enough of, and brings the sprites that things wear. */
void edit_paste(Draft *draft, const Clip *clip, Point corner);
