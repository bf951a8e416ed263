/* What the parts of George's format share. Everything lives in the arena of the World at hand.
 *
 * A file has one byte a tile, or is UTF-8. Either is read and written here as UTF-8 text, which is
 * what a room's source and spans refer to. The World's own source is the file as it is on disk. */
#pragma once

#include "wuplay/format.h"

#define GEORGE_TILES_FILE "george-tiles.txt"

enum {
    GEORGE_MAX_MAPS = 50,
    GEORGE_MAX_FEELERS = 8,
    GEORGE_MAX_DIAMONDS = 99,
};

enum { GEORGE_START, GEORGE_FEELER };

/* A feeler's one property: a Direction, or boxed in. */
enum { GEORGE_HEADING = 0, GEORGE_BOXED_IN = DIRECTION_COUNT };

extern const Schema george_schema;

/* Gives the world the usual tile table, changed as the lines of `overrides` say. */
void george_set_palette(World *world, const Source *overrides, Diagnostics *diagnostics);

bool george_is_utf8(Bytes file);
/* A file in either form, as UTF-8. */
Bytes george_decode(Arena *arena, Bytes file);
/* Text with no character above 255, as one byte each. */
Bytes george_encode(Arena *arena, Bytes text);
void george_add_character(Buffer *text, int code);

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

/* Diamonds and cages. */
int george_count_diamonds(const World *world, const Room *room);
/* GeorgeEd's checks and limits, and the main level's. Returns the first finished map. */
int george_review(const World *world, Diagnostics *diagnostics);
/* Warns of what George can never reach. */
void george_check(const World *world, Diagnostics *diagnostics);
