/* What rooms are called in front of the player. The texts live in the arena that is passed in. */
#pragma once

#include "levels/level.h"

/* A room's title, or else "Map 7". It is printable and short. `level` may be NULL. */
const char *room_title(Arena *arena, const Level *level, const World *world, int room);
/* "map" */
const char *room_word(const World *world);
/* A copy that begins with a capital letter. */
const char *capitalised(Arena *arena, const char *words);
/* "Maps…" */
const char *rooms_label(Arena *arena, const World *world);
