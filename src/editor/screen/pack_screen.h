/* The screen on which a pack's words and order are edited. */
#pragma once

#include "app/app.h"

/* Opens at the level of that name in the pack, or at the pack's own words for NULL. What cannot be
 * edited is explained in a message. */
void pack_screen_push(App *app, const char *folder, const char *level);
