/* Edits to the tiles of a draft's room. Each keeps to the schema's limits, changes
 * nothing outside the room, and leaves a refusal in the draft where it cannot do all of its job. */
#pragma once

#include "base/tile_values.h"
#include "editor/model/things.h"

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

/* Empties the cells, and removes the things in them that the room can do without. */
void edit_clear(Draft *draft, Box cells);

static inline Box one_cell(Point cell)
{
    return box_at(cell, (Point){1, 1});
}

/* The smallest box that holds both cells. */
static inline Box box_between(Point a, Point b)
{
    return box_union(one_cell(a), one_cell(b));
}

static inline const char *tile_label(const TileKind *kind)
{
    return kind->label ? kind->label : kind->name;
}

/* Whether its `param` has a number that pairs it with other tiles. */
static inline bool tile_has_number(const TileKind *kind)
{
    return kind->properties &&
           (kind->role == ROLE_SWITCH || kind->role == ROLE_PIECE || kind->role == ROLE_TELEPORT);
}
