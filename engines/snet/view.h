/* What S-NET shows. Nothing here changes the state. */
#pragma once

#include "snet/game.h"

/* view.c: the room, and everybody in it. */
void snet_view(Run *run, View *view);
/* hud.c: the counters, the maps and the story, on top of the room. */
void snet_show_hud(const Game *game, View *view);

/* On and off every few ticks; steadily on for a player who has asked for no flashing. */
static inline bool snet_blinks(const View *view)
{
    return view->calm || view->tick / 2 % 2;
}
