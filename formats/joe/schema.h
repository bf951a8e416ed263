/* What Joe's characters and lines stand for. */
#pragma once

#include "joe/kinds.h"
#include "rules/numbers.h"
#include "wuplay/world.h"

enum { JOE_WIDTH = 40, JOE_HEIGHT = 25, JOE_SONGS = 12, JOE_SWITCHES = 9 };
enum { JOE_MOST_GATES = 20, JOE_MOST_CARTS = 10 };

typedef enum JoeThing { JOE_EXIT, JOE_PIECE, JOE_TELEPORT, JOE_THING_KINDS } JoeThing;

/* A world with one empty room. */
World *joe_world_new(Arena *arena);

extern const GuideText joe_guide;
