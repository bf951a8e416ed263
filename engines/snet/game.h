/* A Game is the engine's cache: the way to each part of the state, and what has been worked out
 * about the world and the hero's room. It lives in the run's arena.
 *
 * The engine's files are in four tiers, and calls go only downwards:
 *
 *     the tick    engine, game, progress, entering, touching, hero_moves, weapons, shot_moves,
 *                 foe_moves, circuit_effects
 *     behaviours  enemies, bosses
 *     deeds       foe_actions, combat, networkers, platforms
 *     the lists   room, hero, foes, bestiary, shots */
#pragma once

#include "rules/circuit.h"
#include "rules/collection.h"
#include "rules/mover.h"
#include "rules/parts.h"
#include "snet/state.h"
#include "snet/vector.h"

enum { TILE = 40, VIEW_SIZE = 640 };

/* The tiles that a room keeps lists of. */
typedef enum Group {
    GROUP_NONE,
    GROUP_MOVERS,
    GROUP_ENEMIES,
    GROUP_BOSSES,
    GROUP_PICKUPS,
    GROUP_LEVERS,
    GROUP_LASERS,
    GROUP_YIELDING, /* solid until the circuit says otherwise */
    GROUP_COUNT,
} Group;

/* The cells of one of a room's groups, in reading order. */
typedef struct Roster {
    Point *cells;
    int count;
} Roster;

typedef struct Foresight Foresight;

typedef struct Game {
    Run *run;
    const World *world;
    uint8_t *group_of;                /* the Group of each entry of the palette */
    int most[GROUP_COUNT], most_foes; /* in any one room */

    /* In the state. The last two are sets of bits. */
    State *state;
    Foe *foes;
    uint8_t *visited; /* rooms */
    uint8_t *taken;   /* the room's pickups */

    Collection bosses, levers; /* those beaten, and those left on */

    const Room *room;
    Grid *grid;
    Roster rosters[GROUP_COUNT];
    int foe_limit;
    Circuit *circuit;
    Terrain *terrain;
    Mover *movers;
    uint32_t period;     /* after which the room's clock starts again */
    Platform *platforms; /* movers, then blocks, then decks */

    Foresight *foresight; /* the solver's, made when it first asks */
} Game;

/* game.c */
Game *snet_game_new(Run *run);
size_t snet_lay_out(Game *game, void *state);

/* room.c. The run's Game, up to date with a state that may have been replaced. */
Game *snet_game_of(Run *run);
/* Starts the state's room afresh, but for its levers. */
void snet_reset_room(Game *game);
/* After this, shots flip no lever for a moment. */
void snet_flip_lever(Game *game, Point cell);
void snet_switch_levers_off(Game *game);
int snet_count_live(const Game *game, Group group);
/* What the hero sees, in the room's pixels. */
Box snet_camera(const Game *game);

/* platforms.c. Movers and blocks; decks are added once their aircraft have moved. */
void snet_place_platforms(Game *game);
void snet_place_decks(Game *game);
/* Whether the hero's feet are on top of a box, or of a set blox. */
bool snet_stands_on(const Game *game, Box box);
bool snet_stands_on_block(const Game *game);

/* circuit_effects.c. Tells the grid where the hero, the foes and the platforms are. */
void snet_list_occupants(Game *game);
/* The circuit feels who is in the room, and its beams and bombs hurt them. */
void snet_work_circuit(Game *game);

/* progress.c */
void snet_start(Run *run, const Fields *fields);
void snet_progress(Run *run, Fields *fields);

/* view.c */
void snet_view(Run *run, View *view);

/* search.c */
extern const Tactics snet_tactics;

static inline void count_down(uint8_t *timer)
{
    *timer -= *timer > 0;
}

static inline Point snet_cell_centre(Point cell)
{
    return cell_centre(cell, TILE);
}

static inline Box snet_room_box(const Game *game)
{
    return box_at((Point){0, 0}, point_scale(game->room->size, TILE));
}

static inline const TileKind *snet_kind_at(const Game *game, Point cell)
{
    return grid_fixed(game->grid, cell);
}
