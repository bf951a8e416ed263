/* What Joe's characters and lines stand for. */
#pragma once

#include "wuplay/world.h"

enum { JOE_WIDTH = 40, JOE_HEIGHT = 25, JOE_SONGS = 12, JOE_SWITCHES = 9 };
enum { JOE_MOST_GATES = 20, JOE_MOST_CARTS = 10 };

typedef enum JoeThing { JOE_EXIT, JOE_SWITCH, JOE_TELEPORT, JOE_THING_KINDS } JoeThing;

/* Places in Thing.values. */
enum { SWITCH_NUMBER, SWITCH_DIRX, SWITCH_DIRY, SWITCH_STEPS, SWITCH_BUTTON };
enum { TELEPORT_ONE_WAY };

/* A world with one empty room. */
World *joe_world_new(Arena *arena);
