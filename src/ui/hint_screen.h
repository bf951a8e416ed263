/* A hint, in steps. The game stands still while the solver thinks, and a mark then shows what to go
 * for. If asked again, a ghost plays the way there, over and over, until the player moves. Where
 * there is no way on, it offers to rewind to the last moment at which there was. */
#pragma once

#include "app/app.h"
#include "play/history.h"

/* The history's play must stand still meanwhile. */
void hint_screen_push(App *app, History *history);
