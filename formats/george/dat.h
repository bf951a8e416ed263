/* Reading and writing a .dat file. What is read lives in the arena of the World at hand.
 *
 * A file has one byte a tile, or is UTF-8. Either is read and written here as UTF-8 text, which is
 * what a room's source and spans refer to. The World's own source is the file as it is on disk. */
#pragma once

#include "george/schema.h"
#include "wuplay/format.h"

/* How a map was written. Each line includes its line end and the blank lines before it. */
typedef struct WrittenMap {
    Bytes *lines;
    int line_count;
    bool has_errors;
} WrittenMap;

/* How a file was written. */
typedef struct WrittenFile {
    Source text;
    int declared_maps;
    Span count;       /* the digits of that number */
    Span body;        /* the maps that could be read */
    WrittenMap *maps; /* one for each room */
} WrittenFile;

/* Adds the maps of the world's source as rooms, up to the first whose end cannot be told. */
WrittenFile george_read(World *world, Diagnostics *diagnostics);
void george_save(const World *world, const char *name, Files *files, Diagnostics *diagnostics);
