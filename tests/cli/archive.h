/* Levels on disk for tests of hostile input, also in zips that no zip program would write. */
#pragma once

#include "support/disk.h"

/* The starter's files, with paths that start with `folder`. */
Files starter_files(const char *game, const char *folder);
/* Each writes into a new scratch folder. They give that folder, and the zip in it. */
const char *write_folder(Files files);
const char *write_zip(Files files);
