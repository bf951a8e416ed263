/* Paths as text, with '/' between names. Nothing here touches the disk. */
#pragma once

#include "wuplay/arena.h"

#include <stdbool.h>

/* Either part may be "". */
const char *path_join(Arena *arena, const char *folder, const char *name);
/* "a/b/c.txt" has the folder "a/b", the name "c.txt" and the stem "c". A bare name has the
 * folder "". */
const char *path_folder(Arena *arena, const char *path);
const char *path_name(const char *path);
const char *path_stem(Arena *arena, const char *path);
/* ".txt", or "". */
const char *path_ending(const char *path);
/* The rest of `path` below `folder`, "" for the folder itself, or NULL if it lies elsewhere. */
const char *path_within(const char *path, const char *folder);
/* Without ".", ".." and doubled slashes; NULL if it climbs above where it starts. */
const char *path_simplify(Arena *arena, const char *path);
/* The same for a path that a file gives, which may have come from any system and so have
 * backslashes. It is also NULL if that path is absolute. */
const char *path_from_file(Arena *arena, const char *written);
/* The folder above, also where the text does not show one: above "." is "./..". */
const char *path_above(Arena *arena, const char *path);
