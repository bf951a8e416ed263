/* A whole level of scenes. These are the functions of its Format. */
#pragma once

#include "wuplay/format.h"

/* Whether a layout.txt or an objs.txt reads as one, and is not somebody's notes of that name. */
Certainty scene_file_certainty(Bytes head);

World *scene_load(Pack *pack, const char *path, Arena *arena, Diagnostics *diagnostics);
void scene_save(const World *world, const char *name, Files *files, Diagnostics *diagnostics);
void scene_check(const World *world, Diagnostics *diagnostics);
Spot scene_locate(const World *world, Place place);
