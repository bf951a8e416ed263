/* What the parts of George's engine share: its state, and the cache in the run's arena. */
#pragma once

#include "george/kinds.h"
#include "rules/digger.h"
#include "rules/feeler.h"
#include "wuplay/engine.h"

enum {
    CELL = 32,
    PICTURE_WIDTH = 10 * CELL,
    PICTURE_HEIGHT = 8 * CELL,

    MOVE_TICKS = DIG_TICKS, /* of George, and of a feeler */
    DYING_TICKS = 32,

    FIRST_LIVES = 3,
    MOST_LIVES = 9,
    MOST_FEELERS = 8,
    MOST_MAPS = 64, /* one bit each */
    MAIN_LEVEL = 0,
    GEORGE = 0, /* the grid's one occupant */
};

/* Who is where in a map, and what is left to do there. */
typedef struct Cast {
    uint16_t diamonds; /* left, with the cages */
    uint8_t x, y;      /* the cell that George has taken */
    uint16_t feeler_count;
    Feeler feelers[MOST_FEELERS];
} Cast;

typedef enum Doing {
    EXPLORING,
    ARRIVING, /* in a new map, which is still until the pause ends */
    DYING,
} Doing;

typedef struct State {
    uint64_t cleared; /* bit n: the main level's teleporter to room n is gone */
    Cast cast;
    Cast main_cast; /* as he left the main level, while he is away from it */
    uint8_t room;
    uint8_t lives;
    uint8_t clock; /* ticks so far, wrapping at MOVE_TICKS */
    uint8_t doing;
    uint8_t pause; /* ticks left of arriving or dying */
    bool one_map;  /* this map's exit wins */
    Buttons held;  /* on the last tick */
    Digger digger;
    uint8_t unused[6];
} State;

/* What only the picture needs. Without it everything is drawn still, in the cell that it has. */
typedef struct Motion {
    Point pushed;       /* while George pushes: where that boulder is now */
    bool feelers_moved; /* each came from the cell behind it */
    Point look;         /* how far the camera has been scrolled away from him */
} Motion;

typedef struct Cache {
    Grid *grid;
    uint8_t *main_memory; /* in the state: the grid's, as he left the main level */
    Motion motion;
    uint64_t playable; /* bit n: room n has a start and an exit */
    bool has_main_level;
    Point teleporters[MOST_MAPS]; /* the main level's, by the room that each leads to */
    struct Memos *memos;          /* the solver's, made when it first asks */
} Cache;

static inline State *state_of(const Run *run)
{
    return run->state;
}

static inline Cache *cache_of(const Run *run)
{
    return run->cache;
}

static inline uint64_t room_bit(int room)
{
    return (uint64_t)1 << room;
}

static inline Point george_cell(const State *state)
{
    return (Point){state->cast.x, state->cast.y};
}

static inline bool george_on_main_level(const Run *run)
{
    const State *state = run->state;
    const Cache *cache = run->cache;
    return cache->has_main_level && state->room == MAIN_LEVEL;
}

static inline bool george_exit_is_open(const Run *run)
{
    const State *state = run->state;
    return state->cast.diamonds == 0 || george_on_main_level(run);
}

/* Whether the next tick is a beat on which he takes input. */
static inline bool george_is_ready(const State *state)
{
    return state->doing == EXPLORING && !state->digger.is_moving && state->clock % BEAT_TICKS == 0;
}

static inline void george_emit(Run *run, EventKind kind, Point cell)
{
    run_emit(run, kind, cell_centre(cell, CELL));
}

/* hero.c: where he can go, and what he finds there. */
extern const OccupantTable george_occupants;

/* maps.c: which map is played, and how he gets from one to the next. */
size_t george_prepare(Run *run);
void george_start(Run *run, const Fields *fields);
void george_progress(Run *run, Fields *fields);
/* Brings the cache up to date with a state that was replaced. */
void george_catch_up(Run *run);
void george_restart_map(Run *run);
/* Stills the map for at least that many ticks, and until the feelers' next beat. */
void george_pause(State *state, Doing doing, int ticks);
/* He has stepped into a teleporter. Returns WON, or takes him to another map. */
Outcome george_take_exit(Run *run);
/* A bit for each room that the main level still leads to. */
uint64_t george_maps_to_clear(const Run *run);
/* The room that a cell of the main level leads to, or NO_ROOM. */
int george_teleporter_at(const Run *run, Point cell);

/* view.c */
void george_view(Run *run, View *view);
/* Scrolls the view while he reads his map, and back to him afterwards. */
void george_look(Run *run, Buttons buttons);

/* search.c */
extern const Tactics george_tactics;

/* The grid, brought up to date if the state was replaced. */
static inline const Grid *george_grid(Run *run)
{
    if (run->stale)
        george_catch_up(run);
    return cache_of(run)->grid;
}
