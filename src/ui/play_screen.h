/* The screen on which a level is played, as it and its menus share it. */
#pragma once

#include "app/latch.h"
#include "ui/aids.h"
#include "ui/captions.h"
#include "ui/controls.h"
#include "ui/menu.h"
#include "ui/pause_map.h"
#include "ui/reloader.h"
#include "ui/route.h"
#include "ui/screens.h"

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
    int result_ticks;    /* for which its result has shown */
    bool has_gone_on;    /* to the next level, or has tried to */
    bool may_leave;      /* he has said what is to become of the saved game */

    Card card;
    int card_ticks;           /* for which the controls still show */
    bool card_is_seen;        /* they found a place in the last frame */
    const char *card_setting; /* says that they have been seen */
    Captions tips, story;
    bool *is_told; /* for each room, whether its words have been shown */
    Aids *aids;
    PauseMap *map; /* while the pause menu shows it */
    bool is_race;
    Ghost *ghost; /* or NULL */
    Motion ghost_motion;

    Reloader reloader;
    int ticks_shown;     /* paused or not */
    Level *broken;       /* the latest version of the level, while that has errors */
    const char *credits; /* of the room that it is paused in */
} PlayScreen;

/* Of a menu from play_menu_push. */
static inline PlayScreen *playing_of(const Menu *menu)
{
    return menu->context;
}

/* play_words.c */
/* Queues what is said as a game begins, and forgets what was said before. */
void tell_of_beginning(PlayScreen *playing);
/* Queues what is said of the room that the hero is in, unless it has been. */
void tell_of_room(PlayScreen *playing);
/* Call it after a tick. */
void tell_of_milestone(PlayScreen *playing);
/* The title, author and info of the hero's room, a line each; "" if it has none. */
const char *room_credits(Arena *arena, const Attempt *attempt);

/* play_menus.c */
Menu *play_menu_push(PlayScreen *playing, const char *heading);
/* Items that the pause and the result have alike. */
void add_start_again(Menu *menu, const char *label);
void add_look_around(Menu *menu);
void add_rooms(Menu *menu);
void add_ways_out(Menu *menu);
void go_to_launcher(Menu *menu, int id);
void pause_menu_push(PlayScreen *playing);
/* For ScreenKind.may_quit. */
bool play_may_quit(Screen *screen);

/* result_menu.c. For a game that has been won or lost. */
void result_menu_push(PlayScreen *playing);
