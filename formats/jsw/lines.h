/* A screen's data lines. Every screen has the same ones in the same order, so each has a number,
 * and this module reads or writes the line of any number. What follows a value is a comment. */
#pragma once

#include "base/reader.h"
#include "jsw/schema.h"

#define SCREEN_HEADER "[JSW Levels]"
/* The code that stands for no exit, unless a screen has it. */
#define NO_EXIT "none"

enum {
    LINE_HEADER,
    LINE_START,
    LINE_GRID,
    LINE_EXITS = LINE_GRID + SCREEN_HEIGHT,
    LINE_BACKGROUND = LINE_EXITS + DIRECTION_COUNT,
    LINE_GRAPHICS,
    LINES_PER_GRAPHIC = 2 + GRAPHIC_SIZE, /* its flash flag, its colours and its rows */
    DATA_LINES = LINE_GRAPHICS + SCREEN_GRAPHICS * LINES_PER_GRAPHIC,
};

/* The lines that belong together: the grid's rows, a graphic's rows, or else one alone. */
typedef struct Block {
    int first, count;
} Block;

Block jsw_block_of(int line);
/* The side whose exit is on a line from LINE_EXITS on. */
Direction jsw_exit_side(int line);
/* Whether it is four characters that a screen may be named by. */
bool jsw_is_code(Bytes text);

/* Takes the value into the room, or reports what is wrong with it. */
bool jsw_read_line(Reader *reader, int line, World *world, Room *room);
/* The value as a file writes it. The room has a start and all its graphics. */
const char *jsw_write_line(Arena *arena, int line, const World *world, const Room *room);
/* "row 3 of the grid", for messages. */
const char *jsw_line_name(Arena *arena, int line);
