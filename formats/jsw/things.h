/* Our `%!` lines, which the original takes for comments: "%!arrow y=6 direction=left". */
#pragma once

#include "base/reader.h"

/* Adds the line's thing to the room. False if the line has an error, and so adds nothing. */
bool jsw_read_thing(Reader *reader, World *world, Room *room);
const char *jsw_write_thing(Arena *arena, const Room *room, const Thing *thing);
