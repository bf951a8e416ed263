/* The launcher, as its input, its drawing and its menus share it. */
#pragma once

#include "system/task.h"
#include "ui/previews.h"
#include "ui/route.h"
#include "ui/screens.h"
#include "ui/shelves.h"

/* What can be clicked. */
typedef enum LauncherPart {
    LAUNCHER_LEVELS = 1,
    LAUNCHER_TAB,
    LAUNCHER_PLAY,
    LAUNCHER_MORE,
    LAUNCHER_UNFOLD,
    LAUNCHER_CONTINUE,
    LAUNCHER_NEW,
    LAUNCHER_FOLDER,
    LAUNCHER_SETTINGS,
    LAUNCHER_HELP,
    LAUNCHER_MENU,
} LauncherPart;

typedef struct Launcher {
    Screen screen;
    const char *user_folder;
    Library *library; /* NULL until the first scan is done */
    Shelves shelves;
    const char *last; /* the path of the level played last, or NULL */
    Previews *previews;

    Task scan;
    Library *scanned; /* the task's result; NULL if nothing has changed */
    int ticks;
    bool plays_when_ready; /* Enter came before the first scan was done */
} Launcher;

/* launcher_actions.c */
/* Brings the shelves up to date with the library and the saves. */
void launcher_stock(Launcher *launcher);
/* The selected level, or the selected pack's first that is not won. */
void launcher_play(Launcher *launcher);
/* Does what a click on that part does. */
void launcher_act(Launcher *launcher, LauncherPart part);

void launcher_draw(Screen *screen, Canvas *canvas);
/* launcher_rows.c: a row in the list, and all about the selected one beside it. */
void row_draw(Launcher *launcher, Canvas *canvas, const Row *row, Box box);
void row_draw_details(Launcher *launcher, Canvas *canvas, const Row *row, Box box);
/* "12 of 14 maps cleared", or NULL unless the level has a saved game and rooms to clear. */
const char *cleared_text(Launcher *launcher, const Listed *level, Arena *arena);
