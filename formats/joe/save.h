/* Saving parses the level's source again, and patches the cells and lines that differ. */
#pragma once

#include "wuplay/format.h"

void joe_save(const World *world, const char *name, Files *files, Diagnostics *diagnostics);
