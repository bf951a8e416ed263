/* Edits to the things of a draft's room. Each keeps to the schema's limits, and otherwise leaves a
 * refusal in the draft. */
#pragma once

#include "editor/model/draft.h"

enum { NO_THING = -1 };

/* Both ends of a link move, and so does a patrol, unless it spans the whole room. */
Thing thing_moved(const World *world, Thing thing, Point cells);
/* The pixels that it covers as it goes to and fro. */
Box thing_patrol(const World *world, const Thing *thing);
bool thing_is_within(const World *world, const Thing *thing, Box cells);
/* The nearest that it can be to where it is, inside the room. */
Thing thing_kept_inside(const World *world, const Room *room, Thing thing);
/* Whether the room has only as many of that kind as it must. */
bool thing_is_needed(const World *world, const Room *room, int kind);
/* The last thing that covers a pixel with either of its ends, or NO_THING. */
int room_thing_at(const World *world, const Room *room, Point pixel);
/* Whether the property picks the thing's art, which a sprite has replaced. No file keeps such a
 * value. */
bool property_is_overridden(const World *world, const Thing *thing, int property);
void room_remove_thing(Room *room, int index);

/* Gives its index, or NO_THING. A thing of which a room has only one moves here. */
int edit_add_thing(Draft *draft, Thing thing);
/* The same, but a second of those is refused. */
int edit_add_extra_thing(Draft *draft, Thing thing);
void edit_change_thing(Draft *draft, int index, Thing thing);
void edit_remove_thing(Draft *draft, int index);
