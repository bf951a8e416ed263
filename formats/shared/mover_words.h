/* A mover in a legend line: "mover 1-4 up speed 2 pause 25 oneway". */
#pragma once

#include "shared/text_form.h"

/* Reads what follows the word "mover". `first` is the id of the palette's first mover. */
bool read_mover(Reader *reader, const World *world, int first, Tile *tile);
/* A tile's label and, if it is a mover, the words that tell it from its kin. */
void write_label(const World *world, Tile tile, Buffer *out);
