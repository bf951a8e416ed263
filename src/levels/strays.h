/* Files that look meant for a level, but that it does not use. */
#pragma once

#include "levels/finder.h"
#include "levels/level.h"

/* Adds a warning for each to a level that was just loaded from what was found. Those in a folder
 * that several levels share are given to the first of them. */
void warn_of_strays(Level *level, Mount *mount, Found found);
