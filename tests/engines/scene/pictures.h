/* Scenes drawn as pictures, in the top left corner of their 20x14 blocks. '#' is a block, 'S' the
 * start, 'E' the end and 'o' a ball. Without an 'E', the end is out of the way at the bottom right.
 * `objs` are further lines of objs.txt. */
#pragma once

#include "support/support.h"

void add_pictured_scene(Files *files, const char *folder, const char *picture, const char *objs);
Trial *start_level(Files files, const char *fields);
Trial *start_scene(const char *picture, const char *objs);

/* How many things of this name the view shows. */
int count_shown(Trial *trial, const char *name);
/* The centre of the first of them must be here. */
void expect_shown_at(Trial *trial, const char *name, Point at);
