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

#include "base/bitset.h"
#include "rules/circuit.h"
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

/* In reading order. */
typedef struct Roster {
    Point *cells;
    int count;
} Roster;

typedef struct Guide Guide;

typedef struct Game {
    Run *run;
    const World *world;
    uint8_t *group_of; /* each entry of the palette */
    int *first_boss;   /* of each room among the world's; one more entry ends the last */
    int most[GROUP_COUNT], most_foes; /* in any one room */

    /* In the state. The last three are sets of bits. */
    State *state;
    Foe *foes;
    uint8_t *visited; /* rooms */
    uint8_t *beaten;  /* the world's bosses */
    uint8_t *taken;   /* the room's pickups */

    const Room *room, *standing; /* as the level has it, and as the circuit has left it */
    Roster rosters[GROUP_COUNT];
    int foe_limit;
    Circuit *circuit;
    unsigned revision; /* of the circuit, when the terrain last followed it */
    Terrain *terrain;
    Mover *movers;
    uint32_t period;     /* after which the room's clock starts again */
    Platform *platforms; /* movers, then blocks, then decks */
    Box *bodies, *solids;

    Guide *guide; /* the solver's, made when it first asks */
} Game;

/* game.c. The size of the state is known once the Game has been made. */
Game *snet_game_new(Run *run);
size_t snet_state_size(const Game *game);
void snet_attach_state(Game *game, const Fields *fields);

/* room.c. The run's Game, up to date with a state that may have been replaced. */
Game *snet_game_of(Run *run);
/* Makes the cache that of the state's room. */
void snet_unpack_room(Game *game);
void snet_follow_circuit(Game *game);
void snet_flip_lever(Game *game, Point cell);
int snet_count_live(const Game *game, Group group);
/* False if the cell holds nothing destroyable. */
bool snet_break_tile(Game *game, Point cell);
/* False if it had been taken before. */
bool snet_take_pickup(Game *game, Point cell);
/* What the hero sees, in the room's pixels. */
Box snet_camera(const Game *game);

/* platforms.c. Movers and blocks; decks are added once their aircraft have moved. */
void snet_place_platforms(Game *game);
void snet_place_decks(Game *game);
bool snet_stands_on_block(const Game *game);

/* circuit_effects.c */
Crowd snet_crowd(Game *game);
/* The circuit feels who is in the room, and its beams and bombs hurt them. */
void snet_work_circuit(Game *game);

/* progress.c */
void snet_start(Run *run, const Fields *fields);
void snet_progress(Run *run, Fields *fields);

/* survey.c */
void snet_survey(Run *run, RoomSurvey *rooms);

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
    return room_kind_at(game->world, game->standing, cell);
}

static inline bool snet_is_won(const Game *game)
{
    return game->state->bosses_left == 0 && game->first_boss[game->world->room_count] > 0;
}
