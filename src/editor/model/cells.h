/* Edits to the tiles and things of a draft's room. Each keeps to the schema's limits, changes
 * nothing outside the room, and leaves a refusal in the draft where it cannot do all of its job. */
#pragma once

#include "base/tile_values.h"
#include "editor/model/draft.h"

enum { NO_THING = -1 };

/* A palette entry with its properties at their initial values. */
Tile tile_new(const World *world, int id);
/* The same tile in this world, for one from another palette. False if it has none. */
bool tile_translate(const World *world, const TileKind *palette, Tile *tile);

/* The tile itself, unless it is a teleport whose pair is complete: that gets the next number. */
Tile tile_to_place(const Draft *draft, Point cell, Tile tile);

/* A line without gaps has its points at the steps from 0 up to and including this. */
int line_steps(Point from, Point to);
Point line_point(Point from, Point to, int step);

/* A tile of which a room has only one moves here. */
void edit_paint(Draft *draft, Point cell, Tile tile);
void edit_line(Draft *draft, Point from, Point to, Tile tile);
void edit_rectangle(Draft *draft, Box cells, Tile tile);
/* Fills the cells that are like this one and joined to it by their sides. */
void edit_fill(Draft *draft, Point cell, Tile tile);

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
/* Whether it picks the art of a thing that wears a sprite instead. No file keeps such a value. */
bool property_is_moot(const World *world, const Thing *thing, int property);
void room_remove_thing(Room *room, int index);

/* Gives its index, or NO_THING. A thing of which a room has only one moves here. */
int edit_add_thing(Draft *draft, Thing thing);
/* The same, but there such a thing is refused. */
int edit_add_another(Draft *draft, Thing thing);
void edit_change_thing(Draft *draft, int index, Thing thing);
void edit_remove_thing(Draft *draft, int index);

/* Empties the cells, and removes the things in them that the room can do without. */
void edit_clear(Draft *draft, Box cells);

static inline Box room_cells(const Room *room)
{
    return box_at((Point){0, 0}, room->size);
}

/* The smallest box that holds both cells. */
static inline Box box_between(Point a, Point b)
{
    Point first = {min_int(a.x, b.x), min_int(a.y, b.y)};
    return (Box){first.x, first.y, max_int(a.x, b.x) - first.x + 1,
                 max_int(a.y, b.y) - first.y + 1};
}

static inline Box one_cell(Point cell)
{
    return box_at(cell, (Point){1, 1});
}

static inline const char *tile_label(const TileKind *kind)
{
    return kind->label ? kind->label : kind->name;
}

/* Whether its `param` has the number that joins it to others. */
static inline bool tile_has_number(const TileKind *kind)
{
    return kind->properties &&
           (kind->role == ROLE_SWITCH || kind->role == ROLE_PIECE || kind->role == ROLE_TELEPORT);
}
