/* What the files of Medley's picture ask of each other. */
#pragma once

#include "medley/state.h"

/* view_actors.c */
/* Where a hero or a feeler is drawn. */
Box medley_drawn_box(const Medley *medley, int who);
/* Loose things, feelers and heroes. */
void medley_show_actors(const Medley *medley, View *view);
/* Lists an occupant in --dump, in the cell that the rules give it. */
void medley_name_occupant(const Medley *medley, View *view, int who, const char *name);

/* view_panel.c */
void medley_show_panel(const Medley *medley, View *view);
