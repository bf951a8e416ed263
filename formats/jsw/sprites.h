/* A screen's own sprites as text. A line "%!sprite NAME" is followed by one for each row of pixels,
 * with the frames side by side:
 *
 *     %! ....-+####+-.... ....-+#..#+-....
 */
#pragma once

#include "base/reader.h"

enum { SPRITE_LINES = 1 + SPRITE_SIDE };

/* Where each of a sprite's lines is, without its comment. One that is missing is empty. */
typedef struct SpriteLines {
    Span spans[SPRITE_LINES];
} SpriteLines;

/* Takes a name that a sprite could have, or nothing. */
bool jsw_take_sprite_name(Reader *reader, char name[SPRITE_NAME_SIZE]);
/* Reads on from the words "%!sprite", which began at `start`, and stops on the last row. False if
 * that line has an error, and so adds nothing. Errors in the rows leave a sprite that can be saved.
 */
bool jsw_read_sprite(Reader *reader, size_t start, Arena *arena, Room *room, SpriteLines *lines);
const char *jsw_write_sprite_line(Arena *arena, const Sprite *sprite, int line);
