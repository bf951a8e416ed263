/* Works the editor in the driver's app. Points are the interface's, except that `drag` takes cells.
 */
#pragma once

#include "app/driver.h"
#include "editor/model/drafts.h"
#include "editor/screen/editor_screen.h"

/* The one that was opened last. */
extern Editor *editor;

void open_editor(const char *path);
/* Saves the game's starter as "mine" in a new folder, and opens that. Gives its path. */
const char *edit_new(const char *game);
void press_with(SDL_Keymod held, SDL_Keycode symbol);
void press(SDL_Keycode symbol);
void mouse(InputKind kind, int button, Point at);
Point at_cell(Point cell);
void drag_between(int button, Point from, Point to);
void drag(Point from, Point to);
Point at_target(Target target);
/* Steps through the palette to the swatch with that label. */
void choose(const char *label);
void enter_text(const char *text);
const Thing *last_thing(void);
/* The cells from 5,3 to 7,3. */
void paint_something(void);
const char *saved_label(const char *path, Point cell);
