/* What the characters of the text form's grids stand for. A legend starts as the default one; the
 * lines of the file's head and then of a room add to it, and hide what a character meant before. */
#pragma once

#include "base/reader.h"

/* A character, by its code point. */
typedef uint32_t Symbol;

enum { NO_SYMBOL = 0, SNET_COMMENT = ';' };

/* Lives in its arena. */
typedef struct Legend Legend;

Legend *legend_new(Arena *arena, const TileKind *palette);
/* Drops the last room's lines. The first call ends the file's head. */
void legend_begin_room(Legend *legend);

/* Whether a line is of the form "k = ...". */
bool legend_is_line(Reader reader);
/* Adds what such a line says, or reports what is wrong with it. */
bool legend_read_line(Legend *legend, Reader *reader);

/* NULL if the symbol stands for nothing. */
const Tile *legend_tile(const Legend *legend, Symbol symbol);
/* The symbol that a room's cell is best written with, or NO_SYMBOL if its tile has none yet. */
Symbol legend_symbol(const Legend *legend, const Room *room, Point cell);
/* Gives a tile a symbol that is still free, and returns the line that says so. */
const char *legend_invent(Legend *legend, Tile tile, Arena *arena);

void symbol_write(Symbol symbol, Buffer *out);
/* At the end of the line, or at its comment. */
bool snet_statement_ends(Reader *reader);
