/* The launcher, as its input, its drawing and its menus share it. */
#pragma once

#include "levels/library.h"
#include "system/task.h"
#include "ui/previews.h"
#include "ui/screens.h"
#include "ui/widgets.h"

/* What can be clicked. */
typedef enum LauncherPart {
    LAUNCHER_LEVELS = 1,
    LAUNCHER_TAB,
    LAUNCHER_PLAY,
    LAUNCHER_MORE,
    LAUNCHER_CONTINUE,
    LAUNCHER_NEW,
    LAUNCHER_FOLDER,
    LAUNCHER_SETTINGS,
    LAUNCHER_HELP,
    LAUNCHER_MENU,
} LauncherPart;

/* One game's levels, which lie together in the library. After the games' shelves comes one for
 * files whose game could not be told. */
typedef struct Shelf {
    const Listed *levels;
    int won;
    List list;
} Shelf;

typedef struct Launcher {
    Screen screen;
    const char *user_folder;
    Library *library; /* NULL until the first scan is done */
    Shelf *shelves;
    int shelf;
    const char *last; /* the path of the level played last, or NULL */
    Previews *previews;

    Task scan;
    Library *scanned; /* the task's result; NULL if nothing has changed */
    int ticks;
    bool plays_when_ready; /* Enter came before the first scan was done */
} Launcher;

/* NULL on an empty shelf. */
const Listed *launcher_selected(const Launcher *launcher);
/* The games', and the last one if there is anything on it. */
int launcher_shelf_count(const Launcher *launcher);
/* Does what a click on that part does. */
void launcher_act(Launcher *launcher, LauncherPart part);

void launcher_draw(Screen *screen, Canvas *canvas);
void launcher_menu_push(Launcher *launcher);
void level_menu_push(Launcher *launcher, const Listed *level);
/* In the desktop's file manager. */
void show_levels_folder(Launcher *launcher);
