/* The running program: its start, its surroundings, and requests that it end. */
#pragma once

#include "wuplay/arena.h"

/* The first call of `main`. After it the arguments are UTF-8 with '/' in their paths, the standard
 * streams lead where the user looks, and a write over the limit on file sizes merely fails. */
void os_start(int *count, char ***arguments);

/* A program that Windows starts from an icon has nowhere to print. There, this shows in a box what
 * has been written to stderr. */
void os_show_unseen_errors(void);

/* From now on Ctrl+C, a closed terminal and the system's request to end do not kill the program.
 * It must ask often whether one of them has come, and then save and quit. */
void os_catch_quit_requests(void);
bool os_quit_is_requested(void);
/* Between these two such a request waits, so that it cannot leave a short job half done. */
void os_hold_quit_requests(void);
void os_release_quit_requests(void);

/* A variable of the environment; NULL if it is unset or empty. */
const char *os_variable(Arena *arena, const char *name);
/* What stands between the paths in a variable such as PATH. */
extern const char os_list_separator;

/* These three give NULL where there is no such folder. */
const char *os_program_folder(Arena *arena);
const char *os_home_folder(Arena *arena);
/* Where the player's own files are kept. It is made if it is missing. */
const char *os_data_folder(Arena *arena);

bool os_stderr_is_terminal(void);
