/* Draws a level's medals, a bit 1 << Medal each. Those that are missing are dark. */
#pragma once

#include "player/saves.h"
#include "ui/widgets.h"

enum { MEDAL_HEIGHT = 32, PIN_PITCH = 9, PINS_WIDTH = MEDAL_COUNT * PIN_PITCH };

void medal_draw(Canvas *canvas, Box box, Medal medal, bool is_earned);
/* All four, small, at the right of a row. It takes that much off the row. */
void pins_draw(Canvas *canvas, Box *row, unsigned medals);
const char *medal_label(Medal medal);
