/* The real program in a real window: a private Xvfb, driven with xdotool. Nothing here sleeps for a
 * fixed time; each step waits for what it expects, and fails if that does not come. */
#pragma once

#include "fixtures/levels.h"

/* cmocka's setup and teardown for a group. */
int desktop_setup(void **unused);
int desktop_teardown(void **unused);
/* The same for one test: a new player's folder, and no program left running. */
int player_setup(void **unused);
int player_teardown(void **unused);
#define AS_NEW_PLAYER(test) cmocka_unit_test_setup_teardown(test, player_setup, player_teardown)

/* A path in the player's folder: player_path("saves.txt"). */
const char *player_path(const char *name);

/* Starts wuplay, waits for its window and gives that the focus. The last argument is NULL. */
#define OPEN_WINDOW(...) open_window((const char *const[]){WUPLAY_PROGRAM, __VA_ARGS__, NULL})
void open_window(const char *const *arguments);
/* Its number, as xdotool takes it. */
const char *window_id(void);
/* Waits for the program to end, after sending it a signal unless that is 0. */
Output finish_window(int signal);

#define XDOTOOL(...) xdotool((const char *const[]){"xdotool", __VA_ARGS__, NULL})
const char *xdotool(const char *const *arguments);

/* Until the window's title starts with this. */
void wait_for_title(const char *start);
void wait_for_file_to_hold(const char *path, const char *text);
/* For a loop of one's own: rests a moment, and fails the test once it has gone on for too long. */
void keep_waiting(double *since, const char *for_what);
