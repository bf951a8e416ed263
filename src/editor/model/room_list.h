/* What adding rooms and rearranging them share. The draft's world must be open to change. */
#pragma once

#include "editor/model/draft.h"

/* Any of these RoomParts. */
bool world_has_part(const World *world, unsigned parts);
/* Where exits decide the order of play, rooms are listed by name, and the first is known by its
 * name. Elsewhere they are played as they are listed. */
bool rooms_go_by_name(const World *world);
/* The borrowed rooms come after them. */
int own_room_count(const World *world);
Exit exit_to(const World *world, int room);
void redirect_exits(World *world, int from, int to);
/* Moves a room within the list, and changes nothing else about the level. */
void relocate_room(Draft *draft, int from, int to);
/* Moves the present room to where its name belongs among the others. */
void sort_room_in(Draft *draft);
/* Numbers rooms that have no names, and joins exits to a room that they named while it was gone. */
void tidy_rooms(Draft *draft);
