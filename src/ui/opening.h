/* From a path to a screen. Whatever does not load is explained in a message instead. Each function
 * closes `instead_of`, which may be NULL, once it has something to show in its place. */
#pragma once

#include "ui/screens.h"

typedef enum Opening {
    FROM_THE_START,
    FROM_THE_BOOKMARK, /* if there is one */
    AGAINST_THE_GHOST,
} Opening;

/* A fresh start asks for the game's option first, if it has one. */
void open_to_play(App *app, const char *path, Opening opening, Screen *instead_of);
void open_to_watch(App *app, const char *replay_path, const char *level_path, Screen *instead_of);
void open_rooms(App *app, const char *path, Screen *instead_of);
/* Practice in one room. */
void open_room(App *app, const char *path, const char *room, Screen *instead_of);
/* The level's own solution, from where it reaches a room. */
void open_chapter(App *app, const Level *level, int room, Screen *instead_of);
/* A level, a pack or a replay. */
void open_dropped(App *app, const char *path, Screen *instead_of);

/* Closes a screen, and opens the launcher unless that is below it. */
void leave_for_launcher(Screen *screen);
/* "Maps…" */
const char *rooms_label(Arena *arena, const World *world);

/* Adds the errors of its pictures, and tells whether it can be played. */
bool level_passes_art_check(Level *level);
/* The first few errors, a line each. */
const char *errors_text(Arena *arena, const Diagnostics *diagnostics);
/* Closes it, unless it is NULL, and reports what could not be kept. */
void close_attempt(App *app, Attempt *attempt);
