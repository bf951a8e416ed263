/* Joe's state, and the cache beside it. Both live in the run's arena. */
#pragma once

#include "joe/keys.h"
#include "joe/kinds.h"
#include "rules/switch.h"
#include "rules/teleport.h"
#include "wuplay/engine.h"

enum { WIDTH = 40, HEIGHT = 25, CELL = 16, PANEL_HEIGHT = 16 };
enum { PICTURE_WIDTH = WIDTH * CELL, PICTURE_HEIGHT = HEIGHT * CELL + PANEL_HEIGHT };
enum { SWITCHES = 9, KEY_COLOURS = 2, PALETTE_CAPACITY = 256 };
enum { STEP_TICKS = 2, WALK_TICKS = 3, IGOR_TICKS = 4, DEATH_TICKS = 25 };

typedef enum Who { JOE, JASPER, IGOR, ACTORS, NOBODY = -1 } Who;

/* How a hero came into his cell. Ice carries on one who was moving. */
typedef enum Momentum { AT_REST, ON_FOOT, BY_AIR } Momentum;

/* A hero or Igor. Each takes its new cell on a move's first tick, and is then busy. */
typedef struct Actor {
    uint8_t present;
    int8_t x, y;
    int8_t facing;    /* -1 or 1 */
    uint8_t busy;     /* ticks */
    uint8_t jump;     /* the next step of a jump, from 1; 0 when not jumping */
    uint8_t momentum; /* a Momentum */
    uint8_t poisoned;
} Actor;

/* A log, a ball or half a cart: solid, and in front of whatever else is in its cell. */
typedef struct Loose {
    uint8_t id;   /* in the palette; 0 for none */
    uint8_t busy; /* ticks */
    int8_t roll;  /* a ball's way: -1, 0 or 1 */
} Loose;

typedef struct JoeState {
    Actor actors[ACTORS];
    Keys keys;
    Switch switches[SWITCHES];
    uint8_t active; /* the hero who takes the keys */
    uint8_t dying;  /* ticks until the level restarts */
    uint8_t victim;
    uint8_t won;
    uint16_t key_counts[KEY_COLOURS];
    uint16_t moving_pieces; /* a bit for each switch */
    uint32_t awake_rows;    /* a bit for each row in which something loose may move */
    uint32_t waiting_rows;  /* and for each in which a ball is held up on a slope */
    uint8_t tiles[HEIGHT][WIDTH];
    Loose loose[HEIGHT][WIDTH];
} JoeState;

typedef enum Pose { POSE_IDLE, POSE_WALK, POSE_PUSH, POSE_JUMP, POSE_FALL, POSE_SLIDE } Pose;

/* How something got into its cell, only for drawing it on its way. */
typedef struct Glide {
    int8_t dx, dy;
    uint8_t ticks;
    uint8_t pose;
    unsigned started;
} Glide;

/* What the level says, ready for use. */
typedef struct JoeCache {
    JoeState first;
    unsigned traits[PALETTE_CAPACITY]; /* as in the palette, but with buttons solid */
    Course courses[SWITCHES];
    int button_sides[SWITCHES]; /* -1 or 1; 0 for a switch that is walked into */
    Teleports teleports;
    Point exit;
    Who finisher;
    uint8_t raft;

    unsigned now;
    Glide actor_glides[ACTORS];
    Glide cell_glides[HEIGHT][WIDTH];
} JoeCache;

/* What the rules pass around. */
typedef struct Joe {
    Run *run;
    JoeState *state;
    JoeCache *cache;
} Joe;

static inline Joe joe_of(Run *run)
{
    return (Joe){run, run->state, run->cache};
}

static inline Point cell_of(const Actor *actor)
{
    return (Point){actor->x, actor->y};
}

static inline bool has_two_heroes(const JoeState *state)
{
    return state->actors[JOE].present && state->actors[JASPER].present;
}

/* Nobody is dying, and nobody has won. */
static inline bool goes_on(const JoeState *state)
{
    return !state->dying && !state->won;
}

static inline void emit(const Joe *joe, EventKind kind, Point cell)
{
    run_emit(joe->run, kind, cell_centre(cell, CELL));
}

static inline Glide glide_of(const Joe *joe, Point by, int ticks, Pose pose)
{
    return (Glide){(int8_t)by.x, (int8_t)by.y, (uint8_t)ticks, pose, joe->cache->now};
}
