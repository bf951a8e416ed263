/* Edits that move all of a draft's room at once. What ends up outside it is dropped, except the
 * things that a room must have, which stay at its edge. */
#pragma once

#include "editor/model/draft.h"

/* The top left corner stays where it is. */
void edit_resize(Draft *draft, Point size);
void edit_shift(Draft *draft, Point by);
/* Some or all of its cells, from left to right. Tiles become their mirror images, and the things in
 * them turn round. */
void edit_flip(Draft *draft, Box cells);

/* Moves the room on the world's map. */
void edit_place(Draft *draft, Point place);
/* Whether these cells are on the map, and no room but `except` has any of them. */
bool map_is_free(const World *world, Box cells, int except);

typedef enum RoomText { TEXT_TITLE, TEXT_AUTHOR, TEXT_INFO } RoomText;

/* "" where the room has none. */
const char *room_text(const Room *room, RoomText which);
void edit_text(Draft *draft, RoomText which, const char *text);
