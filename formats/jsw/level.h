/* A whole level of screens: the functions of its Format, and how a screen's code names its file. */
#pragma once

#include "wuplay/format.h"

/* Whether the name is "levXXXX.txt", in any letter case. */
bool jsw_is_screen_file(const char *file_name);
/* The XXXX of such a name. */
const char *jsw_code_of_file(Arena *arena, const char *file_name);

/* By its content: the header or, where that is mistyped, rows of cells. A file that says nothing
 * yet has only its name to go by. */
Certainty jsw_screen_certainty(Bytes head);
/* Where play starts unless a screen says otherwise: on 0001, or else on the first code. */
int jsw_usual_first_screen(const World *world);

World *jsw_load(Pack *pack, const char *path, Arena *arena, Diagnostics *diagnostics);
void jsw_save(const World *world, const char *name, Files *files, Diagnostics *diagnostics);
void jsw_check(const World *world, Diagnostics *diagnostics);
Spot jsw_locate(const World *world, Place place);
