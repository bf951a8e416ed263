/* The games. This is the only module outside a game's own folders that names one. */
#pragma once

#include "wuplay/engine.h"
#include "wuplay/format.h"

typedef struct Game {
    const char *id; /* its folder under formats/, engines/, assets/ and levels/ */
    const char *title;
    const char *credit;   /* for the original */
    const Format *format; /* its own, in which all of its levels are saved and checked */
    const Engine *engine;
    const Format *const *imports; /* others that are only read, ended by NULL; or NULL */
} Game;

extern const Game games[];
extern const int game_count;

/* A game's formats in turn, from its own at 0. NULL after the last. */
const Format *game_format(const Game *game, int index);

/* In any letter case, or NULL. */
const Game *game_find(const char *id);
