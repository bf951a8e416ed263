/* The player's screens. Each function pushes one onto the app's stack. */
#pragma once

#include "app/app.h"
#include "player/attempt.h"

/* A size of picture for app_open that suits the launcher. */
enum { LAUNCHER_WIDTH = 640, LAUNCHER_HEIGHT = 400 };

void launcher_push(App *app);

/* Both take the attempt over. The viewer shows what attempt_load has laid out. */
void play_push(App *app, Attempt *attempt);
void viewer_push(App *app, Attempt *attempt);
/* Plays a world that has no errors and is not changed meanwhile. Nothing is saved, and the pause
 * key or the end of the game returns to the screen below. */
void play_test_push(App *app, const Game *game, const World *world, const Fields *start);

/* Shows the solver's way on from a play, which must stand still meanwhile. */
void hint_push(App *app, Play *play);
void settings_push(App *app);
void rebinding_push(App *app);
/* Opens at a game's controls, or at the first page if `game` is NULL. */
void help_push(App *app, const Game *game);
