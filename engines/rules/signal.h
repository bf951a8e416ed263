/* What a circuit tells a belt, a piece, a mover or a teleport. Each works as usual without one. */
#pragma once

#include "wuplay/geometry.h"

typedef struct Circuit Circuit;

typedef enum Signal { SIGNAL_NONE, SIGNAL_DEAD, SIGNAL_LIVE } Signal;

/* For the tile that the level has in a cell. It has a signal if it has TRAIT_WIRED, and touches a
 * gate, or a wire that something drives. */
Signal circuit_signal(const Circuit *circuit, Point cell);
