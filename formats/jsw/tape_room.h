/* Making a screen out of one of a tape's rooms. */
#pragma once

#include "jsw/schema.h"
#include "jsw/spectrum_file.h"

enum { TAPE_ROOMS = 64, FIRST_ROOM_PAGE = 192 };

/* The bytes of a room. */
enum {
    ROOM_TITLE = 128,
    ROOM_TILES = 160,
    ROOM_CONVEYOR = 214,
    ROOM_RAMP = 218,
    ROOM_BORDER = 222,
    ROOM_ITEM = 225,
    ROOM_EXITS = 233,
    ROOM_ENTITIES = 240,
};

typedef struct TapeRoom {
    const Memory *memory;
    const uint8_t *bytes;
    World *world;
    Room *room;
    SpectrumRules *rules;
    Diagnostics *diagnostics;
} TapeRoom;

/* Its title, tiles and graphics. */
void tape_lay_room(const TapeRoom *from);
/* Its guardians, arrows and ropes. */
void tape_add_entities(const TapeRoom *from);

/* Gives the screen a sprite of the frames at that address, unless it has one of the name. Returns
 * its number. */
int tape_add_sprite(const TapeRoom *from, const char *name, int address, int frames);
/* A Spectrum's ink or paper as one of the screens' colours. */
uint8_t tape_colour(unsigned colour, bool is_bright);
/* It names the room. */
PRINTF_LIKE(2) void tape_warn(const TapeRoom *from, const char *format, ...);
