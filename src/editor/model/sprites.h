/* Edits to the sprites that a draft's room brings for its things to wear. They count from 1. */
#pragma once

#include "editor/model/draft.h"

enum { NO_SPRITE = 0 };

/* Gives the room's sprite with those very frames and name, or adds a copy under a name that is
 * free. NO_SPRITE if it was refused. */
int edit_add_sprite(Draft *draft, const Sprite *sprite);
/* The sprite that a thing wears. One that has only its game's art first gets a copy of that. */
int edit_dress_thing(Draft *draft, int thing);
void edit_change_sprite(Draft *draft, int sprite, const Sprite *changed);
bool edit_rename_sprite(Draft *draft, int sprite, const char *name);
/* The things that wore it go back to their art. */
void edit_remove_sprite(Draft *draft, int sprite);

/* These change a copy, for edit_change_sprite. The first two are false at the limit of frames. */
bool sprite_copy_frame(Sprite *sprite, int frame);
bool sprite_remove_frame(Sprite *sprite, int frame);
/* What leaves at one side comes in at the other. */
void sprite_roll_frame(Sprite *sprite, int frame, Point by);
void sprite_flip_frame(Sprite *sprite, int frame);
void sprite_draw_line(Sprite *sprite, int frame, Point from, Point to, Shade shade);
