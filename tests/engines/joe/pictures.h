/* Joe's situations as pictures. A picture is the grid's top left corner, with '.' for empty. */
#pragma once

#include "support/support.h"

/* `definitions` may add switches and teleports. An exit among them replaces the far-away one. */
Trial *joe_trial(const char *picture, const char *definitions);
/* Compares what there is now. Buttons show as '!'. */
void expect_picture(Trial *trial, const char *picture);
/* Plays the script, then lets everything settle. */
void expect_play(const char *before, const char *definitions, const char *script,
                 const char *after);
