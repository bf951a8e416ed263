/* Named values that say where play starts. Saves, replay headers, reloading and play-testing all
 * speak through them, so they are stored on disk and a field's meaning never changes.
 *
 * Every engine understands:
 *     room    a room's name
 *     place   "X,Y": the top-left pixel of the hero's box, used only where he fits
 * The others are each engine's own. It ignores a field that no longer makes sense. */
#pragma once

#include "wuplay/world.h"

typedef struct Field {
    const char *key; /* one word */
    const char *value;
} Field;

/* Start from `{.arena = arena}`. Keys and values are copied in. */
typedef struct Fields {
    Arena *arena;
    Field *items;
    int count;
} Fields;

PRINTF_LIKE(3) void fields_set(Fields *fields, const char *key, const char *format, ...);
void fields_set_all(Fields *fields, const Fields *from);

/* NULL if it is not there. */
const char *fields_get(const Fields *fields, const char *key);
/* `otherwise` unless it is a number from `min` to `max`. */
int fields_int(const Fields *fields, const char *key, int min, int max, int otherwise);
/* A field of the form "X,Y". */
bool fields_point(const Fields *fields, const char *key, Point *point);
/* The cell nearest to "place", for a hero who fills one. It may lie outside the room. */
bool fields_cell(const Fields *fields, const World *world, Point *cell);
/* The room that "room" names, or else the world's first. */
int fields_room(const Fields *fields, const World *world);
