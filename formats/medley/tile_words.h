/* A tile in a legend line: "belt left", "piece 2 up 3", "new crate solid pushable". */
#pragma once

#include "shared/text_form.h"

/* A tile that the level defines is added to the palette, unless that has it already. */
bool medley_read_tile(Reader *reader, World *world, Tile *tile);
void medley_write_tile(const World *world, Tile tile, Buffer *out);
