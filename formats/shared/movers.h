/* Movers in a palette, and in a legend line: "mover 1-4 up speed 2 pause 25 oneway". Their tracks
 * are numbered as track_of() counts them. */
#pragma once

#include "shared/text_form.h"

enum { LONGEST_TRACK = 16, TRACK_COUNT = LONGEST_TRACK * (LONGEST_TRACK + 1) / 2 };

/* The palette entry for one track. */
TileKind mover_of_track(Arena *arena, int track);
/* One entry for all tracks, which has the track as a property too. */
TileKind mover_of_any_track(Arena *arena);

/* Reads what follows the word "mover". All but the track goes into the tile's `param`. */
bool read_mover(Reader *reader, int *track, Tile *tile);
/* A tile's label, or all the words of a mover. */
void write_label(const World *world, Tile tile, Buffer *out);
