/* What the tests of this layer do with levels on disk. */
#pragma once

#include "fixtures/levels.h"
#include "levels/level_save.h"

const char *in(const char *folder, const char *name);
/* The messages; "" if it was saved with none. */
const char *save(const Level *level, const char *path, SaveMode mode);
/* The game's starter, saved there and opened again. */
Level *starter_at(const char *game, const char *path);
/* All that a scan of the path reports, a line each. */
const char *scan_messages(const char *path);
/* The file names of the levels that the launcher would list there, with a space after each. */
const char *listed_names(const char *path);
