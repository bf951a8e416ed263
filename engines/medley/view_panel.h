/* The strip below the room: who is in control, what is left to do, and where this is. */
#pragma once

#include "medley/kinds.h"
#include "wuplay/view.h"

enum { PICTURE_WIDTH = 24 * MEDLEY_CELL, PICTURE_HEIGHT = 15 * MEDLEY_CELL };
enum { PANEL_HEIGHT = MEDLEY_CELL };

typedef struct Panel {
    HeroKind heroes[MEDLEY_MOST_HEROES];
    int hero_count, active;
    int diamonds, cages; /* that are left */
    int items;           /* the level's own collectibles, taken so far */
    int keys[MEDLEY_KEY_COLOURS];
} Panel;

void medley_show_panel(View *view, const Panel *panel);
