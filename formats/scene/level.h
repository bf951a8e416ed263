/* A whole level of scenes. These are the functions of its Format. */
#pragma once

#include "wuplay/format.h"

World *scene_load(Pack *pack, const char *path, Arena *arena, Diagnostics *diagnostics);
void scene_save(const World *world, const char *name, Files *files, Diagnostics *diagnostics);
void scene_check(const World *world, Diagnostics *diagnostics);
