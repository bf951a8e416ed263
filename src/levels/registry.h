/* The games. This is the only module outside a game's own folders that names one. */
#pragma once

#include "wuplay/engine.h"
#include "wuplay/format.h"

typedef struct Game {
    const char *id; /* its folder under formats/, engines/, assets/ and levels/ */
    const char *title;
    const char *credit; /* for the original */
    const Format *format;
    const Engine *engine;
} Game;

extern const Game games[];
extern const int game_count;

/* In any letter case, or NULL. */
const Game *game_find(const char *id);
