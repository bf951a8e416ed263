/* The screen on which a level is played, as it and its menus share it. */
#pragma once

#include "app/latch.h"
#include "ui/controls.h"
#include "ui/screens.h"
#include "ui/stage.h"

typedef struct PlayScreen {
    Screen screen;
    Attempt *attempt; /* NULL once it has been handed to the replay viewer */
    Latch latch;
    Motion motion;

    bool is_paused;      /* under its menu, or by itself until a key is pressed */
    bool stays_paused;   /* when its menu closes */
    Key rewind_key;      /* while it is held */
    bool rewind_is_over; /* it has been let go since the last tick */
    int rewound_ticks;   /* for how long it has been */
    int ticks_over;      /* since the game was won or lost */
    int ticks_to_next_level;
    bool has_gone_on;         /* to the next level, or has tried to */
    int card_ticks;           /* for which the controls still show */
    const char *card_setting; /* says that they have been seen */
    int watched_ticks;
    Level *broken;      /* the latest version of the level, while that has errors */
    Bookmark set_aside; /* what a fresh start passed over, to be offered in the menu */
} PlayScreen;

/* For a fresh start, whose own bookmark will soon replace the one in the saves. */
void play_screen_set_bookmark_aside(PlayScreen *playing);

void pause_menu_push(PlayScreen *playing);
/* For a game that has been won or lost. */
void result_menu_push(PlayScreen *playing);
/* The title, author and info of the hero's room, a line each; "" if it has none. */
const char *room_credits(Arena *arena, const Attempt *attempt);
