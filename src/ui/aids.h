/* What is drawn into a game's picture to help the player: where a switch or teleport near the hero
 * leads, the jump that he is about to make, and the ghost that he races. */
#pragma once

#include "app/motion.h"
#include "app/theme.h"
#include "player/ghost.h"

/* Owns its memory. It lasts as long as the attempt keeps its Play. */
typedef struct Aids Aids;

Aids *aids_new(const Attempt *attempt);
void aids_free(Aids *aids);

/* Each needs the attempt's picture on the canvas. */
void aids_draw_leads(Aids *aids, Canvas *canvas);
void aids_draw_jump(Aids *aids, Canvas *canvas);
/* The ghost has kept up, and `motion` has its last tick. */
void aids_draw_ghost(Aids *aids, Canvas *canvas, const Ghost *ghost, const Motion *motion);

enum { BRACKET_BARS = 8 };

/* The bars that mark the four corners of a box, inside it. */
void bracket_bars(Box box, int thickness, Box bars[BRACKET_BARS]);
