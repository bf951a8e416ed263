/* What the files of Joe's engine ask of each other. */
#pragma once

#include "joe/grid.h"

/* actors.c: the heroes and Igor. */
bool joe_can_enter(const Joe *joe, Who who, Point cell);
/* Takes the cell, and triggers what is there. */
void joe_enter(const Joe *joe, Who who, Point cell, int ticks, Pose pose);
void joe_kill(const Joe *joe, Who who);
/* Whether he is neither jumping, falling nor sliding. */
bool joe_is_in_control(const Joe *joe, Who who);
void joe_tick_hero(const Joe *joe, Who who);
void joe_tick_igor(const Joe *joe);

/* loose.c: logs, balls and carts. */
/* The cells that what is loose in `cell` fills. */
Box joe_loose_box(const Joe *joe, Point cell);
bool joe_loose_fits(const Joe *joe, Box box, Point by);
void joe_move_loose(const Joe *joe, Box box, Point by, int ticks);
/* Whether there was something to push that way, -1 or 1, and room for it. */
bool joe_push(const Joe *joe, Point cell, int direction);
void joe_tick_loose(const Joe *joe);

/* pieces.c: what switches move. */
/* Moves what stands in the row of cells `riders` along with what it stands on. */
void joe_carry(const Joe *joe, Box riders, Point by, int ticks);
/* Sets off the piece of a switch, which was touched in `cell`. */
void joe_fire(const Joe *joe, int number, Point cell);
void joe_tick_pieces(const Joe *joe);

/* view.c */
void joe_view(Run *run, View *view);

/* search.c */
/* Whether nothing but Igor moves until a key is pressed. */
bool joe_is_settled(const Joe *joe);
extern const Tactics joe_tactics;
