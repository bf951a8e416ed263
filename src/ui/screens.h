/* The player's screens. Each function pushes one onto the app's stack. */
#pragma once

#include "app/app.h"
#include "player/attempt.h"

/* A size of picture for app_open that suits the launcher. */
enum { LAUNCHER_WIDTH = 640, LAUNCHER_HEIGHT = 400 };

void launcher_push(App *app);

/* These three take the attempt over. */
void play_push(App *app, Attempt *attempt);
/* Plays against the ghost of the level's best run. */
void race_push(App *app, Attempt *attempt);
/* Shows what attempt_load has laid out, from the chapter of a room, or from the start for NO_ROOM.
 */
void viewer_push(App *app, Attempt *attempt, int room);
/* Plays a world that has no errors and is not changed meanwhile. Nothing is saved, and the pause
 * key or the end of the game returns to the screen below. */
void play_test_push(App *app, const Game *game, const World *world, const Fields *start);

void settings_push(App *app);
void rebinding_push(App *app);
/* Opens at a game's guide, or at the first page if `game` is NULL. With a play of that game, the
 * guide pictures its level. */
void help_push(App *app, const Game *game, Play *play);
/* A pack's ending, totals and credits. */
void ending_push(App *app, const char *pack_path);
/* A text that may be too long for a message. */
void story_push(App *app, const char *heading, const char *text);
/* The rooms of a level that have been reached, to start one or to watch its chapter of the
 * solution. Starting one closes `instead_of`, which may be NULL. It takes the level over. */
void rooms_push(App *app, Level *level, Screen *instead_of);
