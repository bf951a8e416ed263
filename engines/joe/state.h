/* Joe's state, the cache beside it, and what the engine's files ask of each other. */
#pragma once

#include "joe/kinds.h"
#include "rules/jumper.h"
#include "rules/piece.h"
#include "rules/teleport.h"

enum { WIDTH = 40, HEIGHT = 25, CELL = 16, PANEL_HEIGHT = 16 };
enum { PICTURE_WIDTH = WIDTH * CELL, PICTURE_HEIGHT = HEIGHT * CELL + PANEL_HEIGHT };
enum { SWITCHES = 9, KEY_COLOURS = 2, IGOR_TICKS = 4, DEATH_TICKS = 25 };

/* The grid's occupants. */
enum { JOE, JASPER, IGOR, ACTORS };

typedef struct Actor {
    uint8_t present;
    int8_t x, y;
    uint8_t poisoned;
    Jumper jumper; /* Igor too faces one way and is busy, but never jumps */
} Actor;

/* The grid's memory follows it. */
typedef struct State {
    Actor actors[ACTORS];
    Taps taps;
    Piece pieces[SWITCHES];
    uint8_t active; /* the hero who takes the buttons */
    uint8_t dying;  /* ticks until the level restarts */
    uint8_t victim;
    uint8_t won;
    uint16_t keys[KEY_COLOURS];
    uint16_t moving_pieces; /* a bit for each switch */
} State;

/* The cache, in the run's arena. */
typedef struct Joe {
    State *state;
    Grid *grid;
    const void *first; /* the whole state block, as the level begins */
    Course courses[SWITCHES];
    int button_sides[SWITCHES]; /* -1 or 1; 0 for a switch that is walked into */
    Teleports teleports;
    Point exit;
    int finisher;
    uint8_t raft;
    Point *pickups; /* the cells in which the level has a key, a mushroom or medicine */
    int pickup_count;
} Joe;

/* actors.c: the heroes and Igor. */
extern const OccupantTable joe_occupants;
void joe_place_actors(Joe *joe);
/* Makes the cache that of a state that was replaced. */
void joe_catch_up(Joe *joe);
void joe_tick_hero(Joe *joe, int who);
void joe_tick_igor(Joe *joe);
/* Whether nothing but Igor moves until a key is pressed. */
bool joe_is_settled(const Joe *joe);

/* loose.c: logs and balls. */
/* What has just been moved into a cell stays there for so many ticks, and may then coast on. */
void joe_set_going(Joe *joe, Point cell, int ticks, int direction);
void joe_meet_tile(void *game, Point cell);
void joe_tick_loose(Joe *joe);
bool joe_loose_is_still(const Joe *joe);

/* pieces.c: what switches move. */
/* Sets off the piece of a switch, which was touched in `cell`. */
void joe_fire(Joe *joe, int number, Point cell);
void joe_tick_pieces(Joe *joe);

/* view.c */
void joe_view(Run *run, View *view);

/* search.c */
extern const Tactics joe_tactics;

static inline Joe *joe_of(Run *run)
{
    if (run->stale)
        joe_catch_up(run->cache);
    return run->cache;
}

static inline Point cell_of(const Actor *actor)
{
    return (Point){actor->x, actor->y};
}

static inline bool has_two_heroes(const State *state)
{
    return state->actors[JOE].present && state->actors[JASPER].present;
}

/* Nobody is dying, and nobody has won. */
static inline bool goes_on(const State *state)
{
    return !state->dying && !state->won;
}
