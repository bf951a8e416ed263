/* layout.txt: the texture number of every block of a scene. */
#pragma once

#include "scene/schema.h"

typedef struct Layout {
    int numbers[SCENE_HEIGHT][SCENE_WIDTH];
} Layout;

/* What is missing or wrong is reported, and left empty. */
Layout scene_read_layout(const Source *source, Diagnostics *diagnostics);
/* Where a cell's number is written, or as near to that as the source goes. */
Spot scene_layout_spot(const Source *source, Point cell);
/* The source, changed to say `layout`. The result lives in `arena`. */
Bytes scene_write_layout(Arena *arena, const Source *source, const Layout *layout);
