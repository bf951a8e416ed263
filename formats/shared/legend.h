/* What the characters of the text form's rows stand for. A legend starts as its form's default one;
 * the lines of the file's head and then of a room add to it, and hide what a character meant
 * before. It lives in its arena. */
#pragma once

#include "shared/text_form.h"

/* A character, by its code point. */
typedef uint32_t Symbol;

enum { NO_SYMBOL = 0 };

/* The world's palette names its tiles, and may grow as lines are read. */
Legend *legend_new(Arena *arena, const TextForm *form, World *world);
/* A default. Each further character stands for the id after that of the one before it. */
void legend_define(Legend *legend, const char *symbols, Tile first);
/* Drops the last room's lines. The first call ends the file's head. */
void legend_begin_room(Legend *legend);

/* Adds what a line of the form "k = ..." says, or reports what is wrong with it. */
bool legend_read_line(Legend *legend, Reader *reader);

/* NULL if the symbol stands for nothing. */
const Tile *legend_tile(const Legend *legend, Symbol symbol);
/* Whether a line tried to give it a meaning, and was reported. */
bool legend_had_faulty_line(const Legend *legend, Symbol symbol);
/* The symbol that a room's cell is best written with, or NO_SYMBOL if its tile has none yet. */
Symbol legend_symbol(const Legend *legend, const Room *room, Point cell);
/* Makes a symbol stand for a tile, and returns the line that says so. */
const char *legend_assign(Legend *legend, Symbol symbol, Tile tile, Arena *arena);
/* The same with a symbol that is still free. */
const char *legend_invent(Legend *legend, Tile tile, Arena *arena);

static inline bool tile_equal(Tile a, Tile b)
{
    return a.id == b.id && a.param == b.param;
}
