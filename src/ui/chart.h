/* The map of a game of many rooms: those that the hero has been in, each in miniature with its
 * name and the items that it still holds. */
#pragma once

#include "player/attempt.h"
#include "ui/widgets.h"

/* Owns its memory. The attempt must stand still, and keep its World, for as long as it lives. */
typedef struct Chart Chart;

Chart *chart_new(const Attempt *attempt);
void chart_free(Chart *chart);
/* With a caption about the selected room, which is the hero's at first. */
void chart_draw(Chart *chart, Canvas *canvas, Box box, int id);
/* Left, right and the mouse select another room. Tells whether it took the input. */
bool chart_input(Chart *chart, const Input *input, int id);
