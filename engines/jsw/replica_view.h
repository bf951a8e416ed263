/* What is seen of a screen under the rules of 1984. */
#pragma once

#include "jsw/replica.h"
#include "wuplay/view.h"

void replica_show_belts(View *view);
void replica_show_item(View *view, Point cell, int number);
/* `willy` is where he is drawn. */
void replica_show_entities(View *view, const Replica *replica, const Pose *poses, Box willy,
                           bool has_all_items);
/* Whoever wears the costume, with his cell's top left at the corner. */
Mark *replica_show_costume(View *view, const Costume *costume, int slot, Point corner, int shift);
/* One of an outline's frames, in a box whose top left is its own. */
Mark *outline_show(View *view, const Outline *outline, int frame, Box box);
