/* Small games in Jet Set Willy's layout, and the Spectrum's files that hold them. */
#pragma once

#include "support/support.h"

/* Addresses in such a game. */
enum {
    AT_CURVE = 33536,
    AT_LIVES = 34785,
    AT_START_ROOM = 34795,
    AT_START_CELL = 34800,
    AT_RULES = 36307,
    AT_MARIA_ROOM = 38200,
    AT_DISGUISE_ROOM = 38487,
    AT_FIRST_ITEM = 41983,
};

/* Bytes of a room. */
enum {
    IN_TITLE = 128,
    IN_AIR = 160,
    IN_FLOOR = 169,
    IN_WALL = 178,
    IN_KILLER = 187,
    IN_RAMP_TILE = 196,
    IN_CONVEYOR_TILE = 205,
    IN_CONVEYOR = 214,
    IN_RAMP = 218,
    IN_LEFT = 233,
    IN_RIGHT,
    IN_ABOVE,
    IN_BELOW,
};

/* Pages of sprites: a solid square in every frame, and one that is solid only in frame 5. */
enum { BLOCK_PAGE = 171, BLINK_PAGE };

/* The memory of a game of two rooms side by side, each with a floor in row 15. Willy, who is a bar
 * 8 pixels wide, starts in room 0 at column 10. Room 1, to the right, has Maria, a bed of 3
 * columns, and the one item, at column 8 and row 14. A rope goes 3 pixels down a dot, and 1 aside
 * from the 40th step of its curve on. */
uint8_t *small_game(void);
uint8_t *room_in(uint8_t *game, int number);

/* `kind` is 0 for air, 1 for floor, 2 for wall and 3 for a killer. */
void set_cell(uint8_t *game, int room, Point cell, int kind);
void set_start(uint8_t *game, int room, Point head);
/* `at` is IN_CONVEYOR or IN_RAMP. */
void set_line(uint8_t *game, int room, int at, int direction, Point cell, int length);
void add_item(uint8_t *game, int room, Point cell);
/* ADD_ENTITY(game, 0, type, ...) with its eight bytes. */
#define ADD_ENTITY(game, room, ...) add_entity(game, room, (const uint8_t[8]){__VA_ARGS__})
void add_entity(uint8_t *game, int room, const uint8_t *bytes);

Bytes as_tap(const uint8_t *game);
/* With blocks that hold no data among the others. */
Bytes as_tzx(const uint8_t *game);
Bytes as_sna(const uint8_t *game);
/* Of version 1, 2 or 3. The later ones may be of a 128K machine. */
Bytes as_z80(const uint8_t *game, int version, bool is_128k);

/* One file, to be loaded. */
Files file_of(const char *name, Bytes bytes);
