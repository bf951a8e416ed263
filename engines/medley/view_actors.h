/* All that moves. The rules put it in its new cell at once; here it is drawn on its way. */
#pragma once

#include "medley/state.h"

/* Where a hero or a feeler is drawn. */
Box medley_drawn_box(const Medley *medley, int who);
/* Loose things, feelers and heroes. */
void medley_show_actors(const Medley *medley, View *view);
/* Lists an occupant in --dump, in the cell that the rules give it. */
void medley_name_occupant(const Medley *medley, View *view, int who, const char *name);
