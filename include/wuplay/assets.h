/* Everything under assets/, compiled in so that the program runs from any folder. */
#pragma once

#include "wuplay/pack.h"

/* Sorted by path, such as "joe/art/brick.xpm". Each file has a NUL after it. */
extern const File built_in_files[];
extern const int built_in_file_count;

/* The first file whose path starts with `prefix`, or NULL. */
const File *built_in_find(const char *prefix);
/* The files under a folder such as "joe/starter/", with paths relative to it. */
Files built_in_folder(Arena *arena, const char *folder);
