/* Drives an App inside the test's own process, on SDL's dummy display and in the test's own time.
 */
#pragma once

#include "app/app.h"
#include "fixtures/levels.h"

/* The one that is open. */
extern App *app;

/* cmocka's setup and teardown. The player's folder is a new one, and the bundled levels are found.
 */
int driver_setup(void **unused);
int driver_teardown(void **unused);
#define WITH_APP(test) cmocka_unit_test_setup_teardown(test, driver_setup, driver_teardown)
/* Quits, and starts again with the same player's folder and no screen. */
void restart_app(void);

/* Each goes through SDL's queue. */
void send_event(SDL_Event event);
void key_down(SDL_Scancode key);
void key_up(SDL_Scancode key);
void tap(SDL_Scancode key);
void type_text(const char *text);
void drop(const char *path);
void send_window_event(SDL_WindowEventID kind);
/* Clicks the middle of the last line of text on the interface that contains `text`. */
void click_on(const char *text);

/* Takes the events, and draws after the last tick. */
void run_ticks(int count);
/* Every line of text on the interface, with a space between them. */
const char *shown_text(void);
const char *window_title(void);
/* Ticks until the text shows, for what another thread is working on. */
void wait_for_text(const char *text);
