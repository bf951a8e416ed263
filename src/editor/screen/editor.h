/* One editor for every game. All that it knows of a game is its Schema and its palette. */
#pragma once

#include "app/app.h"
#include "levels/level.h"

/* A size of picture for app_open that suits it. */
enum { EDITOR_WIDTH = 640, EDITOR_HEIGHT = 400 };

/* Takes over a level that has a World, and opens it in that room, or in its first for NO_ROOM. */
void editor_push(App *app, Level *level, int room);
/* For App.open_editor. What cannot be edited is explained in a message. */
void editor_open(App *app, const char *path, int room);

/* Asks for a game, offering this one first unless it is NULL, and edits a new level of it. */
void editor_new_level(App *app, const Game *game);

/* Edits the words and order of the pack in a folder. It opens at the level of that name, or at the
 * pack's own words for NULL. What cannot be edited is explained in a message. */
void pack_screen_push(App *app, const char *folder, const char *level);
/* The same for App.edit_pack, at the pack's own words. */
void editor_edit_pack(App *app, const char *folder);
