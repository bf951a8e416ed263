/* Opening and closing a level, and telling the player what went wrong. */
#pragma once

#include "app/app.h"
#include "player/attempt.h"

/* Adds the errors of its pictures, and tells whether it can be played. */
bool level_passes_art_check(Level *level);
/* art_check, for a thread other than the main one. */
void check_art_on_thread(const World *world, Diagnostics *diagnostics);
/* The first few errors, a line each. */
const char *errors_text(Arena *arena, const Diagnostics *diagnostics);
/* Shows them in a message. */
void explain_errors(App *app, const char *heading, const Diagnostics *diagnostics);
/* A playable level, or NULL after a message. */
Level *open_or_explain(App *app, const char *path);
/* Closes it, unless it is NULL, and reports what could not be kept. */
void close_attempt(App *app, Attempt *attempt);
