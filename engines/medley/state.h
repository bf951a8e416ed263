/* Medley's state, the cache beside it, and what the engine's files ask of each other. Calls go down
 * this list: engine.c, search.c, estimate.c and view.c; room.c; heroes.c and lifts.c; occupants.c.
 */
#pragma once

#include "medley/kinds.h"
#include "rules/circuit.h"
#include "rules/digger.h"
#include "rules/feeler.h"
#include "rules/jumper.h"
#include "rules/mover.h"
#include "rules/piece.h"
#include "rules/runner.h"
#include "rules/teleport.h"

enum { PICTURE_WIDTH = 24 * MEDLEY_CELL, PICTURE_HEIGHT = 15 * MEDLEY_CELL };
enum { PANEL_HEIGHT = MEDLEY_CELL };
enum { PIECE_TICKS = 4, DEATH_TICKS = 20, FEELER_GONE = FEELER_BOXED_IN + 1 };

/* Each kind uses its own member, and the others stay zero. */
typedef struct Hero {
    Runner runner;
    Jumper jumper;
    Digger digger;
    uint8_t x, y; /* the cell of Joe or George */
    uint8_t unused[3];
} Hero;

/* Where a piece is on its course, or a mover on its track. */
typedef struct Journey {
    uint32_t clock;
    Piece piece;
    uint8_t unused;
} Journey;

typedef struct State {
    Hero heroes[MEDLEY_MOST_HEROES];
    uint16_t room;
    uint16_t diamonds; /* left, with the cages */
    uint16_t items;    /* the level's own collectibles that were taken in this room */
    uint16_t keys[MEDLEY_KEY_COLOURS];
    Taps taps;      /* while a Joe is in control */
    Buttons held;   /* on the last tick, of those that act once a press */
    uint8_t active; /* the hero who takes the buttons */
    uint8_t clock;  /* ticks, up to the plan's period */
    uint8_t dying;  /* ticks until the room restarts */
    uint8_t victim;
} State;

/* A piece or a mover. */
typedef struct Lift {
    Point home;
    bool is_piece;
    Course course;
    const Point *own_switch; /* the cell of a switch of the piece's number, or NULL */
    Mover mover;
} Lift;

/* What the level says of a room, ready for play. Lists are in reading order. The grid's occupants
 * are the heroes, then the lifts, and then the feelers. */
typedef struct Plan {
    HeroKind heroes[MEDLEY_MOST_HEROES];
    Point starts[MEDLEY_MOST_HEROES];
    Lift *lifts;
    Feeler *feelers;
    Point *switches, *exits;
    int hero_count, lift_count, feeler_count, switch_count, exit_count;
    Teleports teleports;
    int diamonds; /* with the cages */
    int period;   /* after which the rules that keep time repeat */
    bool has_deadly_walls, has_ice, has_belts;
} Plan;

/* The cache, in the run's arena. */
typedef struct Medley {
    /* In the state. Each list is as long as the busiest room needs. */
    State *state;
    Feeler *feelers;
    Journey *journeys;
    uint16_t *arrivals; /* of the teleports */
    int most_feelers, most_lifts, most_teleports;

    Plan *plans;
    const Plan *plan; /* the state's room's */
    Grid *grid;
    Circuit *circuit;
    Platform *platforms;                /* the lifts, and then whoever is in a runner's way */
    int lift_in[GRID_SIDE][GRID_SIDE];  /* by rows; stale where the grid has no platform */
    int *later_lifts;                   /* scratch, for lifts.c */
    bool went_left[MEDLEY_MOST_HEROES]; /* for drawing George, whose rules know no facing */
} Medley;

/* room.c */
size_t medley_prepare(Run *run);
/* Starts a room afresh. */
void medley_enter(Run *run, int room);
/* Makes the cache that of a state that was replaced. */
void medley_catch_up(Run *run);

/* heroes.c */
/* Returns the cell that a George has just left, or else one outside the room. */
Point medley_move_heroes(Medley *medley, Buttons buttons, Buttons pressed);
/* After the lifts have moved: they and the belts take the runners along. */
void medley_carry_runners(Medley *medley);
/* Whether he has finished all that he began. */
bool medley_is_at_rest(const Medley *medley, int who);
bool medley_is_at_lever(const Medley *medley);

/* lifts.c */
void medley_place_lifts(Medley *medley);
void medley_move_lifts(Medley *medley);

/* occupants.c */
extern const OccupantTable medley_occupants;
void medley_place_hero(Medley *medley, int who);
void medley_place_feeler(Medley *medley, int index);
/* Puts a hero at rest in a cell, and triggers nothing. */
void medley_stand_hero(Medley *medley, int who, Point cell);
/* Places a hero who has moved, and triggers whatever he touches. */
void medley_arrive(Medley *medley, int who);
void medley_kill(Medley *medley, int who);
/* The terrain, with the other heroes as platforms. */
const Terrain *medley_terrain_for(Medley *medley, int who);

/* view.c */
void medley_view(Run *run, View *view);

/* search.c */
extern const Tactics medley_tactics;

static inline Medley *medley_of(Run *run)
{
    if (run->stale)
        medley_catch_up(run);
    return run->cache;
}

/* Of the switch, piece or teleport that the level has in a cell. */
static inline int number_at(const Room *room, Point cell)
{
    return tile_number(room->tiles[room_index(room, cell)]);
}

/* Where the lifts and the feelers begin among the grid's occupants. */
static inline int first_lift(const Plan *plan)
{
    return plan->hero_count;
}

static inline int first_feeler(const Plan *plan)
{
    return plan->hero_count + plan->lift_count;
}
