/* The app's own side of the stack of screens, and what else its files share. */
#pragma once

#include "app/app.h"

/* Frees the screens that have closed, and tells the one on top if it is new there. */
void stack_settle(App *app);
void stack_close_all(App *app);
/* Runs the `watch` of each screen that shows, and the `tick` of the one on top. */
void stack_tick(App *app);
/* Has the screens that show draw on the app's canvas. */
void stack_draw(App *app);
/* The titles of the screens that show, from the top down, and then the program's name. */
const char *stack_title(const App *app, Arena *arena);

/* app.c */
/* Closes the screens, and writes the settings and the saves. */
void app_write_files(App *app);
void app_set_volumes(App *app);
