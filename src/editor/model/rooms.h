/* Edits to a draft's list of rooms. Exits follow the rooms that they lead to, and each edit leaves
 * the draft in the room that it made or moved.
 *
 * Where named rooms are joined by exits, a level lists them by name and starts in the room of a
 * certain name. So a new room takes the next free number, and rooms change places by changing
 * names. */
#pragma once

#include "editor/model/clip.h"

/* These two put the new room between the present one and its next. An empty room has the look of
 * the present one, and the things that a room must have. */
bool edit_add_room(Draft *draft);
bool edit_insert_room(Draft *draft, const Clip *clip);
/* Joined to the present room on that side, by exits both ways or by its place on the map. */
bool edit_add_neighbour(Draft *draft, Direction side);
/* Takes over a level of the same game, and adds as many of its rooms as fit. Gives how many. */
int edit_append(Draft *draft, Level *level);

bool edit_delete_room(Draft *draft);
/* Leaves one empty room. */
void edit_clear_level(Draft *draft);
/* Changes places with the room before (-1) or after (1). Next exits stay in their places, so the
 * order of play changes too. */
bool edit_move_room(Draft *draft, int by);
bool edit_rename_room(Draft *draft, const char *name);
/* `target` may be NO_ROOM. */
void edit_exit(Draft *draft, int exit, int target);

/* The room beyond a side, at the point nearest to a cell; or NO_ROOM. */
int room_beyond(const World *world, int room, Direction side, Point cell);

/* "3: The Hall", printable. */
const char *room_caption(Arena *arena, const Room *room);

/* Whether two versions of a room were read from one text, or made by one edit. A copy counts too.
 */
bool room_is_same(const Room *a, const Room *b);
