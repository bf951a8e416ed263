/* Reading a zip from any system, through libzip. Each belongs to one thread at a time. */
#pragma once

#include "base/tree.h"

typedef struct Archive Archive;

/* Gives NULL and says why not. It keeps its list in the arena, and must be closed. */
Archive *archive_open(Arena *arena, const char *path, const char **problem);
void archive_close(Archive *archive);

/* Its names are UTF-8 with '/' between, and none leads out of it. */
const Tree *archive_tree(const Archive *archive);
/* As a PackDriver reads. */
const char *archive_read(Archive *archive, const char *path, size_t most, Arena *arena,
                         Bytes *bytes, size_t *size);
