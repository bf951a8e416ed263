/* What is shown on top of the room, and its colours. */
#pragma once

#include "snet/game.h"

enum {
    INK = 0x0E0C1E,
    DIM = 0x3C4268,
    PALE = 0xD4DCF0,
    GOLD = 0xFFD040,
    BLOOD = 0xF03850,
    SKY = 0x60C0FF,
    MINT = 0x60F0B0,
};

enum { MARGIN = 8, MAP_RIM = 6 }; /* in pixels */

/* hud.c: all of it. */
void snet_show_hud(const Game *game, View *view);

/* panel.c. Widens the picture by it; false if the window has no room for it. */
bool snet_show_panel(const Game *game, View *view);

/* props.c */
void snet_show_props(const Game *game, View *view);

/* map.c. The whole map fills `frame`, and has a rim around that. */
int snet_rooms_visited(const Game *game);
void snet_show_map(const Game *game, View *view, Box frame);
void snet_show_minimap(const Game *game, View *view);

/* Darkens a part of the picture. */
static inline void snet_shade(View *view, Box box)
{
    view_panel(view, box, INK)->style = STYLE_GHOST;
}
