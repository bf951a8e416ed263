/* Tables of what the keys do, for the card in play and for the help. They name the player's own
 * keys, or the controller's buttons if that was used last. */
#pragma once

#include "app/app.h"
#include "levels/registry.h"

typedef struct KeyLine {
    const char *keys, *does;
} KeyLine;

/* Start from `{.arena = arena}`. */
typedef struct KeyTable {
    Arena *arena;
    KeyLine *lines;
    int count;
} KeyTable;

void key_table_add(KeyTable *table, const char *keys, const char *does);
void key_table_add_action(KeyTable *table, const App *app, Action action, const char *does);
void key_table_add_game(KeyTable *table, const App *app, const Game *game);
/* Takes its lines off the top of the box. */
void key_table_draw(const KeyTable *table, Canvas *canvas, Box *box);

/* A game's controls, in a corner where the game shows through them. It is up during play, so its
 * marks are kept from one frame to the next. Start from the first two members. */
typedef struct Card {
    const Game *game;
    View *marks;

    Point laid_out_for; /* the interface's size; clear it when the keys have changed */
    bool on_pad;
} Card;

/* The canvas has the game's picture already. */
void card_draw(Card *card, const App *app, Canvas *canvas);
