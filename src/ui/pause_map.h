/* The map of a game of many rooms: those that the hero has been in, each in miniature with the
 * items that it still holds, and with its name where that fits. */
#pragma once

#include "player/attempt.h"
#include "ui/widgets.h"

/* Owns its memory. The attempt must stand still, and keep its World, for as long as it lives. */
typedef struct PauseMap PauseMap;

PauseMap *pause_map_new(const Attempt *attempt);
void pause_map_free(PauseMap *map);
/* The size of box that it would like. */
Point pause_map_size(const PauseMap *map);
/* With a caption about the selected room, which is the hero's at first. */
void pause_map_draw(PauseMap *map, Canvas *canvas, Box box, int id);
/* Left, right and the mouse select another room. Tells whether it took the input. */
bool pause_map_input(PauseMap *map, const Input *input, int id);
