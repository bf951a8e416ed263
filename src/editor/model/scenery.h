/* Edits to how a draft's room looks: the pixels of its graphics, and its background layers. */
#pragma once

#include "editor/model/draft.h"

void edit_pixel(Draft *draft, int graphic, Point pixel, int ink);

/* NULL if there is none. */
const Figure *room_figure(const Room *room, int layer, int figure);
/* Each adds one at the end, in front of the others. A figure is like the one before it. */
bool edit_add_layer(Draft *draft);
bool edit_add_figure(Draft *draft, int layer);
void edit_remove_layer(Draft *draft, int layer);
void edit_remove_figure(Draft *draft, int layer, int figure);
/* To another place in its list; the others close up. */
void edit_move_layer(Draft *draft, int from, int to);
void edit_move_figure(Draft *draft, int layer, int from, int to);
void edit_change_figure(Draft *draft, int layer, int figure, Figure changed);

/* The average of one of its graphics, counted from 1. */
Rgb room_graphic_colour(const World *world, const Room *room, int graphic);
Rgb room_sky_colour(const World *world, const Room *room);
