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

/* The keys of a game, as they are shown over it when it is first played. */
typedef struct Card {
    KeyTable table;
    Point size;
    bool is_for_pad;
} Card;

Card card_of(Arena *arena, const Game *game, const App *app);
/* False if there is no place for it. */
bool card_draw(const Card *card, Canvas *canvas);
